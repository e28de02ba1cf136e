import { setTimeout as sleep } from 'node:timers/promises';
import type { Sql } from '@prisma/client/runtime/client';
import type { Logger } from 'pino';
import { SqlCampaignTransaction } from './campaign-transaction.js';
import type { TransactionClient } from './connection.js';
import { asItIs, type Database } from './database.js';
import { createServer, readDirectory } from './directory-rows.js';
import { faultError } from './failures.js';
import { sessionOf, type Session } from './session.js';
import { isDiskFull } from './soundness.js';
import {
  deleteGroups,
  deleteOldestEntries,
  deleteSome,
  raiseRevision,
  ROWS_PER_DELETE,
  selectEndOfBatch,
  selectDeadlines,
  selectGuilds,
  selectPlayedSince,
  selectRevision,
  type Deadline,
} from './statements.js';
import {
  NoSuchCampaign,
  serverOf,
  type Directory,
  type CampaignReader,
  type CampaignTransaction,
  type Membership,
  type Shards,
  type Store,
  type Uploads,
} from './store.js';
import { DATA_VERSION } from './upgrades.js';
import { uploadsIn } from './uploads.js';
import { bytesOf } from './usage.js';

/** SQLite's driver is synchronous, so nothing else runs between batches unless they pause. */
const PAUSE_BETWEEN_BATCHES_MS = 5;
/** A campaign may have several deadlines, so a page holds more rows than campaigns are wanted. */
const SPARE_DEADLINES = 100;

export class PrismaStore implements Store {
  readonly uploads: Uploads;
  onWrite: Store['onWrite'] = () => undefined;

  constructor(
    private readonly database: Database,
    private readonly logger: Logger,
  ) {
    this.uploads = uploadsIn(database);
  }

  get queueLength(): number {
    return this.database.queueLength;
  }

  async transact<T>(campaignId: string, work: (transaction: CampaignTransaction) => Promise<T>): Promise<T> {
    const { result, hasErased, bytes } = await this.database.writeSession(
      campaignId,
      (session) => lock(session, campaignId),
      async (transaction) => {
        const result = await work(transaction);
        transaction.throwIfAnyStatementFailed();
        return { result, hasErased: transaction.hasErased, bytes: transaction.bytesWritten };
      },
    );
    if (hasErased) await this.flushErased();
    this.onWrite(campaignId, bytes);
    return result;
  }

  read<T>(campaignId: string, work: (reader: CampaignReader) => Promise<T>): Promise<T> {
    return this.database.readSession(
      (session) => enter(session, campaignId, selectRevision(campaignId)),
      (reader) => work(reader),
    );
  }

  directory(guildId: string): Promise<Directory> {
    return this.database.readSession((session) => readDirectory(session, guildId), asItIs);
  }

  async draftCampaign(id: string, revision: number, now: number): Promise<void> {
    const guildId = serverOf(id);
    await this.change(async (client) => {
      await createServer(sessionOf(client), guildId);
      await client.campaign.createMany({
        data: { id, guildId, revision, dataVersion: DATA_VERSION, hiddenAt: now },
      });
    });
  }

  async deleteHidden(which: { by: number } | { campaignId: string } | { guildId: string }): Promise<void> {
    const where =
      'by' in which
        ? { hiddenAt: { lte: which.by } }
        : { ...('guildId' in which ? which : { id: which.campaignId }), hiddenAt: { not: null } };
    const hidden = await this.database.patiently(({ client }) => client.campaign.findMany({ where }));
    for (const { id } of hidden) {
      await this.empty(id);
      await this.change((client) => client.campaign.deleteMany({ where: { id } }));
      await this.flushErased();
    }
  }

  async eraseHistory(campaignId: string, userId?: string): Promise<number> {
    for (let from = 0; ;) {
      const before = await this.changeIn(campaignId, async (session) => {
        const [next] = await session.select<{ seq: number }>(selectEndOfBatch(campaignId, from));
        if (next) await session.execute(deleteGroups(campaignId, userId, from, next.seq));
        return next?.seq;
      });
      if (before === undefined) return from;
      from = before;
      await sleep(PAUSE_BETWEEN_BATCHES_MS);
    }
  }

  /** Walks each index from its start, so the cost follows `limit` and not the number of campaigns. */
  async deadlines(shards: Shards, limit: number): Promise<Deadline[]> {
    const found: Deadline[] = [];
    const pageSize = limit + SPARE_DEADLINES;
    for (const table of ['Record', 'Character'] as const) {
      const campaigns = new Set<string>();
      let page: Deadline[] = [];
      do {
        page = await this.select<Deadline>(selectDeadlines(table, shards, page.at(-1), pageSize));
        for (const { campaignId } of page) campaigns.add(campaignId);
        found.push(...page);
      } while (page.length === pageSize && campaigns.size < limit);
    }
    const earliest = new Map<string, Deadline>();
    for (const deadline of found.sort((a, b) => a.dueAt - b.dueAt)) {
      if (!earliest.has(deadline.campaignId)) earliest.set(deadline.campaignId, deadline);
    }
    return [...earliest.values()].slice(0, limit);
  }

  guilds(shards: Shards): Promise<({ id: string } & Membership)[]> {
    return this.select(selectGuilds(shards));
  }

  async setMembership(id: string, data: Partial<Membership>): Promise<boolean> {
    return (await this.change((client) => client.guild.updateMany({ where: { id }, data }))).count > 0;
  }

  async playedSince(guildId: string, time: number): Promise<boolean> {
    return (await this.select(selectPlayedSince(guildId, time))).length > 0;
  }

  async deleteGuild(guildId: string): Promise<void> {
    // The records go in one step, so that a server which returns after a kill finds none half gone.
    for (const { id } of (await this.directory(guildId)).campaigns) await this.eraseHistory(id);
    await this.change((client) => client.guild.deleteMany({ where: { id: guildId } }));
    await this.flushErased();
  }

  bytesOf(campaignId: string): AsyncIterable<number> {
    return bytesOf(this.database, campaignId);
  }

  async deleteActions(campaignId: string, groups: number[]): Promise<void> {
    await this.change((client) => client.entry.deleteMany({ where: { campaignId, group: { in: groups } } }));
  }

  async pruneEntries(olderThan: number): Promise<void> {
    while (this.database.isOpen) {
      const deleted = await this.change((client) => client.$executeRaw(deleteOldestEntries(olderThan)));
      if (deleted < ROWS_PER_DELETE) return this.flushErased();
      await sleep(PAUSE_BETWEEN_BATCHES_MS);
    }
  }

  async pendingRecords(kind: string): Promise<string[]> {
    const where = { kind, dueAt: { gte: 0 } };
    const rows = await this.database.patiently(({ client }) =>
      client.record.findMany({ where, select: { data: true } }),
    );
    return rows.map(({ data }) => data);
  }

  async ping(): Promise<void> {
    const { location } = this.database;
    const fault = this.database.fault ?? ((await isDiskFull(location)) && 'full');
    if (fault) throw faultError(fault, location);
    await this.database.once(({ client }) => client.$queryRaw`SELECT 1 FROM "Guild" LIMIT 1`);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private select<Row>(statement: Sql): Promise<Row[]> {
    return this.database.patiently(({ client }) => client.$queryRaw<Row[]>(statement));
  }

  private change<T>(statement: (client: TransactionClient) => Promise<T>): Promise<T> {
    return this.database.write(statement, asItIs);
  }

  private changeIn<T>(campaignId: string, statements: (session: Session) => Promise<T>): Promise<T> {
    return this.database.writeSession(campaignId, statements, asItIs);
  }

  /** Takes the bulk out of a hidden campaign. One cascade through it all would stop every server. */
  private async empty(campaignId: string): Promise<void> {
    await this.eraseHistory(campaignId);
    for (const statement of deleteSome(campaignId)) {
      while (await this.changeIn(campaignId, (session) => session.execute(statement)))
        await sleep(PAUSE_BETWEEN_BATCHES_MS);
    }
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

async function lock(session: Session, campaignId: string): Promise<SqlCampaignTransaction> {
  const transaction = await enter(session, campaignId, raiseRevision(campaignId));
  if (transaction.revision > 0) return transaction;
  await createServer(session, campaignId);
  return enter(session, campaignId, raiseRevision(campaignId));
}

async function enter(
  session: Session,
  campaignId: string,
  revisionQuery: Sql,
): Promise<SqlCampaignTransaction> {
  const [row] =
    await session.select<Record<'revision' | 'dataVersion' | 'directoryRevision', number>>(revisionQuery);
  if (!row && campaignId !== serverOf(campaignId)) throw new NoSuchCampaign(campaignId);
  if (row && row.dataVersion > DATA_VERSION)
    throw new Error(`A newer version of Tomekeeper has upgraded campaign ${campaignId}.`);
  const { revision = 0, directoryRevision = 0 } = row ?? {};
  return new SqlCampaignTransaction(session, campaignId, revision, directoryRevision);
}
