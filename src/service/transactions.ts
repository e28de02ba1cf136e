import { CONTENT } from '../content/index.js';
import type { RollDie } from '../rules/dice/index.js';
import type { Answers } from '../rules/model/question.js';
import {
  serverOf,
  NoSuchCampaign,
  StoreUnavailable,
  type Campaign,
  type CampaignReader,
  type CampaignTransaction,
  type Directory,
  type Store,
} from '../store/store.js';
import { CampaignQueue } from './campaign-queue.js';
import { Directories, type Where } from './campaigns/directories.js';
import type { Clock } from './clock.js';
import { Commit, type Staged } from './commit.js';
import { ActionContext } from './context.js';
import { noticesFor } from './delivery/notices.js';
import { Riders } from './delivery/riders.js';
import { newId } from './ids.js';
import { withDelays, type Attempt } from './put-off.js';
import type { SetAside } from './records.js';
import { ServerQuota } from './server-quota.js';
import { setAside } from './set-aside.js';
import { SnapshotCache } from './snapshot-cache.js';
import type { Snapshot } from './snapshot.js';
import { CLOCK, type Standing } from './standing.js';

type Work<T> = (snapshot: Snapshot, transaction: CampaignTransaction) => Staged<T> | Promise<Staged<T>>;

interface Parts {
  store: Store;
  clock: Clock;
  rollDie: RollDie;
  onDeadline: (dueAt: number) => void;
  onSetAside: (campaignId: string, record: SetAside) => void;
}

/** Rolls back a transaction that has nothing to write, or not yet, which spares a durable commit. */
class RollBack extends Error {}

class FoundUnreadable extends Error {
  constructor(readonly campaignId: string) {
    super();
  }
}

/** Gives work the snapshot of the right campaign, and commits what the work changes. */
export class Transactions {
  readonly directories: Directories;
  readonly quota: ServerQuota;
  readonly riders = new Riders();
  readonly #snapshots: SnapshotCache;
  readonly #queue = new CampaignQueue();
  /** Set only while a piece of work starts, which is when it makes its game. */
  #attempt: Attempt | undefined;

  constructor(readonly parts: Parts) {
    this.directories = new Directories(parts.store);
    this.quota = new ServerQuota(parts.store);
    this.#snapshots = new SnapshotCache(parts.store);
  }

  contextFor(snapshot: Snapshot, standing: Standing = CLOCK, answers: Answers = {}): ActionContext {
    const { userId, isGm, isManager, channelId, partyId } = standing;
    const { campaignId } = snapshot;
    const pictures = {
      guildId: serverOf(campaignId),
      read: (id: string) => this.parts.store.read(campaignId, (reader) => reader.picture(id)),
    };
    const game = new ActionContext(
      snapshot,
      snapshot.records(),
      {
        userId,
        isGm,
        isManager,
        channelId,
        partyId,
        answers,
        group: snapshot.revision + 1,
        now: this.parts.clock.now(),
        content: CONTENT,
        rollDie: this.#attempt?.rollDie ?? this.parts.rollDie,
        putOff: this.#attempt?.putOff,
        newId,
      },
      pictures,
    );
    for (const rider of this.riders.of(campaignId)) rider(game);
    return game;
  }

  /** `work` may run more than once, and only its last run counts. @throws NoSuchCampaign */
  write<T>(where: Where, work: Work<T>): Promise<T> {
    return this.#mending(() =>
      this.#write(where, (snapshot, transaction) =>
        whileReadable(snapshot, () => work(snapshot, transaction)),
      ),
    );
  }

  read<T>(where: Where, work: (snapshot: Snapshot, reader: CampaignReader) => T | Promise<T>): Promise<T> {
    return this.#mending(() =>
      this.directories.within(where, async (campaign, check) => {
        await this.#snapshots.load(campaign);
        return withDelays(this.parts.rollDie, (attempt) =>
          this.parts.store.read(campaign.id, async (reader) => {
            check(reader);
            const snapshot = await this.#snapshots.at(campaign, reader.revision, reader);
            return whileReadable(snapshot, () => this.#start(attempt, () => work(snapshot, reader)));
          }),
        );
      }),
    );
  }

  /** Commits through the default campaign, whose `game` can store that the change has yet to be shown. */
  editDirectory<T>(guildId: string, edit: (directory: Directory, game: ActionContext) => T): Promise<T> {
    return this.write({ campaignId: guildId }, async (snapshot, transaction) => {
      const game = this.contextFor(snapshot);
      const result = await transaction.editDirectory(game.now, (directory) => edit(directory, game));
      return { game, result, mustCommit: true };
    }).finally(() => {
      this.directories.forget(guildId);
    });
  }

  /** As this process last saw it, usually without a query. */
  lastSeen(where: Where): Promise<Snapshot> {
    return this.directories.within(
      where,
      async (campaign) =>
        this.#snapshots.lastSeen(campaign.id)?.in(campaign) ?? this.read(where, (snapshot) => snapshot),
    );
  }

  /** Stores now whatever is waiting for the campaign's next commit. */
  async flush(campaignId: string): Promise<void> {
    const waiting = this.riders.of(campaignId);
    if (!waiting.length) return;
    await this.write({ campaignId }, (snapshot) => ({ game: this.contextFor(snapshot), result: null })).catch(
      (error: unknown) => {
        if (!(error instanceof NoSuchCampaign)) throw error;
        this.riders.drop(campaignId, waiting);
      },
    );
  }

  async deleteGuild(guildId: string): Promise<void> {
    const { campaigns } = await this.directories.current(guildId);
    await this.#queue.run(guildId, async () => {
      await this.parts.store.deleteGuild(guildId);
      this.directories.forget(guildId);
      for (const { id } of campaigns) this.#snapshots.forget(id);
    });
  }

  /** For a campaign that the directory does not list. */
  deleteHidden(campaignId: string): Promise<void> {
    this.#snapshots.forget(campaignId);
    return this.parts.store.deleteHidden({ campaignId });
  }

  #start<T>(attempt: Attempt, work: () => T): T {
    this.#attempt = attempt;
    try {
      return work();
    } finally {
      this.#attempt = undefined;
    }
  }

  async #mending<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof FoundUnreadable)) throw error;
        await this.#setAside(error.campaignId);
      }
    }
  }

  async #setAside(campaignId: string): Promise<void> {
    const records = await this.#write({ campaignId }, (snapshot) => {
      const game = this.contextFor(snapshot);
      const { kept, removals } = setAside(game);
      noticesFor(game);
      return { game, removals, result: kept };
    });
    for (const record of records) this.parts.onSetAside(campaignId, record);
  }

  #write<T>(where: Where, work: Work<T>): Promise<T> {
    const { clock, onDeadline } = this.parts;
    return this.directories.within(where, (campaign, check) =>
      this.#queue.run(campaign.id, async () => {
        await this.#snapshots.load(campaign);
        const riders = this.riders.of(campaign.id);
        try {
          const commit = await withDelays(this.parts.rollDie, (attempt) =>
            this.#commit(campaign, check, (snapshot, transaction) =>
              this.#start(attempt, () => work(snapshot, transaction)),
            ),
          );
          if (!commit.isEmpty) this.#snapshots.keep(commit.snapshot);
          if (!commit.isEmpty || !commit.staged.ledger) this.riders.drop(campaign.id, riders);
          if (commit.dueAt < Infinity) onDeadline(commit.dueAt);
          return commit.staged.result;
        } catch (error) {
          if (error instanceof StoreUnavailable && error.mayHaveCommitted) onDeadline(clock.now());
          throw error;
        }
      }),
    );
  }

  /** Many changes are checked between two transactions, so that the database is free meanwhile. */
  async #commit<T>(
    campaign: Campaign,
    check: (reader: CampaignReader) => void,
    work: Work<T>,
  ): Promise<Commit<T>> {
    const attempt = async (checked?: Commit<T>): Promise<{ commit: Commit<T>; isPutOff: boolean }> => {
      let held: Commit<T> | undefined;
      try {
        return await this.parts.store.transact(campaign.id, async (transaction) => {
          check(transaction);
          const { revision } = transaction;
          let commit = checked;
          // If another process has committed in between, the work is done again.
          if (commit?.revision !== revision) {
            const before = await this.#snapshots.at(campaign, revision - 1, transaction);
            held = commit = new Commit(await work(before, transaction), revision);
            if (commit.isEmpty || (!checked && commit.isWorthPuttingOff)) throw new RollBack();
            commit.check();
          }
          await commit.write(transaction);
          return { commit, isPutOff: false };
        });
      } catch (error) {
        if (error instanceof RollBack && held) return { commit: held, isPutOff: !held.isEmpty };
        throw error;
      }
    };
    const { commit, isPutOff } = await attempt();
    if (!isPutOff) return commit;
    await commit.checkWithPauses();
    return (await attempt(commit)).commit;
  }
}

/** Work that met an unreadable record took it for absent, so neither its result nor its failure counts. */
async function whileReadable<T>(snapshot: Snapshot, work: () => T | Promise<T>): Promise<T> {
  const attempt = (async () => work())();
  await Promise.allSettled([attempt]);
  if (snapshot.unreadable.length) throw new FoundUnreadable(snapshot.campaignId);
  return attempt;
}
