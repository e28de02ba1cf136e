import { sqltag as sql } from '@prisma/client/runtime/client';
import type { TransactionClient } from './connection.js';
import type { Session } from './session.js';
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
  client: TransactionClient,
  { guildId, campaigns, bindings }: Directory,
  now: number,
): Promise<void> {
  await client.campaign.updateMany({
    where: { guildId, hiddenAt: null, id: { notIn: campaigns.map(({ id }) => id) } },
    data: { name: null, hiddenAt: now },
  });
  for (const { id, name, archived } of campaigns)
    await client.campaign.updateMany({ where: { id }, data: { name, archived, hiddenAt: null } });
  await client.campaignGm.deleteMany({ where: { campaign: { guildId } } });
  await client.campaignGm.createMany({
    data: campaigns.flatMap(({ id, gmIds }) => gmIds.map((userId) => ({ campaignId: id, userId }))),
  });
  await client.channelBinding.deleteMany({ where: { guildId } });
  await client.channelBinding.createMany({
    data: [...bindings].map(([channelId, campaignId]) => ({ guildId, channelId, campaignId })),
  });
}
