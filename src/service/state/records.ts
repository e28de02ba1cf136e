import { z } from 'zod';
import { DEADLINES } from '../../rules/deadlines.js';
import { openTaskSchema } from '../../rules/model/grimoire.js';
import { RECORD_SCHEMAS, type Records } from '../../rules/model/records.js';
import type { Collection } from '../../rules/model/collection.js';
import { keptPlaySchema } from './kept-play.js';
import { DELIVERY_SCHEMAS } from './delivery-schemas.js';

const optionSchema = z.object({
  value: z.string(),
  label: z.string(),
  description: z.string().optional(),
  risky: z.boolean().optional(),
});

/** The state of conversations with Discord, as opposed to the state of the game. */
const CONVERSATION_SCHEMAS = {
  /** An action that waits for an answer. */
  question: z.object({
    id: z.string(),
    userId: z.string(),
    isGm: z.boolean(),
    isManager: z.boolean(),
    channelId: z.string(),
    /** The asker's active character at the time, whom the action may stand for. */
    activeId: z.string().nullable(),
    askedAt: z.int(),
    /** At slow pace, the GM whom a question for the GMs pings. */
    gmId: z.string().optional(),
    action: z.string(),
    args: z.unknown(),
    answers: z.record(z.string(), z.array(z.string())),
    question: z.object({
      key: z.string(),
      title: z.string(),
      lines: z.array(z.string()),
      options: z.array(optionSchema),
      menu: z.int().optional(),
      decline: z.string(),
      askedOf: z.string().optional(),
      instead: z.object({ characterId: z.string(), tasks: z.array(openTaskSchema) }).optional(),
    }),
    /** Picked on other pages of a long menu. */
    picked: z.array(z.string()),
  }),
  ...DELIVERY_SCHEMAS,
  /** An import that waits for a GM's decision. */
  preview: z.object({
    id: z.string(),
    userId: z.string(),
    startedAt: z.int(),
    /** What the file is a list of, such as `spell`. */
    of: z.string(),
    filename: z.string(),
    choices: z.record(z.string(), z.string()),
  }),
  /** A channel's play that an import has kept for a GM to resume. */
  keptPlay: keptPlaySchema,
  /** A record that could not be read, kept as it was found. */
  setAside: z.object({
    id: z.string(),
    kind: z.string(),
    recordId: z.string(),
    name: z.string().nullable(),
    ownerId: z.string().nullable(),
    /** The users who have heard of it. */
    told: z.array(z.string()),
    data: z.string(),
  }),
  /** A homebrew spell half-way through its forms. */
  draft: z.object({
    id: z.string(),
    userId: z.string(),
    startedAt: z.int(),
    spellId: z.string().nullable(),
    cells: z.record(z.string(), z.string()),
  }),
};

export type AllRecords = Records & {
  [Kind in keyof typeof CONVERSATION_SCHEMAS]: z.infer<(typeof CONVERSATION_SCHEMAS)[Kind]>;
};
export type Kind = keyof AllRecords;
export type Row = AllRecords[Kind];
export type AllCollections = { readonly [K in Kind]: Collection<AllRecords[K]> };
export type OpenQuestion = AllRecords['question'];
export type Post = AllRecords['post'];
export type SetAside = AllRecords['setAside'];
export type Draft = AllRecords['draft'];

export const SCHEMAS: { [K in Kind]: z.ZodType<AllRecords[K]> } = {
  ...RECORD_SCHEMAS,
  ...CONVERSATION_SCHEMAS,
};
export const KINDS = Object.keys(SCHEMAS) as Kind[];

/** Whether the ledger follows this kind, so that `/undo` restores it. */
export const isLedgered = (kind: Kind): boolean =>
  kind in RECORD_SCHEMAS && kind !== 'presence' && kind !== 'reminder' && kind !== 'turnClock';

const ALL_DEADLINES: { [K in Kind]?: (row: AllRecords[K]) => number | null } = {
  ...DEADLINES,
  post: ({ ending, postAt }) => ending?.retryAt ?? postAt,
  outbox: ({ owed }) => Math.min(...owed.map(({ retryAt }) => retryAt)),
};

export const dueAtOf = <K extends Kind>(kind: K, row: AllRecords[K]): number | null =>
  ALL_DEADLINES[kind]?.(row) ?? null;

export const collectionsFrom = (make: (kind: Kind) => Collection<Row>): AllCollections =>
  Object.fromEntries(KINDS.map((kind) => [kind, make(kind)])) as unknown as AllCollections;

/** Any collection, where the kind is known only at run time. */
export const collectionOf = (records: AllCollections, kind: Kind): Collection<Row> => records[kind];
