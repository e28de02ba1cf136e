import type { TransactionClient } from './connection.js';
import { asStoreError } from './failures.js';
import {
  deleteGroupsOfUser,
  deleteRecords,
  inBatches,
  insertEntry,
  putRecords,
  selectEntries,
} from './statements.js';
import {
  DuplicateCause,
  type EntryFilter,
  type GuildTransaction,
  type RecordWrites,
  type StoredEntry,
  type StoredRecord,
} from './store.js';

/** One server's rows, within an open transaction. */
export class PrismaGuildTransaction implements GuildTransaction {
  hasErased = false;
  private failure: { error: unknown } | undefined;

  constructor(
    private readonly client: TransactionClient,
    readonly campaignId: string,
    readonly revision: number,
  ) {}

  records(): Promise<StoredRecord[]> {
    return this.run(
      this.client.record.findMany({
        where: { guildId: this.campaignId },
        omit: { guildId: true },
        orderBy: [{ kind: 'asc' }, { id: 'asc' }],
      }),
    );
  }

  entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]> {
    return this.run(this.client.$queryRaw<StoredEntry[]>(selectEntries(this.campaignId, filter, limit)));
  }

  async write({ created, updated, deleted }: RecordWrites): Promise<void> {
    for (const keys of inBatches(deleted)) {
      await this.run(this.client.$executeRaw(deleteRecords(this.campaignId, keys)));
    }
    for (const records of inBatches([...created, ...updated])) {
      await this.run(this.client.$executeRaw(putRecords(this.campaignId, records)));
    }
  }

  async append(entry: StoredEntry): Promise<void> {
    const inserted = await this.run(this.client.$executeRaw(insertEntry(this.campaignId, entry)));
    if (inserted === 0) throw new DuplicateCause(`The ledger already holds ${entry.cause}.`);
  }

  async setUndone(groups: number[], undone: boolean): Promise<void> {
    const where = { guildId: this.campaignId, group: { in: groups } };
    await this.run(this.client.entry.updateMany({ where, data: { undone } }));
  }

  async eraseEntries(userId?: string): Promise<void> {
    this.hasErased = true;
    if (userId === undefined)
      await this.run(this.client.entry.deleteMany({ where: { guildId: this.campaignId } }));
    else await this.run(this.client.$executeRaw(deleteGroupsOfUser(this.campaignId, userId)));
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
