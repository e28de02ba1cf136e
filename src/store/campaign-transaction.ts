import { empty, join, sqltag as sql } from '@prisma/client/runtime/client';
import { readDirectory, writeDirectory } from './directory-rows.js';
import { asStoreError } from './failures.js';
import { readRecordPage, readRecords, writeRecords } from './record-rows.js';
import type { Session } from './session.js';
import {
  deleteGroups,
  ENTRY_SIZE_COLUMNS,
  inBatches,
  insertEntries,
  insertRows,
  markUndone,
  selectEntries,
} from './statements.js';
import {
  DuplicateCause,
  serverOf,
  type Directory,
  type EntryFilter,
  type EntrySize,
  type CampaignTransaction,
  type PictureInfo,
  type RecordCursor,
  type RecordPage,
  type RecordWrites,
  type StoredEntry,
  type StoredRecord,
} from './store.js';

const HIGHEST_SEQ = 2 ** 31 - 1;

/** One campaign's rows, within an open transaction. */
export class SqlCampaignTransaction implements CampaignTransaction {
  hasErased = false;
  bytesWritten = 0;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly session: Session,
    readonly campaignId: string,
    readonly revision: number,
    readonly directoryRevision: number,
  ) {}

  records(): Promise<StoredRecord[]> {
    return this.run(readRecords(this.session, this.campaignId));
  }

  recordPage(cursor?: RecordCursor): Promise<RecordPage> {
    return this.run(readRecordPage(this.session, this.campaignId, cursor));
  }

  async entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]> {
    const rows = await this.run(
      this.session.select<Omit<StoredEntry, 'undone'> & { undone: boolean | number }>(
        selectEntries(this.campaignId, filter, limit),
      ),
    );
    return rows.map((row) => ({ ...row, undone: Boolean(row.undone) }));
  }

  entrySizes(filter: EntryFilter, limit: number): Promise<EntrySize[]> {
    return this.run(this.session.select(selectEntries(this.campaignId, filter, limit, ENTRY_SIZE_COLUMNS)));
  }

  write(writes: RecordWrites): Promise<void> {
    return this.run(writeRecords(this.session, this.campaignId, writes));
  }

  async append(...entries: StoredEntry[]): Promise<void> {
    for (const { body } of entries) this.bytesWritten += body.length;
    for (const batch of inBatches(entries)) {
      const inserted = await this.run(this.session.execute(insertEntries(this.campaignId, batch)));
      if (inserted < batch.length) throw new DuplicateCause('The ledger already holds that cause.');
    }
  }

  async replaceEntries(entries: StoredEntry[]): Promise<void> {
    for (const { seq, channelId, mentions, body } of entries) {
      await this.run(
        this.session
          .execute(sql`UPDATE "Entry" SET "channelId" = ${channelId}, "mentions" = ${mentions}, "body" = ${body}
          WHERE "campaignId" = ${this.campaignId} AND "seq" = ${seq}`),
      );
    }
  }

  async setUndone(groups: number[], undone: boolean): Promise<void> {
    await this.run(this.session.execute(markUndone(this.campaignId, groups, undone)));
  }

  async eraseEntries(userId?: string, from = 0): Promise<void> {
    this.hasErased = true;
    await this.run(this.session.execute(deleteGroups(this.campaignId, userId, from, HIGHEST_SEQ)));
    const ofUser = userId === undefined ? empty : sql`AND "userId" = ${userId}`;
    await this.run(
      this.session.execute(sql`DELETE FROM "Upload" WHERE "campaignId" = ${this.campaignId} ${ofUser}`),
    );
  }

  pictures(): Promise<PictureInfo[]> {
    return this.run(
      this.session.select(
        sql`SELECT "id", "size", "storedAt" FROM "Picture" WHERE "campaignId" = ${this.campaignId} ORDER BY "storedAt"`,
      ),
    );
  }

  async picture(id: string): Promise<Uint8Array | undefined> {
    const [row] = await this.run(
      this.session.select<{ bytes: Uint8Array }>(
        sql`SELECT "bytes" FROM "Picture" WHERE "campaignId" = ${this.campaignId} AND "id" = ${id}`,
      ),
    );
    return row && new Uint8Array(row.bytes);
  }

  async putPicture(id: string, bytes: Uint8Array, storedAt: number): Promise<void> {
    this.bytesWritten += bytes.length;
    const row = { campaignId: this.campaignId, id, size: bytes.length, storedAt, bytes: Buffer.from(bytes) };
    await this.run(this.session.execute(insertRows('Picture', [row], ['campaignId', 'id'])));
  }

  async deletePictures(ids: string[]): Promise<void> {
    for (const batch of inBatches(ids)) {
      this.hasErased = true;
      await this.run(
        this.session.execute(
          sql`DELETE FROM "Picture" WHERE "campaignId" = ${this.campaignId} AND "id" IN (${join(batch)})`,
        ),
      );
    }
  }

  async editDirectory<T>(now: number, edit: (directory: Directory) => T): Promise<T> {
    const directory = await this.run(readDirectory(this.session, serverOf(this.campaignId)));
    const result = edit(directory);
    await this.run(writeDirectory(this.session, directory, now));
    return result;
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
