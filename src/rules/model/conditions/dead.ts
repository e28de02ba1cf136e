import type { ConditionRules } from './rules.js';

export const dead: ConditionRules = {
  summary: 'cannot act, rest or be healed',
  beyondSpells: true,
  mundane: true,
  incapacitates: '/gm clear',
};
