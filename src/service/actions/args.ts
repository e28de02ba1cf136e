import { z } from 'zod';
import { LIMITS } from '../../rules/limits.js';
import { MAX_LEVEL } from '../../rules/model/stats.js';
import { OWN_NUMBER } from '../../rules/model/own-number.js';

// The parts that actions' arguments are made of.

/** The lowest and highest of each number. An action and its command's option take them from here. */
export const RANGES = {
  level: [1, MAX_LEVEL],
  spellLevel: [0, MAX_LEVEL],
  score: [0, 100],
  bonus: [-100, 100],
  hp: [1, 9999],
  mp: [0, 999],
  boost: [0, 99],
  mpSpent: [1, 999],
  leylineMp: [0, 9999],
  difficulty: [0, 999],
  npcs: [1, LIMITS.combatants],
  things: [1, LIMITS.ofOneThing],
  rounds: [1, 100_000],
  initiative: [-999, 999],
  repeats: [1, LIMITS.rollRepeats],
  maximum: [0, OWN_NUMBER[1]],
  restHours: [1, 168],
  bookCapacity: [1, LIMITS.spellsPerBook],
  spellsInBook: [0, LIMITS.spellsPerBook],
} as const;

export const wholeNumber = ([lowest, highest]: readonly [number, number]): z.ZodInt =>
  z.int().min(lowest).max(highest);

/** Typed text. Discord counts characters, and `length` counts an emoji as two. */
export const text = (longest = 100): z.ZodString =>
  z.string().refine((typed) => Array.from(typed).length <= longest, `It has at most ${longest} characters`);

/** Several names, separated by commas. */
export const names = text(1000);
/** A record's id, as a control carries it. */
export const id = z.string().max(100);
export const flag = z.boolean().optional();

/** Spread into the arguments of whatever a character does. */
export const acting = { as: text().optional() };
export const noArgs = z.object({});
