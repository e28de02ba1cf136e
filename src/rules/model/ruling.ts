import { z } from 'zod';
import { formulaProblem, usesVariables } from '../dice/index.js';
import { Refusal } from '../refusal.js';
import { tidyLine } from '../text.js';
import { findWord, quoted } from './notation.js';

export const EDGES = ['advantage', 'disadvantage'] as const;

/** A one-off change to a check: a number or dice to add, or the better or worse of two rolls. */
export const rulingSchema = z.union([z.object({ edge: z.enum(EDGES) }), z.object({ dice: z.string() })]);
export type Ruling = z.infer<typeof rulingSchema>;

export function readRuling(text: string): Ruling {
  const edge = findWord(EDGES, text.replace(/^(dis)?adv$/i, '$1advantage'));
  if (edge) return { edge };
  const dice = tidyLine(text).replace(/^\+ ?/, '');
  if (dice && !formulaProblem(dice) && !usesVariables(dice)) return { dice };
  throw new Refusal(`${quoted(text)} is not a bonus. Write +2, -1d4, advantage or disadvantage.`);
}
