import { z } from 'zod';
import { squareSchema } from './grid.js';
import { variablesSchema } from './effect.js';
import { whoSchema } from './character.js';
import { spellSchema } from './spell.js';
import { eventSchema } from './events.js';
import { ratingSchema } from './stars.js';

/** What its message has told so far. */
export const storySchema = z.array(eventSchema);

/** A spell that is paid for and has yet to land. It keeps its own copy of the spell, which a GM may edit meanwhile. */
export const castSchema = z.object({
  id: z.string(),
  group: z.int(),
  channelId: z.string(),
  /** Whose party may answer it, when that is not simply its channel's. */
  partyId: z.string().optional(),
  encounterId: z.string().nullable(),
  caster: whoSchema,
  spell: spellSchema,
  /** Read from a book, scroll or talisman. */
  fromRecord: z.boolean(),
  targets: z.array(whoSchema),
  /** Targets who left the fight while a slow spell was being cast. */
  escaped: z.array(z.string()),
  /** The place that an area or a wall was aimed at. */
  square: squareSchema.nullable(),
  wallEnd: squareSchema.nullable().default(null),
  /** Where a teleport goes. */
  destination: squareSchema.nullable().default(null),
  /** K4: a GM let it past a wall. */
  overruled: z.boolean().default(false),
  paid: z.int(),
  rating: ratingSchema,
  variables: variablesSchema,
  /** When the counter window closes. Null for a slow spell in combat, which waits for its caster's turn. */
  deadline: z.int().nullable(),
  extended: z.boolean(),
  /** User ids, and the ids of NPCs. */
  tried: z.array(z.string()),
  /** User ids, and `gm` for all NPCs. */
  passed: z.array(z.string()),
  warp: z.enum(['halved', 'reversed', 'tripled']).nullable(),
  /** O4: overcasting felled the caster, which does not stop this spell. */
  outlastsCaster: z.boolean(),
  /** Auto cast it outside its caster's public turn, so nobody waits for its result. */
  unattended: z.literal(true).optional(),
  interruptsIgnored: z.int(),
  fieldsMet: z.array(z.string()),
  story: storySchema,
});
export type Cast = z.infer<typeof castSchema>;

/** Something that a person must decide after a cast. It takes its default at the deadline. */
export const choiceSchema = z.object({
  id: z.string(),
  group: z.int(),
  channelId: z.string(),
  deadline: z.int(),
  cast: castSchema,
  candidates: z.array(whoSchema),
  matter: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('bystanders'), row: z.int(), rounds: z.int() }),
    z.object({
      kind: z.literal('area'),
      amounts: z.array(z.int().nullable()),
      dealt: z.int().default(0),
      /** For a chain, the jumps that it has left. */
      most: z.int().optional(),
    }),
    z.object({ kind: z.literal('echoes') }),
    z.object({ kind: z.literal('summons'), count: z.int() }),
  ]),
  story: storySchema,
});
export type Choice = z.infer<typeof choiceSchema>;
