import type { ConditionRules } from './rules.js';

export const slowed: ConditionRules = { summary: 'moves at half speed', pace: 1 / 2 };
