import { z } from 'zod';
import { formulaProblem } from '../dice/index.js';
import { LIMITS } from '../limits.js';
import { MAX_LEVEL, GEAR_STATS, POOLS } from './stats.js';
import { nameSchema } from '../text.js';
import { CONDITIONS } from './conditions.js';
import { SCHOOLS, type School } from './schools.js';

export { SCHOOLS, type School };

export const COMBAT_TYPES = ['physical', 'mystical', 'effect'] as const;
export const SPELL_TYPES = [...COMBAT_TYPES, 'aura', 'elemental'] as const;
export type SpellType = (typeof SPELL_TYPES)[number];

export const SPEEDS = ['fast', 'slow', 'weave'] as const;
export const PROGRESSIONS = ['additive', 'subtractive'] as const;
export const AREA_REACH = ['everyone', 'opponents', 'allies'] as const;
const ELEMENTAL_SCHOOLS: readonly School[] = ['earth', 'fire', 'wind', 'water'];

export const starsSchema = z.union([z.int().min(0).max(99), z.literal('infinite')]);
export type Stars = z.infer<typeof starsSchema>;
/** Stars with Rank and bonuses added, which can pass 99. */
export const ratingSchema = z.union([z.int().min(0), z.literal('infinite')]);

/** Dice, which may use P, S and L. */
const formula = z.string().superRefine((text, context) => {
  const problem = formulaProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem });
});

/** `eachRound` effects act when the spell lands and again in every later round that it lasts. */
const spellEffectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('damage'), dice: formula, eachRound: z.boolean().default(false) }),
  z.object({
    kind: z.literal('heal'),
    pool: z.enum(POOLS).default('hp'),
    dice: formula,
    eachRound: z.boolean().default(false),
  }),
  z.object({
    kind: z.literal('drain'),
    pool: z.enum(POOLS).exclude(['hp']),
    dice: formula,
    eachRound: z.boolean().default(false),
  }),
  /** A penalty is a negative formula, such as `-2` or `-1d4`. */
  z.object({ kind: z.literal('modify'), stat: z.enum(GEAR_STATS), dice: formula }),
  z.object({ kind: z.literal('condition'), condition: z.enum(CONDITIONS).exclude(['dead']) }),
  z.object({ kind: z.literal('cure'), condition: z.enum(CONDITIONS) }),
  z.object({ kind: z.literal('interrupt') }),
  z.object({ kind: z.literal('anti-magic') }),
  z.object({ kind: z.literal('dispel') }),
]);
export type SpellEffect = z.infer<typeof spellEffectSchema>;

const spellFields = z.object({
  name: nameSchema,
  description: z.string().max(LIMITS.descriptionLength).default(''),
  mp: z.int().min(0).max(999).default(1),
  level: z.int().min(0).max(MAX_LEVEL).default(0),
  cooldown: z.int().min(0).max(99).default(0),
  school: z.enum(SCHOOLS).default('force'),
  types: z.array(z.enum(SPELL_TYPES)).min(1).max(SPELL_TYPES.length).default(['effect']),
  /** Null leaves it to `combatTypeOf`. */
  combatType: z.enum(COMBAT_TYPES).nullable().default(null),
  speed: z.enum(SPEEDS).default('fast'),
  stars: starsSchema.nullable().default(null),
  limit: z
    .object({ uses: z.int().min(1).max(99), per: z.enum(['day', 'week']) })
    .nullable()
    .default(null),
  progression: z.enum(PROGRESSIONS).nullable().default(null),
  /** A magic group, such as Divine, makes the spell a Spell Power. */
  group: nameSchema.nullable().default(null),
  /** In squares. With a range of 0 the area is centred on the caster. */
  area: z
    .object({
      radius: z.int().min(1).max(20),
      range: z.int().min(0).max(50),
      reaches: z.enum(AREA_REACH).default('everyone'),
    })
    .nullable()
    .default(null),
  /** In rounds. Without one, a weave lasts until removed and other spells' lasting effects last a round. */
  duration: z.int().min(1).max(100_000).nullable().default(null),
  effects: z.array(spellEffectSchema).max(LIMITS.effectsPerSpell).default([]),
});

function checkTypes(spell: z.infer<typeof spellFields>, context: z.RefinementCtx): void {
  const problem = (field: 'school' | 'types' | 'combatType', message: string): void => {
    context.addIssue({ code: 'custom', path: [field], message });
  };
  const { types, combatType } = spell;
  if (types.includes('elemental')) {
    if (!ELEMENTAL_SCHOOLS.includes(spell.school)) {
      problem('school', 'an Elemental spell is of the Earth, Fire, Wind or Water school');
    }
    if (!types.includes('physical')) problem('types', 'an Elemental spell is always Physical too');
    if (types.includes('mystical')) problem('types', 'an Elemental spell is never Mystical');
  }
  if (combatType && !types.includes(combatType) && !types.includes('aura')) {
    problem('combatType', 'the combat type must be one of the spell’s types');
  }
}

/** A spell as its author writes it. */
export const spellDesignSchema = spellFields.superRefine(checkTypes);
export type SpellDesign = z.infer<typeof spellDesignSchema>;
export type SpellDesignInput = z.input<typeof spellDesignSchema>;

export const spellSchema = spellFields
  .extend({
    id: z.string().min(1).max(60),
    /** Deleted while in use: those who have it keep it, and nobody else is offered it. */
    retired: z.boolean().default(false),
  })
  .superRefine(checkTypes);
export type Spell = z.infer<typeof spellSchema>;

/** T2: in combat a spell counts as exactly one type. */
export const combatTypeOf = (spell: SpellDesign): (typeof COMBAT_TYPES)[number] =>
  spell.combatType ?? COMBAT_TYPES.find((type) => spell.types.includes(type)) ?? 'effect';
