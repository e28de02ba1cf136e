import { dead } from './conditions/dead.js';
import { helpless } from './conditions/helpless.js';
import { prone } from './conditions/prone.js';
import type { ConditionRules } from './conditions/rules.js';
import { severeIllness } from './conditions/severe-illness.js';
import { silenced } from './conditions/silenced.js';
import { slowed } from './conditions/slowed.js';
import { unconscious } from './conditions/unconscious.js';

/** The keys are stored, and are the words of the notation. Being down is not here: it follows from 0 HP. */
export const CONDITION_RULES = {
  prone,
  slowed,
  silenced,
  helpless,
  'severe-illness': severeIllness,
  unconscious,
  dead,
} satisfies Record<string, ConditionRules>;

export type Condition = keyof typeof CONDITION_RULES;
export const CONDITIONS = Object.keys(CONDITION_RULES) as Condition[];

export const conditionName = (condition: Condition): string => condition.replaceAll('-', ' ');
