import type { ConditionRules } from './rules.js';

export const prone: ConditionRules = {
  summary: 'cannot move until standing up',
  mundane: true,
  stopsMoving: { until: 'stand up', command: '/character stand' },
  recovery: { why: 'stood' },
};
