import { z } from 'zod';
import { storySchema } from '../../rules/model/cast.js';

/** The records that have a message of their own, kept up to date. */
export const POSTED_KINDS = [
  'encounter',
  'cast',
  'choice',
  'drop',
  'ritual',
  'loot',
  'check',
  'turn',
] as const;
export type PostedKind = (typeof POSTED_KINDS)[number];

/** What is owed is tried this long after its commit, unless it has been shown by then. */
export const RETRY_MS = 30_000;
/** How long it may wait for a way into its channel. */
export const LONGEST_WAIT_MS = 7 * 86_400_000;

/** All that a later process needs to go on answering an interaction. */
const replyToSchema = z.object({
  interactionId: z.string(),
  /** Encrypted with a key that is not in the database. */
  sealedToken: z.string(),
  /** The message whose control was used, and the posted record that it shows. */
  source: z.object({ id: z.string(), private: z.boolean(), postId: z.string().nullable() }).nullable(),
});
export type ReplyTo = z.infer<typeof replyToSchema>;

/** A change to a server's campaigns, with all that its message tells. */
const campaignChangeSchema = z.object({
  how: z.enum([
    'created',
    'imported',
    'gm-added',
    'gm-removed',
    'bound',
    'unbound',
    'archived',
    'reopened',
    'deleted',
    /** Bound by the bot, to keep a moved channel with its fight. */
    'held',
  ]),
  name: z.string(),
  /** Of one that was archived, for the button that reopens it. */
  campaignId: z.string().optional(),
  /** The thread, channel or category. Absent for all of a campaign's. */
  placeId: z.string().optional(),
  /** The GM in question. */
  userId: z.string().optional(),
  /** What the caller's channel plays afterwards, where that does not go without saying. */
  playedHere: z.string().optional(),
});
export type CampaignChange = z.infer<typeof campaignChangeSchema>;

/** An action that may not have been shown yet. What it did is in the ledger, under the same cause. */
const owedSchema = z.object({
  cause: z.string(),
  channelId: z.string(),
  userId: z.string().nullable(),
  at: z.int(),
  retryAt: z.int(),
  /** Null for the clock. */
  replyTo: replyToSchema.nullable(),
  /** The posted records whose own messages tell their part of it. */
  retold: z.array(z.string()),
  /** It answered a question. */
  answered: z.boolean(),
  /** No ledger has this kind of action. */
  change: campaignChangeSchema.optional(),
  /** With no way to show it, it waits for an interaction in its channel: anyone's, or its own user's. */
  waitsFor: z.enum(['anyone', 'user']).nullable(),
});
export type Owed = z.infer<typeof owedSchema>;

export const DELIVERY_SCHEMAS = {
  /** Where a posted record's message is. Once the record is gone, this holds the last edit until it is made. */
  post: z.object({
    id: z.string(),
    kind: z.enum(POSTED_KINDS),
    channelId: z.string(),
    messageId: z.string().nullable(),
    /** The interaction whose token can edit the message, or was to send it. */
    editor: replyToSchema.nullable().default(null),
    /** The commit that last changed what the message should show. */
    revision: z.int().default(0),
    /** Since when the message has been out of date. */
    behindSince: z.int().nullable().default(null),
    /** When to draw the message, unless that has been done by then. */
    postAt: z.int().nullable().default(null),
    ending: z.object({ story: storySchema, retryAt: z.int() }).nullable(),
    /** With no way to draw it, it waits for an interaction in its channel. */
    waiting: z.boolean().default(false),
    /** For a tracker or a turn: how many messages the bot has posted in the channel since. */
    messagesBelow: z.int().default(0),
  }),
  /** What the message of a running turn tells. The ledger does not follow it, so it stands in the way of no undo. */
  turn: z.object({
    id: z.string(),
    channelId: z.string(),
    /** Whose action began it. */
    userId: z.string().nullable(),
    /** Its player was already acting, and needs no ping. */
    underWay: z.boolean(),
    /** For the message that automatic turns share: the turn that it has reached. */
    run: z.object({ turnId: z.string() }).optional(),
    story: storySchema,
  }),
  /** One record holds them all, so that owing one action and settling the last is a single write. */
  outbox: z.object({ id: z.string(), owed: z.array(owedSchema) }),
  /** By channel id: the ledger's entries in which something befell a hidden NPC, and that no GM has heard of yet. */
  unseenNews: z.object({ id: z.string(), seqs: z.array(z.int()) }),
  /** What the GM has been told about the bot's permissions. */
  advice: z.object({ id: z.string(), given: z.array(z.string()) }),
};

export const isDeliveryKind = (kind: string): boolean => kind in DELIVERY_SCHEMAS;
