import { CONTENT } from '../../content/index.js';
import type { RollDie } from '../../rules/dice/index.js';
import type { Answers } from '../../rules/model/question.js';
import {
  serverOf,
  NoSuchCampaign,
  StoreUnavailable,
  type CampaignReader,
  type CampaignTransaction,
  type Directory,
  type Store,
} from '../../store/store.js';
import { CampaignQueue } from './campaign-queue.js';
import { Directories, type Where } from './directories.js';
import type { Clock } from '../state/clock.js';
import { Commit, type Staged } from './commit.js';
import { ActionContext } from '../state/context.js';
import { noticesFor } from '../delivery/notices.js';
import { DeferredWrites, type DeferredWrite } from './deferred-writes.js';
import { newId } from '../state/ids.js';
import type { SetAside } from '../state/records.js';
import { Retry, withRetries, type Attempt } from './retries.js';
import { ServerQuota } from './server-quota.js';
import { setAside } from './set-aside.js';
import { SnapshotCache } from './snapshot-cache.js';
import type { Snapshot } from '../state/snapshot.js';
import { CLOCK, type Permissions } from '../state/permissions.js';

/** A campaign as one transaction finds it. */
interface Loaded {
  snapshot: Snapshot;
  /** A game to play on the snapshot, by default as the clock. */
  newGame: (permissions?: Permissions, answers?: Answers) => ActionContext;
}
export type Writing = Loaded & { transaction: CampaignTransaction };
type Reading = Loaded & { reader: CampaignReader };

type Work<T> = (campaign: Writing) => Staged<T> | Promise<Staged<T>>;

interface Parts {
  store: Store;
  clock: Clock;
  rollDie: RollDie;
  onDeadline: (dueAt: number) => void;
  onSetAside: (campaignId: string, record: SetAside) => void;
}

/** Gives work the snapshot of the right campaign, and commits what the work changes. */
export class Transactions {
  readonly directories: Directories;
  readonly quota: ServerQuota;
  readonly deferred = new DeferredWrites();
  readonly #snapshots: SnapshotCache;
  readonly #queue = new CampaignQueue();

  constructor(readonly parts: Parts) {
    this.directories = new Directories(parts.store);
    this.quota = new ServerQuota(parts.store);
    this.#snapshots = new SnapshotCache(parts.store);
  }

  /** Waits for the campaign's earlier work. `work` may run more than once, and only its last run counts. @throws NoSuchCampaign */
  async write<T>(where: Where, work: Work<T>): Promise<T> {
    const { campaign } = await this.directories.find(where);
    return this.#queue.run(campaign.id, () =>
      this.#write(where, (loaded) => this.#ifReadable(loaded.snapshot, () => work(loaded))),
    );
  }

  /** Every change to a game goes through here. */
  #write<T>(where: Where, work: Work<T>): Promise<T> {
    const { store, clock, rollDie, onDeadline } = this.parts;
    let checked: Commit<T> | undefined;
    // Those that come later may have missed the game that is committed, so they wait for the next.
    let deferred: readonly DeferredWrite[] | undefined;

    return withRetries(rollDie, async (attempt) => {
      // 1. Find the campaign. Its records are cached before the lock, where reading them holds nobody up.
      const found = await this.directories.find(where);
      const { campaign, directoryRevision } = found;
      deferred ??= this.deferred.of(campaign.id);
      try {
        await this.#snapshots.load(campaign);
        // 2. Lock it, unless the server's campaigns have changed. That gives it its next revision.
        const commit = await store.transact(
          campaign.id,
          async (transaction) => {
            if (checked?.belongsIn(transaction)) return checked.write(transaction);

            // 3. Load its records, unless the cached ones are the latest.
            const snapshot = await this.#snapshots.at(campaign, transaction.revision - 1, transaction);

            // 4. Run the work, which edits copies of them.
            const commit = new Commit(await work({ ...this.#loaded(snapshot, attempt), transaction }));

            // 5. Check the changes and commit them. Many are checked outside the lock, and written by the retry.
            if (commit.isLarge && !checked)
              throw new Retry(async () => (checked = await commit.checkWithPauses()));
            return commit.check().write(transaction);
          },
          directoryRevision,
        );

        if (!commit.isEmpty) this.#snapshots.keep(commit.snapshot);
        if (!commit.isEmpty || !commit.staged.ledger) this.deferred.drop(campaign.id, deferred);
        if (commit.dueAt < Infinity) onDeadline(commit.dueAt);
        return commit.staged.result;
      } catch (error) {
        if (error instanceof NoSuchCampaign) await found.retryIfOutdated();
        if (error instanceof StoreUnavailable && error.mayHaveCommitted) onDeadline(clock.now());
        throw error;
      }
    });
  }

  /** As `write`, with no lock and no commit. @throws NoSuchCampaign */
  read<T>(where: Where, work: (campaign: Reading) => T | Promise<T>): Promise<T> {
    return withRetries(this.parts.rollDie, async (attempt) => {
      const found = await this.directories.find(where);
      const { campaign, directoryRevision } = found;
      try {
        await this.#snapshots.load(campaign);
        return await this.parts.store.read(
          campaign.id,
          async (reader) => {
            const snapshot = await this.#snapshots.at(campaign, reader.revision, reader);
            return this.#ifReadable(snapshot, () => work({ ...this.#loaded(snapshot, attempt), reader }));
          },
          directoryRevision,
        );
      } catch (error) {
        if (error instanceof NoSuchCampaign) await found.retryIfOutdated();
        throw error;
      }
    });
  }

  /** Commits through the default campaign, whose `game` can store that the change has yet to be shown. */
  editDirectory<T>(guildId: string, edit: (directory: Directory, game: ActionContext) => T): Promise<T> {
    return this.write({ campaignId: guildId }, async ({ newGame, transaction }) => {
      const game = newGame();
      const result = await transaction.editDirectory(game.now, (directory) => edit(directory, game));
      return { game, result, mustCommit: true };
    }).finally(() => {
      this.directories.forget(guildId);
    });
  }

  /** As this process last saw it, usually without a query. */
  async lastSeen(where: Where): Promise<Snapshot> {
    const { campaign } = await this.directories.find(where);
    return (
      this.#snapshots.lastSeen(campaign.id)?.in(campaign) ?? this.read(where, ({ snapshot }) => snapshot)
    );
  }

  /** Stores now whatever is waiting for the campaign's next commit. */
  async flush(campaignId: string): Promise<void> {
    const waiting = this.deferred.of(campaignId);
    if (!waiting.length) return;
    await this.write({ campaignId }, ({ newGame }) => ({ game: newGame(), result: null })).catch(
      (error: unknown) => {
        if (!(error instanceof NoSuchCampaign)) throw error;
        this.deferred.drop(campaignId, waiting);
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

  /** Work in a transaction calls its own `newGame`, which passes the `attempt`. */
  contextFor(
    snapshot: Snapshot,
    { userId, isGm, isManager, channelId, partyId }: Permissions = CLOCK,
    answers: Answers = {},
    attempt?: Attempt,
  ): ActionContext {
    const { store, clock, rollDie } = this.parts;
    const { campaignId } = snapshot;
    const circumstances = {
      ...{ userId, isGm, isManager, channelId, partyId, answers },
      ...{ group: snapshot.revision + 1, now: clock.now(), content: CONTENT, newId, rollDie, ...attempt },
    };
    const game = new ActionContext(snapshot, snapshot.records(), circumstances, {
      guildId: serverOf(campaignId),
      read: (id) => store.read(campaignId, (reader) => reader.picture(id)),
    });
    for (const write of this.deferred.of(campaignId)) write(game);
    return game;
  }

  #loaded(snapshot: Snapshot, attempt: Attempt): Loaded {
    return {
      snapshot,
      newGame: (permissions, answers) => this.contextFor(snapshot, permissions, answers, attempt),
    };
  }

  /** Work that met an unreadable record took it for absent, so neither its result nor its failure counts. */
  async #ifReadable<T>(snapshot: Snapshot, work: () => T | Promise<T>): Promise<T> {
    const outcome = (async () => work())();
    await Promise.allSettled([outcome]);
    if (snapshot.unreadable.length) throw new Retry(() => this.#setAside(snapshot.campaignId));
    return outcome;
  }

  /** Skips the queue, where the work that found the damage may hold the first place. */
  async #setAside(campaignId: string): Promise<void> {
    const records = await this.#write({ campaignId }, ({ newGame }) => {
      const game = newGame();
      const { kept, removals } = setAside(game);
      noticesFor(game);
      return { game, removals, result: kept };
    });
    for (const record of records) this.parts.onSetAside(campaignId, record);
  }
}
