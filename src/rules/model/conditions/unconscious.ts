import type { ConditionRules } from './rules.js';

export const unconscious: ConditionRules = {
  summary: 'cannot act until rested or given Stamina',
  incapacitates: '/rest',
  recovery: { why: 'woke', pool: 'stamina' },
};
