// The SQL that Prisma's model API cannot express, or would need several round trips for.
// Both providers accept every statement as it is written.
import { empty, join, raw, Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { EntryFilter, Shards, StoredEntry } from './store.js';

/** Keeps a statement well under both providers' limits on parameters. */
export const ROWS_PER_STATEMENT = 500;
/** Deleting overwrites the rows, and this many take a few milliseconds. */
export const ROWS_PER_DELETE = 100;

const ENTRY_COLUMNS = sql`"seq", "cause", "group", "userId", "channelId", "at", "mentions", "undone", "body"`;
/** A row's other columns and its indexes take about 300 bytes. */
export const ENTRY_SIZE_COLUMNS = sql`"seq", "group", "userId", octet_length("body") + octet_length("mentions") + 300 AS "bytes"`;

export function* inBatches<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

const listed = (identifiers: readonly string[]): string => `"${identifiers.join('", "')}"`;
export const quoted = (...identifiers: string[]): Sql => raw(listed(identifiers));

/** The rows all have the same columns, in the same order. With a `key`, each replaces the row that shares it. */
export function insertRows(table: string, rows: object[], key?: readonly string[]): Sql {
  const columns = Object.keys(rows[0] ?? {});
  const values: unknown[] = [];
  for (const row of rows) values.push(...(Object.values(row) as unknown[]));
  const updates = columns
    .filter((column) => !key?.includes(column))
    .map((column) => `"${column}" = excluded."${column}"`);
  // Every action builds several of these, and nested `sql` tags would copy each value at each level.
  const between = values.map((_, index): string => (index % columns.length ? ',' : '),('));
  between[0] = `INSERT INTO "${table}" (${listed(columns)}) VALUES (`;
  between.push(key ? `) ON CONFLICT (${listed(key)}) DO UPDATE SET ${updates.join()}` : ')');
  return new Sql(between, values);
}

const REVISIONS = sql`"revision", "dataVersion",
  (SELECT "revision" FROM "Guild" WHERE "Guild"."id" = "Campaign"."guildId") AS "directoryRevision"`;

export function raiseRevision(campaignId: string): Sql {
  return sql`UPDATE "Campaign" SET "revision" = "revision" + 1 WHERE "id" = ${campaignId} RETURNING ${REVISIONS}`;
}

export function selectRevision(campaignId: string): Sql {
  return sql`SELECT ${REVISIONS} FROM "Campaign" WHERE "id" = ${campaignId}`;
}

/** Inserts nothing for a repeated cause. An error would end the whole transaction on Postgres. */
export function insertEntries(campaignId: string, entries: StoredEntry[]): Sql {
  const rows = entries.map(({ seq, cause, group, userId, channelId, at, mentions, undone, body }) => {
    return { campaignId, seq, cause, group, userId, channelId, at, mentions, undone, body };
  });
  return sql`${insertRows('Entry', rows)} ON CONFLICT ("campaignId", "cause") DO NOTHING`;
}

export function selectEntries(
  campaignId: string,
  filter: EntryFilter,
  limit: number,
  columns = ENTRY_COLUMNS,
): Sql {
  const { seqs, groups, cause, userId, channelId, mentioning, groupStarts, undone, before, since } = filter;
  const conditions = [
    sql`"campaignId" = ${campaignId}`,
    seqs && isAmong(sql`"seq"`, seqs),
    groups && isAmong(sql`"group"`, groups),
    cause !== undefined && sql`"cause" = ${cause}`,
    userId !== undefined && sql`"userId" = ${userId}`,
    channelId !== undefined && sql`"channelId" = ${channelId}`,
    mentioning !== undefined && mentions(mentioning),
    groupStarts && sql`"seq" = "group"`,
    undone !== undefined && sql`"undone" = ${undone}`,
    before !== undefined && sql`"seq" < ${before}`,
    since !== undefined && sql`"at" >= ${since}`,
  ].filter((condition) => typeof condition === 'object');
  // Sorting by the bare column would tempt the planner to walk the whole ledger in place of the group index.
  const order = groups ? sql`"seq" + 0` : sql`"seq"`;
  return sql`SELECT ${columns} FROM "Entry" WHERE ${join(conditions, ' AND ')} ORDER BY ${order} DESC LIMIT ${limit}`;
}

export function markUndone(campaignId: string, groups: number[], undone: boolean): Sql {
  return sql`UPDATE "Entry" SET "undone" = ${undone} WHERE "campaignId" = ${campaignId} AND ${isAmong(sql`"group"`, groups)}`;
}

/** Looks at the entries from `from` up to `before`, and deletes their whole groups. */
export function deleteGroups(
  campaignId: string,
  userId: string | undefined,
  from: number,
  before: number,
): Sql {
  const ofUser = userId === undefined ? empty : sql`AND ("userId" = ${userId} OR ${mentions(userId)})`;
  return sql`DELETE FROM "Entry" WHERE "campaignId" = ${campaignId} AND "group" IN (
    SELECT "group" FROM "Entry" WHERE "campaignId" = ${campaignId} AND "seq" >= ${from} AND "seq" < ${before} ${ofUser})`;
}

export function deleteOldestEntries(olderThan: number): Sql {
  return sql`DELETE FROM "Entry" WHERE ("campaignId", "seq") IN (
    SELECT "campaignId", "seq" FROM "Entry" WHERE "at" < ${olderThan} ORDER BY "at" LIMIT ${ROWS_PER_DELETE})`;
}

/** The first entry after one batch of those from this `seq` on. */
export function selectEndOfBatch(campaignId: string, from: number): Sql {
  return sql`SELECT "seq" FROM "Entry" WHERE "campaignId" = ${campaignId} AND "seq" >= ${from}
    ORDER BY "seq" LIMIT 1 OFFSET ${ROWS_PER_DELETE}`;
}

/** A character takes up to 300 rows with it, and a picture is megabytes. */
const BULKY_TABLES = { Character: 2, Picture: 1, Spell: ROWS_PER_DELETE, Record: ROWS_PER_DELETE };

/** One statement for each table that holds much of a campaign, to be repeated until it deletes nothing. */
export const deleteSome = (campaignId: string): Sql[] =>
  Object.entries(BULKY_TABLES).map(
    ([table, limit]) => sql`DELETE FROM ${quoted(table)} WHERE "campaignId" = ${campaignId} AND "id" IN (
      SELECT "id" FROM ${quoted(table)} WHERE "campaignId" = ${campaignId} LIMIT ${limit})`,
  );

export interface Deadline {
  campaignId: string;
  dueAt: number;
}

/** A page of one table's deadlines, soonest first. CROSS JOIN keeps SQLite on the index of deadlines. */
export function selectDeadlines(
  table: 'Record' | 'Character',
  shards: Shards,
  after: Deadline | undefined,
  limit: number,
): Sql {
  const start = after
    ? sql`("dueAt", "campaignId") > (${after.dueAt}, ${after.campaignId})`
    : sql`"dueAt" IS NOT NULL`;
  return sql`SELECT "campaignId", "dueAt" FROM ${quoted(table)} CROSS JOIN "Campaign"
    WHERE ${start} AND "Campaign"."id" = "campaignId" AND "hiddenAt" IS NULL ${andOnShards(sql`"guildId"`, shards)}
    ORDER BY "dueAt", "campaignId" LIMIT ${limit}`;
}

export function selectGuilds(shards: Shards): Sql {
  return sql`SELECT "id", "hasBot", "removedAt" FROM "Guild" WHERE true ${andOnShards(sql`"id"`, shards)} ORDER BY "id"`;
}

/** Reads only each campaign's last entry. */
export function selectPlayedSince(guildId: string, time: number): Sql {
  return sql`SELECT "id" FROM "Campaign" WHERE "guildId" = ${guildId}
    AND (SELECT "at" FROM "Entry" WHERE "campaignId" = "Campaign"."id" AND "userId" IS NOT NULL
      ORDER BY "seq" DESC LIMIT 1) >= ${time}`;
}

/** Discord's own formula for a server's shard. */
function andOnShards(guildId: Sql, { ids, count }: Shards): Sql {
  if (new Set(ids).size === count) return empty;
  return sql`AND ${isAmong(sql`(CAST(${guildId} AS BIGINT) >> 22) % ${count}`, ids)}`;
}

function isAmong(value: Sql, choices: number[]): Sql {
  return choices.length > 0 ? sql`${value} IN (${join(choices)})` : sql`false`;
}

/** LIKE has wildcards, and on SQLite ignores case. */
function mentions(id: string): Sql {
  return sql`replace("mentions", ${` ${id} `}, '') <> "mentions"`;
}
