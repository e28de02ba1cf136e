import type { ConditionRules } from './rules.js';

export const dead: ConditionRules = {
  summary: 'cannot act, rest or be healed',
  beyondSpells: true,
  mundane: true,
  forbids: () => ({ command: '/gm clear' }),
};
