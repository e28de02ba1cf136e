// A campaign's ledger.
import { inBatches } from './batches.js';
import type { TransactionClient } from './connection.js';
import { isUniqueViolation } from './failures.js';
import { insertMany, searchEntries } from './raw-sql.js';
import { DuplicateCause, type EntryFilter, type StoredEntry } from './store.js';

/** Newest first. */
export async function readEntries(
  prisma: TransactionClient,
  campaignId: string,
  filter: EntryFilter,
  limit: number,
): Promise<StoredEntry[]> {
  const { seqs, groups, cause, userId, channelId, mentioning, groupStarts, undone, before, since } = filter;
  if (mentioning !== undefined || groups || groupStarts) {
    const found = await searchEntries(prisma, campaignId, filter, limit);
    const entries: StoredEntry[] = [];
    for (const batch of inBatches(found.map(({ seq }) => seq)))
      entries.push(...(await readEntries(prisma, campaignId, { seqs: batch }, limit)));
    return entries;
  }
  const rows = await prisma.entry.findMany({
    where: {
      campaignId,
      cause,
      userId,
      channelId,
      undone,
      seq: { in: seqs, lt: before },
      at: { gte: since },
    },
    omit: { campaignId: true },
    orderBy: { seq: 'desc' },
    take: limit,
  });
  return rows.map((row) => ({ ...row, at: Number(row.at) }));
}

/** @throws DuplicateCause */
export async function appendEntries(
  prisma: TransactionClient,
  campaignId: string,
  entries: StoredEntry[],
): Promise<void> {
  const rows = entries.map(({ seq, cause, group, userId, channelId, at, mentions, undone, body }) => {
    return { campaignId, seq, cause, group, userId, channelId, at, mentions, undone, body };
  });
  try {
    if (rows.length > 1) await insertMany(prisma, 'Entry', rows);
    else if (rows[0]) await prisma.entry.create({ data: rows[0], select: { seq: true } });
  } catch (error) {
    throw isUniqueViolation(error, 'cause')
      ? new DuplicateCause('The ledger already holds that cause.')
      : error;
  }
}

export async function deleteGroups(
  prisma: TransactionClient,
  campaignId: string,
  groups: number[],
): Promise<void> {
  for (const batch of inBatches(groups))
    await prisma.entry.deleteMany({ where: { campaignId, group: { in: batch } } });
}

/** Deletes each group that has an entry in this range by or mentioning the user; without a user, each group. */
export async function eraseGroups(
  prisma: TransactionClient,
  campaignId: string,
  userId: string | undefined,
  seq: { gte: number; lt?: number },
): Promise<void> {
  // A user's id is all digits, so `contains` is exact.
  const OR = userId === undefined ? undefined : [{ userId }, { mentions: { contains: ` ${userId} ` } }];
  const entries = await prisma.entry.findMany({ where: { campaignId, seq, OR }, select: { group: true } });
  await deleteGroups(prisma, campaignId, [...new Set(entries.map(({ group }) => group))]);
}
