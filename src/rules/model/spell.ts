import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { MAX_LEVEL } from './stats.js';
import { nameSchema } from '../text.js';
import { SCHOOLS, type School } from './schools.js';
import { dependsOnSave, EFFECT_RULES, spellEffectSchema, type SpellEffect } from './spell-effects.js';
import { areaSchema, AREA_REACH } from './area.js';
import { starsSchema, type Stars } from './stars.js';
import { COMBAT_TYPES, SPELL_TYPES, type SpellType } from './spell-types.js';

export { AREA_REACH, COMBAT_TYPES, SCHOOLS, SPELL_TYPES };
export type { School, SpellEffect, SpellType, Stars };

export const SPEEDS = ['fast', 'slow', 'weave'] as const;
export const LIMIT_SPANS = ['day', 'week', 'rest', 'fight'] as const;
export const PROGRESSIONS = ['additive', 'subtractive'] as const;
const ELEMENTAL_SCHOOLS: readonly School[] = ['earth', 'fire', 'wind', 'water'];

const spellFields = z.object({
  name: nameSchema,
  description: z.string().max(LIMITS.descriptionLength).default(''),
  /** Rules that the bot does not apply, which the table is shown when the spell lands. */
  reminder: z.string().max(LIMITS.reminderLength).optional(),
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
    .object({ uses: z.int().min(1).max(99), per: z.enum(LIMIT_SPANS) })
    .nullable()
    .default(null),
  progression: z.enum(PROGRESSIONS).nullable().default(null),
  /** A magic group, such as Divine, makes the spell a Spell Power. */
  group: nameSchema.nullable().default(null),
  /** MP for each step of boost. */
  boost: z.int().min(1).max(999).nullable().default(null),
  /** M10: the most steps of boost. Without it, that is 3 + Rank. */
  mostBoost: z.int().min(1).max(99).optional(),
  /** Up to this many named targets, each rolled for separately. */
  targets: z.int().min(1).max(LIMITS.targetsPerSpell).default(1),
  /** After its target it jumps this often, each time up to `within` squares. */
  chain: z
    .object({ jumps: z.int().min(1).max(LIMITS.targetsPerSpell), within: z.int().min(1).max(50) })
    .nullable()
    .default(null),
  /** In squares, for a spell with no area. K4: without one it reaches whatever the caster sees. */
  range: z.int().min(1).max(100).nullable().default(null),
  area: areaSchema.nullable().default(null),
  /** The area stays for the duration. */
  zone: z.boolean().default(false),
  concentration: z.boolean().default(false),
  /** A3: several characters pay for it together. */
  ritual: z.boolean().default(false),
  /** S5: players do not know of it until it is dropped, granted to one of them or cast openly. */
  secret: z.boolean().default(false),
  /** In rounds. Without one, a weave lasts until removed and other spells' lasting effects last a round. */
  duration: z.int().min(1).max(LIMITS.longestRounds).nullable().default(null),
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

function checkParts(spell: z.infer<typeof spellFields>, context: z.RefinementCtx): void {
  const problem = (field: 'targets' | 'range' | 'chain' | 'zone' | 'effects', message: string): void => {
    context.addIssue({ code: 'custom', path: [field], message });
  };
  const { area, chain, targets, effects } = spell;
  if (targets > 1 && (area ?? chain))
    problem('targets', 'a spell with an area or a chain finds its own targets');
  if (chain && area) problem('chain', 'a spell has an area or a chain, but not both');
  if (spell.range !== null && area) problem('range', 'an area has its own range, as in “radius 2, range 10”');
  if (spell.zone && !area) problem('zone', 'a zone needs an area, such as “radius 2, range 8”');
  const [needsSave, firstSave] = [
    effects.findIndex(dependsOnSave),
    effects.findIndex(({ kind }) => kind === 'save'),
  ];
  if (needsSave >= 0 && (firstSave < 0 || firstSave >= needsSave))
    problem(
      'effects',
      `${effects[needsSave]?.untilSaved ? '“until saved” needs a save before it' : '“if saved” and “if failed” need a save before them'}, such as “${EFFECT_RULES.save.example}”`,
    );
}

/** A spell as its author writes it. */
export const spellDesignSchema = spellFields.superRefine(checkTypes).superRefine(checkParts);
export type SpellDesign = z.infer<typeof spellDesignSchema>;
export type SpellDesignInput = z.input<typeof spellDesignSchema>;

export const spellSchema = spellFields
  .extend({
    id: z.string().min(1).max(60),
    /** Deleted while in use: those who have it keep it, and nobody else is offered it. */
    retired: z.boolean().default(false),
    /** Retired by a GM, as opposed to brought by an imported character. */
    wasListed: z.literal(true).optional(),
  })
  .superRefine(checkTypes)
  .superRefine(checkParts);
export type Spell = z.infer<typeof spellSchema>;

/** T2: in combat a spell counts as exactly one type. */
export const combatTypeOf = (spell: SpellDesign): (typeof COMBAT_TYPES)[number] =>
  spell.combatType ?? COMBAT_TYPES.find((type) => spell.types.includes(type)) ?? 'effect';
