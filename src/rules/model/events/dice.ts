import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { checkSchema, event, rollSchema as roll } from './parts.js';

export const SECRETS = ['self', 'blind'] as const;
export const secretSchema = z.enum(SECRETS).nullable();

/** `stat` is a built-in number's key, or the name of one of the table's own. */
const terms = { stat: z.string(), difficulty: z.int().nullable(), secret: secretSchema };

export const DICE_EVENTS = [
  event('roll', {
    userId: z.string(),
    who: who.nullable(),
    roll,
    secret: secretSchema,
  }),
  event('saved-roll', { name: z.string(), how: z.enum(['saved', 'forgotten']) }),
  event('check', { userId: z.string(), who, check: checkSchema, ...terms }),
  /** `group` is where the history keeps its results. */
  event('check-asked', { ...terms, group: z.int() }),
] as const;
