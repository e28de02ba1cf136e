import type { CampaignTransaction, RecordWrites, StoredEntry } from '../../store/store.js';
import { pacer } from '../../workers/pacer.js';
import type { ActionContext, Ledger } from '../state/context.js';
import { isDeliveryKind } from '../state/delivery-schemas.js';
import { keyOf, stampAfter, writeEntry } from '../ledger/entry.js';
import { requireRoomInBytes } from './campaign-quota.js';
import { changesIn, checkChange, type Change, type CheckedChange, type Snapshot } from '../state/snapshot.js';

/** What one transaction's work leaves to be written. */
export type Staged<T> = {
  game: ActionContext;
  result: T;
  /** Of records that no collection can see. */
  removals?: Change[];
  /** The work has written something other than records. */
  mustCommit?: true;
} & (
  | { ledger: Ledger; cause: string }
  | {
      ledger?: undefined;
      /** By `keyOf`, for records that keep their place in the history. */ stamps?: Map<string, number>;
    }
);

/** More records than a round of a full fight changes. */
const MANY_CHANGES = 60;

/** Checks what a piece of work has changed, and writes it. */
export class Commit<T> {
  /** As it stands once the changes have been checked. */
  snapshot: Snapshot;
  readonly #revision: number;
  readonly #changes: Change[];
  readonly #writes: RecordWrites = { created: [], updated: [], deleted: [] };
  #entry: StoredEntry | undefined;

  constructor(readonly staged: Staged<T>) {
    const { game, ledger, removals = [] } = staged;
    this.snapshot = game.snapshot;
    this.#revision = game.snapshot.revision + 1;
    this.#changes = [...removals, ...changesIn(game.records), ...(ledger?.rewind?.restamped ?? [])];
  }

  /** An action that did nothing gets no entry, even if messages are waiting to be marked as sent. */
  get isEmpty(): boolean {
    const { game, ledger, mustCommit } = this.staged;
    const matters = ledger
      ? this.#changes.some(({ kind }) => !isDeliveryKind(kind))
      : this.#changes.length > 0;
    return !matters && !game.events.length && !mustCommit;
  }

  /** Whether it takes long to check, and could be written by a later transaction than its work's. */
  get isLarge(): boolean {
    const { ledger, mustCommit } = this.staged;
    return this.#changes.length > MANY_CHANGES && !mustCommit && !ledger?.erased;
  }

  /** The soonest deadline that it stores. */
  get dueAt(): number {
    const { created, updated } = this.#writes;
    return [...created, ...updated].reduce(
      (soonest, { dueAt }) => Math.min(soonest, dueAt ?? Infinity),
      Infinity,
    );
  }

  /** False if another process has committed since the work ran, which must then be done again. */
  belongsIn({ campaignId, revision }: CampaignTransaction): boolean {
    return campaignId === this.snapshot.campaignId && revision === this.#revision;
  }

  /** @throws Refusal */
  check(): this {
    if (!this.isEmpty) this.#apply(this.#changes.map((change) => this.#checked(change)));
    return this;
  }

  /** @throws Refusal */
  async checkWithPauses(): Promise<this> {
    const pause = pacer();
    const checked: CheckedChange[] = [];
    for (const change of this.#changes) {
      await pause();
      checked.push(this.#checked(change));
    }
    this.#apply(checked);
    await pause();
    return this;
  }

  async write(transaction: CampaignTransaction): Promise<this> {
    if (this.isEmpty) transaction.discard();
    if (this.#entry) await transaction.append(this.#entry);
    for (const { group, undone } of this.staged.ledger?.rewind?.flips ?? [])
      await transaction.setUndone([group], undone);
    await transaction.write(this.#writes);
    return this;
  }

  #checked(change: Change): CheckedChange {
    const { staged } = this;
    const stamp = staged.ledger
      ? stampAfter(change, this.#revision, staged.ledger)
      : (staged.stamps?.get(keyOf(change)) ?? 0);
    return checkChange(change, stamp);
  }

  #apply(changes: CheckedChange[]): void {
    const { staged } = this;
    this.snapshot = this.snapshot.after(changes, this.#revision);
    for (const { kind, id, before, write } of changes) {
      if (write) (before ? this.#writes.updated : this.#writes.created).push(write);
      else this.#writes.deleted.push({ kind, id });
    }
    if (!staged.ledger) return;
    if (staged.ledger.addsInBulk) requireRoomInBytes(staged.game, this.snapshot);
    this.#entry = writeEntry(staged.game, changes, staged.ledger, staged.cause);
  }
}
