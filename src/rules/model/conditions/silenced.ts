import type { ConditionRules } from './rules.js';

export const silenced: ConditionRules = {
  summary: 'cannot cast or counter',
  forbids: (act) => (act === 'cast' || act === 'counter' ? { command: '/gm clear' } : undefined),
};
