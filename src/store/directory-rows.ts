// A server's campaigns, their GMs and their channels.
import type { TransactionClient } from './connection.js';
import type { Directory } from './store.js';
import { DATA_VERSION } from './upgrades.js';

/** Gives a server its row and its default campaign, unless it has them. */
export async function createServer(prisma: TransactionClient, id: string): Promise<void> {
  if (await prisma.campaign.count({ where: { id } })) return;
  // With an empty update Prisma would read and then insert, which two processes could both do.
  const update = { revision: { increment: 0 } };
  await prisma.guild.upsert({ where: { id }, create: { id, revision: 0 }, update });
  await prisma.campaign.upsert({
    where: { id },
    create: { id, guildId: id, revision: 0, dataVersion: DATA_VERSION },
    update,
  });
}

export async function readDirectory(prisma: TransactionClient, guildId: string): Promise<Directory> {
  const guild = await prisma.guild.findUnique({
    where: { id: guildId },
    include: {
      campaigns: { where: { hiddenAt: null }, include: { gms: { orderBy: { userId: 'asc' } } } },
      bindings: { orderBy: { channelId: 'asc' } },
    },
  });
  const [first = { id: guildId, name: null, archived: false, gmIds: [] }, ...others] = (
    guild?.campaigns ?? []
  )
    .map(({ id, name, archived, gms }) => ({ id, name, archived, gmIds: gms.map(({ userId }) => userId) }))
    .sort((a, b) => (a.name ?? '').localeCompare(b.name ?? '', 'en', { numeric: true }));
  return {
    guildId,
    revision: guild?.revision ?? 0,
    campaigns: [first, ...others],
    bindings: new Map(guild?.bindings.map(({ channelId, campaignId }) => [channelId, campaignId])),
  };
}

/** A directory is small and seldom changes, so it is written whole. A campaign that it lacks is hidden. */
export async function writeDirectory(
  prisma: TransactionClient,
  { guildId, campaigns, bindings }: Directory,
  now: number,
): Promise<void> {
  const listed = campaigns.map(({ id }) => id);
  await prisma.guild.update({ where: { id: guildId }, data: { revision: { increment: 1 } } });
  await prisma.campaign.updateMany({
    where: { guildId, hiddenAt: null, id: { notIn: listed } },
    data: { name: null, hiddenAt: now },
  });
  for (const { id, name, archived } of campaigns)
    await prisma.campaign.updateMany({ where: { id }, data: { name, archived, hiddenAt: null } });

  await prisma.campaignGm.deleteMany({ where: { campaign: { guildId } } });
  await prisma.campaignGm.createMany({
    data: campaigns.flatMap(({ id, gmIds }) => gmIds.map((userId) => ({ campaignId: id, userId }))),
  });
  await prisma.channelBinding.deleteMany({ where: { guildId } });
  await prisma.channelBinding.createMany({
    data: [...bindings]
      .filter(([, campaignId]) => listed.includes(campaignId))
      .map(([channelId, campaignId]) => ({ guildId, channelId, campaignId })),
  });
}
