import { join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Session } from './session.js';
import { inBatches, insertRows } from './statements.js';
import type { Campaign, Directory } from './store.js';
import { DATA_VERSION } from './upgrades.js';

/** Gives a server its row and its default campaign, unless it has them. */
export async function createServer(session: Session, guildId: string): Promise<void> {
  await session.execute(
    sql`INSERT INTO "Guild" ("id", "revision") VALUES (${guildId}, 0) ON CONFLICT DO NOTHING`,
  );
  await session.execute(sql`INSERT INTO "Campaign" ("id", "guildId", "revision", "dataVersion")
    VALUES (${guildId}, ${guildId}, 0, ${DATA_VERSION}) ON CONFLICT DO NOTHING`);
}

/** One row for each campaign, in one query, since a server's first command waits for it. */
interface DirectoryRow extends Omit<Campaign, 'gmIds' | 'archived'> {
  archived: boolean | number;
  revision: number;
  gmIds: string | null;
  channelIds: string | null;
}

export async function readDirectory(session: Session, guildId: string): Promise<Directory> {
  const rows = await session.select<DirectoryRow>(sql`
    SELECT "Campaign"."id", "name", "archived", "Guild"."revision",
      (SELECT string_agg("userId", ' ' ORDER BY "userId") FROM "CampaignGm" WHERE "campaignId" = "Campaign"."id") AS "gmIds",
      (SELECT string_agg("channelId", ' ' ORDER BY "channelId") FROM "ChannelBinding" WHERE "campaignId" = "Campaign"."id") AS "channelIds"
    FROM "Campaign" JOIN "Guild" ON "Guild"."id" = "guildId"
    WHERE "guildId" = ${guildId} AND "hiddenAt" IS NULL`);
  const words = (list: string | null): string[] => list?.split(' ') ?? [];
  const [first = { id: guildId, name: null, archived: false, gmIds: [] }, ...others] = rows
    .map(({ id, name, archived, gmIds }) => ({ id, name, archived: Boolean(archived), gmIds: words(gmIds) }))
    .sort((a, b) => (a.name ?? '').localeCompare(b.name ?? '', 'en', { numeric: true }));
  return {
    guildId,
    revision: rows[0]?.revision ?? 0,
    campaigns: [first, ...others],
    bindings: new Map(rows.flatMap(({ id, channelIds }) => words(channelIds).map((each) => [each, id]))),
  };
}

/** A directory is small and seldom changes, so it is written whole. */
export async function writeDirectory(
  session: Session,
  { guildId, campaigns, bindings }: Directory,
  now: number,
): Promise<void> {
  const insert = (table: string, rows: object[]): Sql[] =>
    [...inBatches(rows)].map((batch) => insertRows(table, batch));
  const statements = [
    sql`UPDATE "Guild" SET "revision" = "revision" + 1 WHERE "id" = ${guildId}`,
    sql`UPDATE "Campaign" SET "name" = NULL, "hiddenAt" = ${now}
      WHERE "guildId" = ${guildId} AND "hiddenAt" IS NULL AND "id" NOT IN (${join(campaigns.map(({ id }) => id))})`,
    ...campaigns.map(
      ({ id, name, archived }) =>
        sql`UPDATE "Campaign" SET "name" = ${name}, "archived" = ${archived}, "hiddenAt" = NULL WHERE "id" = ${id}`,
    ),
    sql`DELETE FROM "CampaignGm" WHERE "campaignId" IN (SELECT "id" FROM "Campaign" WHERE "guildId" = ${guildId})`,
    ...insert(
      'CampaignGm',
      campaigns.flatMap(({ id, gmIds }) => gmIds.map((userId) => ({ campaignId: id, userId }))),
    ),
    sql`DELETE FROM "ChannelBinding" WHERE "guildId" = ${guildId}`,
    ...insert(
      'ChannelBinding',
      [...bindings].map(([channelId, campaignId]) => ({ guildId, channelId, campaignId })),
    ),
  ];
  for (const statement of statements) await session.execute(statement);
}
