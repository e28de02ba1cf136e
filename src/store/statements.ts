// The SQL that Prisma's model API cannot express, or would need several round trips for.
// Both providers accept every statement as it is written.
import { empty, join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { EntryFilter, RecordWrites, Shards, StoredEntry, StoredRecord } from './store.js';

/** Keeps a statement well under both providers' limits on parameters. */
export const ROWS_PER_STATEMENT = 500;

const ENTRY_COLUMNS = sql`"seq", "cause", "group", "userId", "channelId", "at", "mentions", "undone", "body"`;

export function* inBatches<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

export function raiseRevision(guildId: string): Sql {
  return sql`INSERT INTO "Guild" ("id", "revision") VALUES (${guildId}, 1)
    ON CONFLICT ("id") DO UPDATE SET "revision" = "Guild"."revision" + 1 RETURNING "revision"`;
}

export function selectRevision(guildId: string): Sql {
  return sql`SELECT "revision" FROM "Guild" WHERE "id" = ${guildId}`;
}

export function putRecords(guildId: string, records: StoredRecord[]): Sql {
  const rows = records.map(
    ({ kind, id, stamp, dueAt, data }) => sql`(${guildId}, ${kind}, ${id}, ${stamp}, ${dueAt}, ${data})`,
  );
  return sql`INSERT INTO "Record" ("guildId", "kind", "id", "stamp", "dueAt", "data") VALUES ${join(rows)}
    ON CONFLICT ("guildId", "kind", "id")
    DO UPDATE SET "stamp" = excluded."stamp", "dueAt" = excluded."dueAt", "data" = excluded."data"`;
}

export function deleteRecords(guildId: string, keys: RecordWrites['deleted']): Sql {
  const rows = keys.map(({ kind, id }) => sql`(${guildId}, ${kind}, ${id})`);
  return sql`DELETE FROM "Record" WHERE ("guildId", "kind", "id") IN (SELECT * FROM (VALUES ${join(rows)}) AS "keys")`;
}

/** Inserts nothing for a repeated cause. An error would end the whole transaction on Postgres. */
export function insertEntry(guildId: string, entry: StoredEntry): Sql {
  const { seq, cause, group, userId, channelId, at, mentions, undone, body } = entry;
  return sql`INSERT INTO "Entry" ("guildId", ${ENTRY_COLUMNS})
    VALUES (${guildId}, ${seq}, ${cause}, ${group}, ${userId}, ${channelId}, ${at}, ${mentions}, ${undone}, ${body})
    ON CONFLICT ("guildId", "cause") DO NOTHING`;
}

export function selectEntries(guildId: string, filter: EntryFilter, limit: number): Sql {
  const { seqs, groups, cause, userId, channelId, mentioning, groupStarts, undone, before, since } = filter;
  const conditions = [
    sql`"guildId" = ${guildId}`,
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
  return sql`SELECT ${ENTRY_COLUMNS} FROM "Entry" WHERE ${join(conditions, ' AND ')} ORDER BY ${order} DESC LIMIT ${limit}`;
}

export function deleteGroupsOfUser(guildId: string, userId: string): Sql {
  return sql`DELETE FROM "Entry" WHERE "guildId" = ${guildId} AND "group" IN (
    SELECT "group" FROM "Entry" WHERE "guildId" = ${guildId} AND ("userId" = ${userId} OR ${mentions(userId)}))`;
}

export function deleteOldestEntries(olderThan: number): Sql {
  return sql`DELETE FROM "Entry" WHERE ("guildId", "seq") IN (
    SELECT "guildId", "seq" FROM "Entry" WHERE "at" < ${olderThan} ORDER BY "at" LIMIT ${ROWS_PER_STATEMENT})`;
}

export interface Deadline {
  campaignId: string;
  dueAt: number;
}

/** A page of every record's deadline, soonest first. */
export function selectDeadlines(shards: Shards, after: Deadline | undefined, limit: number): Sql {
  const start = after
    ? sql`("dueAt", "guildId") > (${after.dueAt}, ${after.campaignId})`
    : sql`"dueAt" IS NOT NULL`;
  return sql`SELECT "guildId" AS "campaignId", "dueAt" FROM "Record" WHERE ${start} ${andOnShards(sql`"guildId"`, shards)}
    ORDER BY "dueAt", "guildId" LIMIT ${limit}`;
}

export function selectGuilds(shards: Shards): Sql {
  return sql`SELECT "id", "removedAt" FROM "Guild" WHERE true ${andOnShards(sql`"id"`, shards)} ORDER BY "id"`;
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
