import { setTimeout as sleep } from 'node:timers/promises';
import type { Sql } from '@prisma/client/runtime/client';
import type { Logger } from 'pino';
import type { TransactionClient } from './connection.js';
import type { Database } from './database.js';
import { PrismaGuildTransaction } from './guild-transaction.js';
import {
  deleteOldestEntries,
  raiseRevision,
  ROWS_PER_STATEMENT,
  selectDeadlines,
  selectGuilds,
  selectRevision,
  type Deadline,
} from './statements.js';
import type { GuildReader, GuildTransaction, Shards, Store } from './store.js';

const PAUSE_BETWEEN_PRUNES_MS = 10;
/** A server may have several deadlines, so a page holds more rows than servers are wanted. */
const SPARE_DEADLINES = 100;

export class PrismaStore implements Store {
  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
  ) {}

  async transact<T>(guildId: string, work: (transaction: GuildTransaction) => Promise<T>): Promise<T> {
    const { result, hasErased } = await this.database.write(
      (client) => enter(client, guildId, raiseRevision(guildId)),
      async (transaction) => {
        const result = await work(transaction);
        transaction.throwIfAnyStatementFailed();
        return { result, hasErased: transaction.hasErased };
      },
    );
    if (hasErased) await this.flushErased();
    return result;
  }

  read<T>(guildId: string, work: (reader: GuildReader) => Promise<T>): Promise<T> {
    return this.database.snapshot(
      (client) => enter(client, guildId, selectRevision(guildId)),
      (reader) => work(reader),
    );
  }

  /** Walks the index from its start, so the cost follows `limit` and not the number of servers. */
  async deadlines(shards: Shards, limit: number): Promise<Deadline[]> {
    const earliest = new Map<string, Deadline>();
    const pageSize = limit + SPARE_DEADLINES;
    let page: Deadline[] = [];
    do {
      page = await this.select<Deadline>(selectDeadlines(shards, page.at(-1), pageSize));
      for (const deadline of page) {
        if (!earliest.has(deadline.campaignId)) earliest.set(deadline.campaignId, deadline);
      }
    } while (page.length === pageSize && earliest.size < limit);
    return [...earliest.values()].slice(0, limit);
  }

  guilds(shards: Shards): Promise<{ id: string; removedAt: number | null }[]> {
    return this.select(selectGuilds(shards));
  }

  async setRemovedAt(guildId: string, removedAt: number | null): Promise<void> {
    await this.change((client) => client.guild.updateMany({ where: { id: guildId }, data: { removedAt } }));
  }

  async deleteGuild(guildId: string): Promise<void> {
    await this.change((client) => client.guild.deleteMany({ where: { id: guildId } }));
    await this.flushErased();
  }

  async pruneEntries(olderThan: number): Promise<void> {
    while (this.database.isOpen) {
      const deleted = await this.change((client) => client.$executeRaw(deleteOldestEntries(olderThan)));
      if (deleted < ROWS_PER_STATEMENT) return this.flushErased();
      await sleep(PAUSE_BETWEEN_PRUNES_MS);
    }
  }

  async ping(): Promise<void> {
    await this.database.once(({ client }) => client.$queryRaw`SELECT 1 FROM "Guild" LIMIT 1`);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private select<Row>(statement: Sql): Promise<Row[]> {
    return this.database.patiently(({ client }) => client.$queryRaw<Row[]>(statement));
  }

  private change<T>(statement: (client: TransactionClient) => Promise<T>): Promise<T> {
    return this.database.write(statement, (result) => Promise.resolve(result));
  }

  /** The deletion has been committed, so a failure here must not be reported as its failure. */
  private async flushErased(): Promise<void> {
    try {
      await this.database.once((connection) => connection.flushErased());
    } catch (error) {
      this.logger.warn({ err: error }, 'Erased data stays in the write-ahead log until the next pruning');
    }
  }
}

async function enter(
  client: TransactionClient,
  guildId: string,
  revisionQuery: Sql,
): Promise<PrismaGuildTransaction> {
  const [guild] = await client.$queryRaw<{ revision: number }[]>(revisionQuery);
  return new PrismaGuildTransaction(client, guildId, guild?.revision ?? 0);
}
