import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { ROWS_PER_DELETE } from './batches.js';
import { lockCampaign, viewCampaign } from './campaign-transaction.js';
import type { TransactionClient } from './connection.js';
import type { Database } from './database.js';
import { createServer, readDirectory } from './directory-rows.js';
import { deleteGroups, eraseGroups } from './entry-rows.js';
import { faultError } from './failures.js';
import { findDeadlines } from './raw-sql.js';
import { isDiskFull } from './soundness.js';
import {
  serverOf,
  type CampaignReader,
  type CampaignTransaction,
  type Deadline,
  type Directory,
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

  async transact<T>(
    campaignId: string,
    work: (transaction: CampaignTransaction) => Promise<T>,
    directoryRevision?: number,
  ): Promise<T> {
    const { result, campaign } = await this.database.write(
      (prisma) => lockCampaign(prisma, { id: campaignId, directoryRevision }),
      async (campaign) => {
        const result = await work(campaign);
        campaign.throwIfAnyQueryFailed();
        return { result, campaign };
      },
      { keepIf: ({ campaign }) => !campaign.isDiscarded },
    );
    if (campaign.isDiscarded) return result;
    if (campaign.hasErased) await this.flushErased();
    this.onWrite(campaignId, campaign.bytesWritten);
    return result;
  }

  read<T>(
    campaignId: string,
    work: (reader: CampaignReader) => Promise<T>,
    directoryRevision?: number,
  ): Promise<T> {
    return this.database.snapshot(
      (prisma) => viewCampaign(prisma, { id: campaignId, directoryRevision }),
      (campaign) => work(campaign),
    );
  }

  directory(guildId: string): Promise<Directory> {
    return this.database.snapshot(
      (prisma) => readDirectory(prisma, guildId),
      (directory) => Promise.resolve(directory),
    );
  }

  async draftCampaign(id: string, revision: number, now: number): Promise<void> {
    const guildId = serverOf(id);
    await this.database.change(async (prisma) => {
      await createServer(prisma, guildId);
      await prisma.campaign.create({
        data: { id, guildId, revision, dataVersion: DATA_VERSION, hiddenAt: now },
      });
    });
  }

  async deleteHidden(which: { by: number } | { campaignId: string } | { guildId: string }): Promise<void> {
    const hidden =
      'by' in which
        ? { hiddenAt: { lte: which.by } }
        : { ...('guildId' in which ? which : { id: which.campaignId }), hiddenAt: { not: null } };
    for (const { id } of await this.database.query((prisma) => prisma.campaign.findMany({ where: hidden }))) {
      // One cascade through it all would stop every server. A character takes up to 300 rows with it.
      const where = { campaignId: id };
      await this.eraseHistory(id);
      await this.untilNoneIsLeft((prisma) => prisma.character.deleteMany({ where, limit: 2 }));
      await this.untilNoneIsLeft((prisma) => prisma.picture.deleteMany({ where, limit: 1 }));
      await this.untilNoneIsLeft((prisma) => prisma.spell.deleteMany({ where, limit: ROWS_PER_DELETE }));
      await this.untilNoneIsLeft((prisma) => prisma.record.deleteMany({ where, limit: ROWS_PER_DELETE }));
      await this.database.change((prisma) => prisma.campaign.deleteMany({ where: { id } }));
      await this.flushErased();
    }
  }

  async eraseHistory(campaignId: string, userId?: string): Promise<number> {
    for (let from = 0; ;) {
      const next = await this.database.change(async (prisma) => {
        const firstOfNextBatch = await prisma.entry.findFirst({
          where: { campaignId, seq: { gte: from } },
          select: { seq: true },
          orderBy: { seq: 'asc' },
          skip: ROWS_PER_DELETE,
        });
        if (firstOfNextBatch)
          await eraseGroups(prisma, campaignId, userId, { gte: from, lt: firstOfNextBatch.seq });
        return firstOfNextBatch;
      });
      if (!next) return from;
      from = next.seq;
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
        const wanted = { shards, after: page.at(-1), limit: pageSize };
        page = await this.database.query((prisma) => findDeadlines(prisma, table, wanted));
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

  async guilds({ ids, count }: Shards): Promise<({ id: string } & Membership)[]> {
    const guilds = await this.database.query((prisma) =>
      prisma.guild.findMany({ omit: { revision: true }, orderBy: { id: 'asc' } }),
    );
    // Discord's own formula for a server's shard.
    return guilds.filter(({ id }) => ids.includes(Number((BigInt(id) >> 22n) % BigInt(count))));
  }

  async setMembership(id: string, data: Partial<Membership>): Promise<boolean> {
    const { count } = await this.database.change((prisma) =>
      prisma.guild.updateMany({ where: { id }, data }),
    );
    return count > 0;
  }

  /** Reads only each campaign's last entry. */
  playedSince(guildId: string, time: number): Promise<boolean> {
    return this.database.query(async (prisma) => {
      for (const { id } of await prisma.campaign.findMany({ where: { guildId } })) {
        const last = await prisma.entry.findFirst({
          where: { campaignId: id, userId: { not: null } },
          select: { at: true },
          orderBy: { seq: 'desc' },
        });
        if (last && last.at >= time) return true;
      }
      return false;
    });
  }

  async deleteGuild(guildId: string): Promise<void> {
    // The records go in one step, so that a server which returns after a kill finds none half gone.
    for (const { id } of (await this.directory(guildId)).campaigns) await this.eraseHistory(id);
    await this.database.change((prisma) => prisma.guild.deleteMany({ where: { id: guildId } }));
    await this.flushErased();
  }

  bytesOf(campaignId: string): AsyncIterable<number> {
    return bytesOf(this.database, campaignId);
  }

  deleteActions(campaignId: string, groups: number[]): Promise<void> {
    return this.database.change((prisma) => deleteGroups(prisma, campaignId, groups));
  }

  async pruneEntries(olderThan: number): Promise<void> {
    const where = { at: { lt: olderThan } };
    await this.untilNoneIsLeft((prisma) => prisma.entry.deleteMany({ where, limit: ROWS_PER_DELETE }));
    if (this.database.isOpen) await this.flushErased();
  }

  async pendingRecords(kind: string): Promise<string[]> {
    const rows = await this.database.query((prisma) =>
      prisma.record.findMany({ where: { kind, dueAt: { gte: 0 } }, select: { data: true } }),
    );
    return rows.map(({ data }) => data);
  }

  async ping(): Promise<void> {
    const { location } = this.database;
    const fault = this.database.fault ?? ((await isDiskFull(location)) && 'full');
    if (fault) throw faultError(fault, location);
    await this.database.once(({ client }) => client.guild.findFirst());
  }

  close(): Promise<void> {
    return this.database.close();
  }

  /** Each batch is a transaction of its own, so that play goes on between them. */
  private async untilNoneIsLeft(
    deleteBatch: (prisma: TransactionClient) => Promise<{ count: number }>,
  ): Promise<void> {
    while (this.database.isOpen && (await this.database.change(deleteBatch)).count)
      await sleep(PAUSE_BETWEEN_BATCHES_MS);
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
