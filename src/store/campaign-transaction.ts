import { inBatches } from './batches.js';
import type { TransactionClient } from './connection.js';
import { createServer, readDirectory, writeDirectory } from './directory-rows.js';
import { appendEntries, eraseGroups, readEntries } from './entry-rows.js';
import { asStoreError } from './failures.js';
import { searchEntries } from './raw-sql.js';
import { readRecordPage, readRecords, writeRecords } from './record-rows.js';
import {
  NoSuchCampaign,
  serverOf,
  type CampaignTransaction,
  type Directory,
  type EntryFilter,
  type EntrySize,
  type PictureInfo,
  type RecordCursor,
  type RecordPage,
  type RecordWrites,
  type StoredEntry,
  type StoredRecord,
} from './store.js';
import { DATA_VERSION } from './upgrades.js';

const VERSIONS = { revision: true, dataVersion: true } as const;

interface Wanted {
  id: string;
  directoryRevision: number | undefined;
}

const whereIs = ({ id, directoryRevision }: Wanted) => ({
  id,
  guild: directoryRevision === undefined ? undefined : { revision: directoryRevision },
});

/** Raising the revision locks the campaign's row, in every process, until the transaction ends. */
export async function lockCampaign(prisma: TransactionClient, wanted: Wanted): Promise<PrismaCampaign> {
  const [campaign] = await prisma.campaign.updateManyAndReturn({
    where: whereIs(wanted),
    data: { revision: { increment: 1 } },
    select: VERSIONS,
  });
  if (campaign) return enter(prisma, wanted.id, campaign);
  await requireUnusedDefault(prisma, wanted);
  await createServer(prisma, wanted.id);
  return lockCampaign(prisma, wanted);
}

export async function viewCampaign(prisma: TransactionClient, wanted: Wanted): Promise<PrismaCampaign> {
  const campaign = await prisma.campaign.findUnique({ where: whereIs(wanted), select: VERSIONS });
  if (!campaign) await requireUnusedDefault(prisma, wanted);
  return enter(prisma, wanted.id, campaign ?? { revision: 0, dataVersion: DATA_VERSION });
}

/** A default campaign has no row until its first commit. */
async function requireUnusedDefault(
  prisma: TransactionClient,
  { id, directoryRevision }: Wanted,
): Promise<void> {
  if (id !== serverOf(id)) throw new NoSuchCampaign(id);
  if (directoryRevision === undefined) return;
  const guild = await prisma.guild.findUnique({ where: { id }, select: { revision: true } });
  if ((guild?.revision ?? 0) !== directoryRevision) throw new NoSuchCampaign(id);
}

function enter(
  prisma: TransactionClient,
  id: string,
  { revision, dataVersion }: Record<keyof typeof VERSIONS, number>,
): PrismaCampaign {
  if (dataVersion > DATA_VERSION)
    throw new Error(`A newer version of Tomekeeper has upgraded campaign ${id}.`);
  return new PrismaCampaign(prisma, id, revision);
}

/** One campaign's rows, within an open transaction. */
class PrismaCampaign implements CampaignTransaction {
  hasErased = false;
  isDiscarded = false;
  bytesWritten = 0;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly prisma: TransactionClient,
    readonly campaignId: string,
    readonly revision: number,
  ) {}

  records(): Promise<StoredRecord[]> {
    return this.run(readRecords);
  }

  recordPage(cursor?: RecordCursor): Promise<RecordPage> {
    return this.run((prisma, campaignId) => readRecordPage(prisma, campaignId, cursor));
  }

  write(writes: RecordWrites): Promise<void> {
    return this.run((prisma, campaignId) => writeRecords(prisma, campaignId, writes));
  }

  entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]> {
    return this.run((prisma, campaignId) => readEntries(prisma, campaignId, filter, limit));
  }

  entrySizes(filter: EntryFilter, limit: number): Promise<EntrySize[]> {
    return this.run((prisma, campaignId) => searchEntries(prisma, campaignId, filter, limit));
  }

  append(...entries: StoredEntry[]): Promise<void> {
    for (const { body } of entries) this.bytesWritten += body.length;
    return this.run((prisma, campaignId) => appendEntries(prisma, campaignId, entries));
  }

  replaceEntries(entries: StoredEntry[]): Promise<void> {
    return this.run(async (prisma, campaignId) => {
      for (const { seq, channelId, mentions, body } of entries)
        await prisma.entry.updateMany({ where: { campaignId, seq }, data: { channelId, mentions, body } });
    });
  }

  setUndone(groups: number[], undone: boolean): Promise<void> {
    return this.run(async (prisma, campaignId) => {
      await prisma.entry.updateMany({ where: { campaignId, group: { in: groups } }, data: { undone } });
    });
  }

  eraseEntries(userId?: string, from = 0): Promise<void> {
    this.hasErased = true;
    return this.run(async (prisma, campaignId) => {
      await eraseGroups(prisma, campaignId, userId, { gte: from });
      await prisma.upload.deleteMany({ where: { campaignId, userId } });
    });
  }

  pictures(): Promise<PictureInfo[]> {
    return this.run((prisma, campaignId) =>
      prisma.picture.findMany({
        where: { campaignId },
        select: { id: true, size: true, storedAt: true },
        orderBy: { storedAt: 'asc' },
      }),
    );
  }

  picture(id: string): Promise<Uint8Array | undefined> {
    return this.run(async (prisma, campaignId) => {
      return (await prisma.picture.findUnique({ where: { campaignId_id: { campaignId, id } } }))?.bytes;
    });
  }

  putPicture(id: string, bytes: Uint8Array, storedAt: number): Promise<void> {
    this.bytesWritten += bytes.length;
    return this.run(async (prisma, campaignId) => {
      await prisma.picture.deleteMany({ where: { campaignId, id } });
      await prisma.picture.create({
        data: { campaignId, id, size: bytes.length, storedAt, bytes: new Uint8Array(bytes) },
        select: { id: true },
      });
    });
  }

  deletePictures(ids: string[]): Promise<void> {
    this.hasErased ||= ids.length > 0;
    return this.run(async (prisma, campaignId) => {
      for (const batch of inBatches(ids))
        await prisma.picture.deleteMany({ where: { campaignId, id: { in: batch } } });
    });
  }

  async editDirectory<T>(now: number, edit: (directory: Directory) => T): Promise<T> {
    const directory = await this.run((prisma, campaignId) => readDirectory(prisma, serverOf(campaignId)));
    const result = edit(directory);
    await this.run((prisma) => writeDirectory(prisma, directory, now));
    return result;
  }

  discard(): void {
    this.isDiscarded = true;
  }

  /** After a failed query Postgres turns COMMIT into a rollback, and SQLite may have left the transaction. */
  throwIfAnyQueryFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  private async run<T>(queries: (prisma: TransactionClient, campaignId: string) => Promise<T>): Promise<T> {
    this.throwIfAnyQueryFailed();
    try {
      return await queries(this.prisma, this.campaignId);
    } catch (error) {
      this.failure = { error: asStoreError(error) };
      throw this.failure.error;
    }
  }
}
