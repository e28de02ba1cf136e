import { CONTENT } from '../content/index.js';
import type { RollDie } from '../rules/dice/index.js';
import type { Answers } from '../rules/model/question.js';
import {
  serverOf,
  NoSuchCampaign,
  StoreUnavailable,
  type CampaignReader,
  type CampaignTransaction,
  type Directory,
  type Store,
} from '../store/store.js';
import { CampaignQueue } from './campaign-queue.js';
import { Directories, type Where } from './campaigns/directories.js';
import type { Clock } from './clock.js';
import { ActionContext, type Ledger } from './context.js';
import { noticesFor } from './delivery/notices.js';
import { Riders } from './delivery/riders.js';
import { isDeliveryKind } from './delivery/schemas.js';
import { stampAfter, writeEntry } from './history/entry.js';
import { newId } from './ids.js';
import type { SetAside } from './records.js';
import { setAside } from './set-aside.js';
import { SnapshotCache } from './snapshot-cache.js';
import { changesIn, type Change, type Snapshot } from './snapshot.js';
import { CLOCK, type Standing } from './standing.js';

/** What one transaction's work leaves to be written. */
export type Staged<T> = {
  game: ActionContext;
  result: T;
  /** Of records that no collection can see. */
  removals?: Change[];
  /** The work has written something other than records. */
  mustCommit?: true;
} & ({ ledger: Ledger; cause: string; title: string } | { ledger?: undefined });

type Work<T> = (snapshot: Snapshot, transaction: CampaignTransaction) => Staged<T> | Promise<Staged<T>>;

interface Parts {
  store: Store;
  clock: Clock;
  rollDie: RollDie;
  onDeadline: (dueAt: number) => void;
  onSetAside: (campaignId: string, record: SetAside) => void;
}

/** Rolls back a transaction that turned out to have nothing to write, which spares a durable commit. */
class NothingToWrite extends Error {}

class FoundUnreadable extends Error {
  constructor(readonly campaignId: string) {
    super();
  }
}

/** Gives work the snapshot of the right campaign, and commits what the work changes. */
export class Transactions {
  readonly directories: Directories;
  readonly riders = new Riders();
  readonly #snapshots = new SnapshotCache();
  readonly #queue = new CampaignQueue();

  constructor(readonly parts: Parts) {
    this.directories = new Directories(parts.store);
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
        ...{ userId, isGm, isManager, channelId, partyId, answers },
        group: snapshot.revision + 1,
        now: this.parts.clock.now(),
        content: CONTENT,
        rollDie: this.parts.rollDie,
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
      this.directories.within(where, (campaign, check) =>
        this.parts.store.read(campaign.id, async (reader) => {
          check(reader);
          const snapshot = await this.#snapshots.at(campaign, reader.revision, reader);
          return whileReadable(snapshot, () => work(snapshot, reader));
        }),
      ),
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
    const { store, clock, onDeadline } = this.parts;
    return this.directories.within(where, (campaign, check) =>
      this.#queue.run(campaign.id, async () => {
        const riders = this.riders.of(campaign.id);
        let unwritten: Staged<T> | undefined;
        try {
          const { result, snapshot, dueAt } = await store.transact(campaign.id, async (transaction) => {
            check(transaction);
            const before = await this.#snapshots.at(campaign, transaction.revision - 1, transaction);
            const staged = await work(before, transaction);
            unwritten = staged;
            return { result: staged.result, ...(await commit(staged, transaction)) };
          });
          this.#snapshots.keep(snapshot);
          this.riders.drop(campaign.id, riders);
          if (dueAt < Infinity) onDeadline(dueAt);
          return result;
        } catch (error) {
          if (error instanceof NothingToWrite && unwritten) {
            if (!unwritten.ledger) this.riders.drop(campaign.id, riders);
            return unwritten.result;
          }
          if (error instanceof StoreUnavailable && error.mayHaveCommitted) onDeadline(clock.now());
          throw error;
        }
      }),
    );
  }
}

/** Work that met an unreadable record took it for absent, so neither its result nor its failure counts. */
async function whileReadable<T>(snapshot: Snapshot, work: () => T | Promise<T>): Promise<T> {
  const attempt = (async () => work())();
  await Promise.allSettled([attempt]);
  if (snapshot.unreadable.length) throw new FoundUnreadable(snapshot.campaignId);
  return attempt;
}

async function commit<T>(
  staged: Staged<T>,
  transaction: CampaignTransaction,
): Promise<{ snapshot: Snapshot; dueAt: number }> {
  const { game, ledger, removals = [] } = staged;
  const { revision } = transaction;
  const changes = [...removals, ...changesIn(game.records), ...(ledger?.rewind?.restamped ?? [])];
  // An action that did nothing gets no entry, whatever rides along with it.
  const matters = ledger ? changes.some(({ kind }) => !isDeliveryKind(kind)) : changes.length > 0;
  if (!matters && !game.events.length && !staged.mustCommit) throw new NothingToWrite();
  const { writes, snapshot } = game.snapshot.after(changes, revision, (change) =>
    ledger ? stampAfter(change, revision, ledger) : 0,
  );
  if (staged.ledger) await transaction.append(writeEntry(game, changes, staged.ledger, staged));
  await transaction.write(writes);
  return {
    snapshot,
    dueAt: [...writes.created, ...writes.updated].reduce(
      (soonest, { dueAt }) => Math.min(soonest, dueAt ?? Infinity),
      Infinity,
    ),
  };
}
