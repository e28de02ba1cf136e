import type { ConditionRules } from './rules.js';

export const unconscious: ConditionRules = {
  summary: 'helpless until rested or given Stamina',
  forbids: () => ({ command: '/rest' }),
  defenseless: true,
  recovery: { why: 'woke', pool: 'stamina' },
};
