import { z } from 'zod';
import { nameSchema } from '../text.js';
import { isVariableName } from '../dice/index.js';
import { asKey } from '../typed-values.js';
import { BOOST, DEALT } from './formula.js';
import { POOLS, STATS } from './stats.js';

export const OWN_NUMBER = [-999_999, 999_999] as const;
export const RESTS = ['short', 'long'] as const;

/** A number that the table adds to a sheet, such as Athletics or gold. With a maximum it is a counter. */
export const ownNumberSchema = z.object({
  name: nameSchema,
  value: z.int().min(OWN_NUMBER[0]).max(OWN_NUMBER[1]),
  maximum: z.int().min(1).max(OWN_NUMBER[1]).nullable(),
  /** The shortest rest that brings it back to its maximum. */
  refills: z.enum(RESTS).nullable(),
});
export type OwnNumber = z.infer<typeof ownNumberSchema>;

const BUILT_IN = [...STATS, ...POOLS, 'max-mp', BOOST, DEALT].map(asKey);

/** It must work in dice, and not be taken for a number that every sheet has. */
export const canNameNumber = (name: string): boolean =>
  !BUILT_IN.includes(asKey(name)) && isVariableName(name);
