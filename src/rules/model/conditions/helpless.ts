import type { ConditionRules } from './rules.js';

export const helpless: ConditionRules = {
  summary: 'cannot act or concentrate, and is hit by every attack',
  forbids: () => ({ command: '/gm clear' }),
  defenseless: true,
};
