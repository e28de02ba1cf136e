import { z } from 'zod';
import { whoSchema as who } from '../character.js';
import { seesRoll } from '../viewer.js';
import { TABLE } from './audience.js';
import { checkSchema, event, rollSchema as roll, NO_CHECK } from './parts.js';

export const SECRETS = ['self', 'blind'] as const;
export const secretSchema = z.enum(SECRETS).nullable();

/** `stat` is a built-in number's key, or the name of one of the table's own. */
const terms = { stat: z.string(), difficulty: z.int().nullable(), secret: secretSchema };

export const DICE_EVENTS = [
  event(
    'roll',
    {
      userId: z.string(),
      who: who.nullable(),
      roll,
      secret: secretSchema,
    },
    {
      isTold: (made, listener) => made.secret !== 'self' || seesRoll(listener, made),
      redact: (made, listener) => (seesRoll(listener, made) ? made : { ...made, roll: NO_CHECK.roll }),
    },
  ),
  event(
    'saved-roll',
    { name: z.string(), how: z.enum(['saved', 'forgotten']) },
    { isTold: ({ how }, { isActor }) => isActor || how === 'saved', isDetail: ({ how }) => how === 'saved' },
  ),
  event(
    'check',
    { userId: z.string(), who, check: checkSchema, ...terms },
    {
      isTold: (made, listener) => made.secret !== 'self' || seesRoll(listener, made),
      redact: (made, listener) =>
        seesRoll(listener, made) ? made : { ...made, stat: '', difficulty: null, check: NO_CHECK },
    },
  ),
  /** `group` is where the history keeps its results. */
  event(
    'check-asked',
    { ...terms, group: z.int() },
    { ...TABLE, redact: (asked) => (asked.secret ? { ...asked, difficulty: null } : asked) },
  ),
] as const;
