import type { ConditionRules } from './rules.js';

export const helpless: ConditionRules = { summary: 'cannot act', incapacitates: '/gm clear' };
