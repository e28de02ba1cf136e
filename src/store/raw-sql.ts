// The queries that Prisma's models cannot express, each with its reason. Both providers accept them as written.
import { empty, join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { inBatches } from './batches.js';
import type { TransactionClient } from './connection.js';
import type { Prisma } from './generated/sqlite/client.js';
import type { Deadline, EntryFilter, EntrySize, Shards } from './store.js';

export const quoted = (...identifiers: string[]): Sql => raw(`"${identifiers.join('", "')}"`);

const isAmong = (value: Sql, choices: number[]): Sql =>
  choices.length > 0 ? sql`${value} IN (${join(choices)})` : sql`false`;

/** Newest first. Prisma cannot ask for a length, and its `contains` has wildcards and on SQLite ignores case. */
export async function searchEntries(
  prisma: TransactionClient,
  campaignId: string,
  filter: EntryFilter,
  limit: number,
): Promise<EntrySize[]> {
  const { seqs, groups, cause, userId, channelId, mentioning, groupStarts, undone, before, since } = filter;
  const conditions = [
    sql`"campaignId" = ${campaignId}`,
    seqs && isAmong(sql`"seq"`, seqs),
    groups && isAmong(sql`"group"`, groups),
    cause !== undefined && sql`"cause" = ${cause}`,
    userId !== undefined && sql`"userId" = ${userId}`,
    channelId !== undefined && sql`"channelId" = ${channelId}`,
    mentioning !== undefined && sql`replace("mentions", ${` ${mentioning} `}, '') <> "mentions"`,
    groupStarts && sql`"seq" = "group"`,
    undone !== undefined && sql`"undone" = ${undone}`,
    before !== undefined && sql`"seq" < ${before}`,
    since !== undefined && sql`"at" >= ${since}`,
  ].filter((condition) => typeof condition === 'object');
  // Sorting by the bare column would tempt the planner to walk the whole ledger in place of the group index.
  const order = groups ? sql`"seq" + 0` : sql`"seq"`;
  // A row's other columns and its indexes take about 300 bytes.
  const rows = await prisma.$queryRaw<(Omit<EntrySize, 'bytes'> & { bytes: number | bigint })[]>`
    SELECT "seq", "group", "userId", octet_length("body") + octet_length("mentions") + 300 AS "bytes"
    FROM "Entry" WHERE ${join(conditions, ' AND ')} ORDER BY ${order} DESC LIMIT ${limit}`;
  return rows.map((row) => ({ ...row, bytes: Number(row.bytes) }));
}

/** The bytes of `data` in a campaign's rows, or in those of some characters. Prisma cannot ask for a length. */
export async function sumDataBytes(
  prisma: TransactionClient,
  table: 'Character' | 'Item' | 'KnownSpell' | 'Spell' | 'Record',
  campaignId: string,
  characterIds?: string[],
): Promise<number> {
  const [row] = await prisma.$queryRaw<{ bytes: unknown }[]>`
    SELECT coalesce(sum(octet_length("data")), 0) AS "bytes" FROM ${quoted(table)}
    WHERE "campaignId" = ${campaignId} ${characterIds ? sql`AND "characterId" IN (${join(characterIds)})` : empty}`;
  return Number(row?.bytes);
}

/**
 * A page of one table's deadlines, soonest first. Prisma cannot work out a server's shard from its id.
 * CROSS JOIN keeps SQLite on the index of deadlines.
 */
export async function findDeadlines(
  prisma: TransactionClient,
  table: 'Record' | 'Character',
  { shards, after, limit }: { shards: Shards; after: Deadline | undefined; limit: number },
): Promise<Deadline[]> {
  const start = after
    ? sql`("dueAt", "campaignId") > (${after.dueAt}, ${after.campaignId})`
    : sql`"dueAt" IS NOT NULL`;
  const onShards =
    new Set(shards.ids).size === shards.count
      ? empty
      : sql`AND ${isAmong(sql`(CAST("guildId" AS BIGINT) >> 22) % ${shards.count}`, shards.ids)}`;
  const rows = await prisma.$queryRaw<{ campaignId: string; dueAt: bigint }[]>`
    SELECT "campaignId", "dueAt" FROM ${quoted(table)} CROSS JOIN "Campaign"
    WHERE ${start} AND "Campaign"."id" = "campaignId" AND "hiddenAt" IS NULL ${onShards}
    ORDER BY "dueAt", "campaignId" LIMIT ${limit}`;
  return rows.map(({ campaignId, dueAt }) => ({ campaignId, dueAt: Number(dueAt) }));
}

interface BulkRows {
  Item: Prisma.ItemCreateManyInput;
  KnownSpell: Prisma.KnownSpellCreateManyInput;
  Spell: Prisma.SpellCreateManyInput;
  Record: Prisma.RecordCreateManyInput;
  Entry: Prisma.EntryCreateManyInput;
}

/** As `createMany`, which is compiled row by row at each call: an import would stop every server for a second. */
export async function insertMany<Table extends keyof BulkRows>(
  prisma: TransactionClient,
  table: Table,
  rows: BulkRows[Table][],
): Promise<void> {
  for (const batch of inBatches(rows)) await prisma.$executeRaw(insertRows(table, batch));
}

/**
 * A restore also names its tables at run time. The rows all have the same columns, in the same order.
 * With a `key`, each replaces the row that shares it, which `createMany` cannot do.
 */
export function insertRows(table: string, rows: object[], key?: readonly string[]): Sql {
  const columns = Object.keys(rows[0] ?? {});
  const values = rows.map((row) => sql`(${join(Object.values(row))})`);
  const updates = columns
    .filter((column) => !key?.includes(column))
    .map((column) => sql`${quoted(column)} = excluded.${quoted(column)}`);
  const onConflict = key ? sql`ON CONFLICT (${quoted(...key)}) DO UPDATE SET ${join(updates)}` : empty;
  return sql`INSERT INTO ${quoted(table)} (${quoted(...columns)}) VALUES ${join(values)} ${onConflict}`;
}
