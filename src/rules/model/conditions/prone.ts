import type { ConditionRules } from './rules.js';

export const prone: ConditionRules = {
  summary: 'cannot move until standing up',
  mundane: true,
  forbids: (act) => (act === 'walk' ? { until: 'stand up', command: '/character stand' } : undefined),
  recovery: { why: 'stood' },
};
