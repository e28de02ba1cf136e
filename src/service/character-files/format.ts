import { z } from 'zod';
import { DICE_LIMITS, formulaProblem } from '../../rules/dice/index.js';
import { effectSchema, type EffectDetails } from '../../rules/model/effect.js';
import { LIMITS } from '../../rules/limits.js';
import { itemSchema } from '../../rules/model/item.js';
import { characterSchema, knownSpellSchema, type Character } from '../../rules/model/character.js';
import { POOLS, statRange, STATS } from '../../rules/model/stats.js';
import { SCHOOLS, spellSchema } from '../../rules/model/spell.js';
import { nameSchema, tidyLine } from '../../rules/text.js';
import type { ActionContext } from '../state/context.js';
import { rulesOf } from '../../rules/model/effect-kinds.js';
import { numberNameSchema } from '../../rules/model/spell-effects/parts.js';
import { attackSchema } from '../../rules/model/attack.js';
import { canNameNumber, ownNumberSchema } from '../../rules/model/own-number.js';
import { asKey } from '../../rules/typed-values.js';
import { bonusesSchema } from '../../rules/model/bonuses.js';
import { spellIdsOf } from '../../rules/spells/catalog.js';

export const FORMAT = 'tomekeeper-character';
export const VERSION = 1;
export const MOST_USES_IN_FILE = 10_000;

const count = (most: number): z.ZodInt => z.int().min(0).max(most);
const label = z.string().overwrite(tidyLine).min(1).max(100);
const spellId = z.string().max(60);
export const distinct = (ids: string[]): boolean => new Set(ids).size === ids.length;

const isRollable = (amount: number): boolean => Math.abs(amount) <= DICE_LIMITS.magnitude;
const MOST_VARIABLE = 100;
const MOST_RADIUS = 20;

/** The clock rolls a recurring effect, where nobody could be told that its dice are nonsense. */
function detailsProblem(substance: EffectDetails): string | undefined {
  switch (substance.kind) {
    case 'recurring':
      return Object.entries(substance.variables).every(([name, value]) =>
        ['P', 'S', 'L'].includes(name) ? value >= 0 && value <= MOST_VARIABLE : isRollable(value),
      )
        ? formulaProblem(substance.dice, Object.keys(substance.variables))
        : `P, S and L must be from 0 to ${MOST_VARIABLE}, and no other number too large`;
    case 'modifier':
      if (!numberNameSchema.safeParse(substance.stat).success) return 'the stat is no number on a sheet';
      return isRollable(substance.amount) ? undefined : 'the amount is too large';
    case 'anti-magic':
      return substance.radius >= 0 && substance.radius <= MOST_RADIUS && !substance.covers.length
        ? undefined
        : `the radius must be from 0 to ${MOST_RADIUS}, and covers empty`;
    case 'marker':
      return label.optional().safeParse(substance.label).error && 'the label must have 1 to 100 characters';
    default:
      return rulesOf(substance).anchor && 'this belongs to the game that it was cast in';
  }
}

const effectInFile = z.strictObject({
  name: label,
  substance: effectSchema.shape.substance.superRefine((substance, context) => {
    const message = detailsProblem(substance);
    if (message) context.addIssue({ code: 'custom', message });
  }),
  spellId: spellId.nullable(),
  rounds: z.int().min(1).max(LIMITS.longestRounds).nullable(),
});

// A file comes from outside, so it must keep to the bounds that the commands keep a sheet within.
const itemInFile = z
  .strictObject({
    ...itemSchema.omit({ id: true }).shape,
    name: label,
    spellIds: z.array(spellId).refine(distinct, 'holds a spell twice'),
    penned: z.array(spellId).max(LIMITS.spellsPerBook).optional(),
    capacity: count(LIMITS.spellsPerBook),
    minimum: count(999),
    mp: count(999),
    maxMp: count(999),
    bonuses: bonusesSchema(z.int().min(-100).max(100)),
  })
  .refine(
    ({ spellIds, capacity, mp, maxMp }) => spellIds.length <= capacity && mp <= maxMp,
    'holds more than it can',
  );

const sheetInFile = z.strictObject({
  ...characterSchema.omit({
    id: true,
    ownerId: true,
    hidden: true,
    introduced: true,
    channels: true,
    isCopy: true,
    fogged: true,
    runnerId: true,
    portraitId: true,
    encounterId: true,
    actedIn: true,
    cooldowns: true,
  }).shape,
  name: nameSchema,
  occupation: nameSchema,
  stats: z
    .strictObject(
      Object.fromEntries(
        STATS.map((stat) => [stat, z.int().min(statRange(stat)[0]).max(statRange(stat)[1]).optional()]),
      ),
    )
    .refine((stats) => stats.level !== undefined && stats['max-hp'] !== undefined, 'needs level and max-hp'),
  pools: z
    .record(z.enum(POOLS), z.int().refine(isRollable, 'is too large'))
    .refine((pools) => POOLS.every((pool) => pool === 'mp' || pools[pool] >= 0), 'only MP can be negative'),
  numbers: z
    .array(
      ownNumberSchema.strict().refine(({ name }) => canNameNumber(name), 'cannot be the name of a number'),
    )
    .max(LIMITS.numbersPerCharacter)
    .refine((numbers) => distinct(numbers.map(({ name }) => asKey(name))), 'lists a number twice')
    .default([]),
  attacks: z.array(attackSchema.strict()).max(LIMITS.attacksPerCharacter).default([]),
  schools: z.array(z.enum(SCHOOLS)).max(SCHOOLS.length),
  groups: z.array(nameSchema).max(LIMITS.traitsPerCharacter),
  traits: z.array(nameSchema).max(LIMITS.traitsPerCharacter),
  spells: z
    .array(z.strictObject(knownSpellSchema.shape))
    .max(LIMITS.spellsPerCharacter)
    .refine((spells) => distinct(spells.map((known) => known.spellId)), 'lists a spell twice'),
  offers: z.array(spellId).max(LIMITS.homebrewSpells),
  pastOffers: z.array(spellId).max(2 * LIMITS.homebrewSpells),
  items: z.array(itemInFile).max(LIMITS.itemsPerCharacter),
  effects: z.array(effectInFile).max(LIMITS.effectsPerCharacter),
  uses: z.array(z.object({ spellId, day: count(1_000_000) })).max(MOST_USES_IN_FILE),
  day: count(1_000_000),
  dailyActionsUsed: count(1_000_000),
});

export const characterFileSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  npc: z.boolean().default(false),
  character: sheetInFile,
  homebrew: z
    .array(spellSchema)
    .max(LIMITS.homebrewSpells + LIMITS.retiredSpells)
    .default([]),
});
export type CharacterFile = z.infer<typeof characterFileSchema>;

/** Leaves out what ties the character to one campaign: ids, the owner, and the fight they are in. */
export function characterFile(game: ActionContext, character: Character): CharacterFile {
  const keep = <Shape extends object>(shape: Shape, row: Partial<Record<keyof Shape, unknown>>): object =>
    Object.fromEntries(Object.keys(shape).map((field) => [field, row[field as keyof Shape]]));
  const sheet = {
    ...keep(sheetInFile.shape, character),
    items: character.items.map((item) => keep(itemInFile.shape, item)),
    effects: character.effects
      .filter(({ substance }) => !rulesOf(substance).anchor)
      .map(({ name, substance, spellId: source, rounds }) => ({
        name,
        substance: substance.kind === 'anti-magic' ? { ...substance, covers: [] } : substance,
        spellId: source,
        rounds,
      })),
  } as CharacterFile['character'];
  const homebrew = [...new Set(spellIdsOf(character))].flatMap((id) => game.records.spell.peek(id) ?? []);
  return { format: FORMAT, version: VERSION, npc: character.ownerId === null, character: sheet, homebrew };
}
