import type { TransactionClient } from './connection.js';
import { asStoreError } from './failures.js';
import { readRecords, writeRecords } from './record-rows.js';
import { deleteGroups, inBatches, insertEntries, selectEntries } from './statements.js';
import {
  DuplicateCause,
  type EntryFilter,
  type GuildTransaction,
  type PictureInfo,
  type RecordWrites,
  type StoredEntry,
  type StoredRecord,
} from './store.js';

const HIGHEST_SEQ = 2 ** 31 - 1;

/** One campaign's rows, within an open transaction. */
export class PrismaCampaignTransaction implements GuildTransaction {
  hasErased = false;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly client: TransactionClient,
    readonly campaignId: string,
    readonly revision: number,
    readonly directoryRevision: number,
  ) {}

  records(): Promise<StoredRecord[]> {
    return this.run(readRecords(this.client, this.campaignId));
  }

  entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]> {
    return this.run(this.client.$queryRaw<StoredEntry[]>(selectEntries(this.campaignId, filter, limit)));
  }

  write(writes: RecordWrites): Promise<void> {
    return this.run(writeRecords(this.client, this.campaignId, writes));
  }

  async append(...entries: StoredEntry[]): Promise<void> {
    for (const batch of inBatches(entries)) {
      const inserted = await this.run(this.client.$executeRaw(insertEntries(this.campaignId, batch)));
      if (inserted < batch.length) throw new DuplicateCause('The ledger already holds that cause.');
    }
  }

  async setUndone(groups: number[], undone: boolean): Promise<void> {
    const where = { campaignId: this.campaignId, group: { in: groups } };
    await this.run(this.client.entry.updateMany({ where, data: { undone } }));
  }

  async eraseEntries(userId?: string, from = 0): Promise<void> {
    this.hasErased = true;
    await this.run(this.client.$executeRaw(deleteGroups(this.campaignId, userId, from, HIGHEST_SEQ)));
    await this.run(this.client.upload.deleteMany({ where: { campaignId: this.campaignId, userId } }));
  }

  pictures(): Promise<PictureInfo[]> {
    return this.run(
      this.client.picture.findMany({
        where: { campaignId: this.campaignId },
        select: { id: true, size: true, storedAt: true },
        orderBy: { storedAt: 'asc' },
      }),
    );
  }

  async picture(id: string): Promise<Uint8Array | undefined> {
    const where = { campaignId: this.campaignId, id };
    return (await this.run(this.client.picture.findFirst({ where, select: { bytes: true } })))?.bytes;
  }

  async putPicture(id: string, bytes: Uint8Array, storedAt: number): Promise<void> {
    const key = { campaignId: this.campaignId, id };
    await this.run(this.client.picture.deleteMany({ where: key }));
    const data = { ...key, size: bytes.length, storedAt, bytes: new Uint8Array(bytes) };
    await this.run(this.client.picture.createMany({ data }));
  }

  async deletePictures(ids: string[]): Promise<void> {
    for (const batch of inBatches(ids)) {
      this.hasErased = true;
      await this.run(
        this.client.picture.deleteMany({ where: { campaignId: this.campaignId, id: { in: batch } } }),
      );
    }
  }

  /** After a failed statement, Postgres turns COMMIT into a rollback and reports success. */
  throwIfAnyStatementFailed(): void {
    if (this.failure) throw this.failure.error;
  }

  private async run<T>(statement: Promise<T>): Promise<T> {
    try {
      return await statement;
    } catch (error) {
      this.failure ??= { error: asStoreError(error) };
      throw this.failure.error;
    }
  }
}
