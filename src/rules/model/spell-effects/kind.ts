import { z } from 'zod';
import type { Settings } from '../settings.js';
import type { GearStat } from '../stats.js';
import type { Impact } from './impact.js';
import { nameSchema } from '../../text.js';

const OUTCOMES = ['failed', 'saved', 'missed'] as const;

/** Absent when false, so that a spell has one form however it was written. */
export const flag = z.literal(true).optional();

const MOST_TRAITS = 8;
const traitSchema = nameSchema.refine(
  (name) => !/[:;]/.test(name),
  'a trait here cannot have a colon or a semicolon',
);

/** What any effect may carry: the `if …:` before it, and the `until …` and `on caster` after it. */
const CLAUSES = {
  when: z.enum(OUTCOMES).optional(),
  trait: z
    .object({
      name: traitSchema,
      /** Further traits, any of which counts as the first does. */
      or: z
        .array(traitSchema)
        .min(1)
        .max(MOST_TRAITS - 1, `an “if” takes at most ${MOST_TRAITS} traits`)
        .optional(),
      not: flag,
    })
    .optional(),
  hpBelow: z.int().min(1, 'the HP must be at least 1').max(10_000, 'the HP must be at most 10000').optional(),
  untilSaved: flag,
  untilDamaged: flag,
  onCaster: flag,
};
export type Clauses = z.infer<z.ZodObject<typeof CLAUSES>>;

type TraitTest = NonNullable<Clauses['trait']>;
export const traitsOf = ({ name, or = [] }: TraitTest): string[] => [name, ...or];
/** As in `not Undead or Construct`. */
export const traitText = (trait: TraitTest): string =>
  `${trait.not ? 'not ' : ''}${traitsOf(trait).join(' or ')}`;

/** An effect's own fields, and its clauses. A formula is called `dice`. */
export const effectShape = <const Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
) => z.object({ kind: z.literal(kind), ...fields, ...CLAUSES });

/** All that there is to a kind of spell effect. */
export interface EffectRules<Effect> {
  /** A whole effect in notation, shown to someone who got it wrong. */
  example: string;
  /** Other first words that people try for it. */
  guesses: readonly string[];
  /** Reads what follows the kind's word, or throws `Unreadable`. */
  read(text: string): Omit<Effect, 'kind'>;
  /** What follows the kind's word. */
  write(effect: Effect): string;
  /** In plain words, as a lower-case clause. */
  summary(effect: Effect): string;

  /** It makes its spell hostile. */
  hinders(effect: Effect): boolean;
  /** It leaves something behind for the duration. */
  lasts(effect: Effect): boolean;
  /** What it leaves can be ended by `until saved` and `until damaged`. */
  endsEarly?(effect: Effect): boolean;
  /** Why it could never do anything as written, with the nearest form that would. */
  flaw?(effect: Effect): string | undefined;
  /** False while the rule that gives it a meaning is off. */
  matters?(effect: Effect, settings: Settings): boolean;
  reachesDead?(effect: Effect): boolean;
  /** I1: false if it is no interrupt event merely for being part of a hostile Effect spell. */
  interrupts?(opposed: boolean): boolean;
  /** It has no target, and happens once with the caster in that place. */
  once?: true;
  /** It is measured from its caster, or aimed by them, so a GM cannot simply set it. */
  needsCaster?: true;
  /** The cast is aimed at a square for it. */
  needsSquare?: 'site' | 'destination';
  /** Names the roll of its dice. */
  purpose?(effect: Effect): string;
  /** The caster's number that is added to that roll. */
  bonus?: GearStat;

  /**
   * What the odds make of it. `as-cast` runs `apply` on copies of the sheets, for every result of its dice.
   * `none` leaves it out, and suits only an effect that changes nothing on a sheet that a later effect could read.
   */
  forecast: 'as-cast' | 'none';
  /** Happens to the caster before the spell reaches anyone. */
  prepare?(impact: Impact): void;
  apply(impact: Impact, effect: Effect): void;
}

type Needed<Effect> = Effect extends { dice: string }
  ? Required<Pick<EffectRules<Effect>, 'purpose'>>
  : unknown;

export const defineEffect = <Schema extends z.ZodType>(
  schema: Schema,
  rules: EffectRules<z.output<Schema>> & Needed<z.output<Schema>>,
): EffectRules<z.output<Schema>> & { schema: Schema } => ({ ...rules, schema });
