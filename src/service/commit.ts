import type { CampaignTransaction, RecordWrites, StoredEntry } from '../store/store.js';
import { pacer } from '../workers/pacer.js';
import type { ActionContext, Ledger } from './context.js';
import { isDeliveryKind } from './delivery/schemas.js';
import { keyOf, stampAfter, writeEntry } from './history/entry.js';
import { requireRoomInBytes } from './quota.js';
import { changesIn, type Change, type Snapshot } from './snapshot.js';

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
  /** As it stands after the changes checked so far. */
  snapshot: Snapshot;
  readonly #changes: Change[];
  readonly #writes: RecordWrites = { created: [], updated: [], deleted: [] };
  #entry: StoredEntry | undefined;

  constructor(
    readonly staged: Staged<T>,
    readonly revision: number,
  ) {
    const { game, ledger, removals = [] } = staged;
    this.snapshot = game.snapshot;
    this.#changes = [...removals, ...changesIn(game.records), ...(ledger?.rewind?.restamped ?? [])];
  }

  /** An action that did nothing gets no entry, whatever rides along with it. */
  get isEmpty(): boolean {
    const { game, ledger, mustCommit } = this.staged;
    const matters = ledger
      ? this.#changes.some(({ kind }) => !isDeliveryKind(kind))
      : this.#changes.length > 0;
    return !matters && !game.events.length && !mustCommit;
  }

  /** Whether it takes long to check, and could be written by a later transaction than its work's. */
  get isWorthPuttingOff(): boolean {
    const { ledger, mustCommit } = this.staged;
    return this.#changes.length > MANY_CHANGES && !mustCommit && !ledger?.rewind && !ledger?.erased;
  }

  /** The soonest deadline that it stores. */
  get dueAt(): number {
    const { created, updated } = this.#writes;
    return [...created, ...updated].reduce(
      (soonest, { dueAt }) => Math.min(soonest, dueAt ?? Infinity),
      Infinity,
    );
  }

  /** @throws Refusal */
  check(): void {
    this.#checkSome(this.#changes);
    this.#finish();
  }

  async checkWithPauses(): Promise<void> {
    const pause = pacer();
    for (const change of this.#changes) {
      await pause();
      this.#checkSome([change]);
    }
    this.#finish();
    await pause();
  }

  async write(transaction: CampaignTransaction): Promise<void> {
    if (this.#entry) await transaction.append(this.#entry);
    await transaction.write(this.#writes);
  }

  #checkSome(changes: Change[]): void {
    const { revision, staged } = this;
    const { writes, snapshot } = this.snapshot.after(changes, revision, (change) =>
      staged.ledger ? stampAfter(change, revision, staged.ledger) : (staged.stamps?.get(keyOf(change)) ?? 0),
    );
    this.snapshot = snapshot;
    this.#writes.created.push(...writes.created);
    this.#writes.updated.push(...writes.updated);
    this.#writes.deleted.push(...writes.deleted);
  }

  #finish(): void {
    const { staged } = this;
    if (!staged.ledger) return;
    if (staged.ledger.addsInBulk) requireRoomInBytes(staged.game, this.snapshot);
    // A checked row shares its unchanged fields with the one before it, so the two compare at a glance.
    const checked = this.#changes.map(({ kind, id, before, after }) => {
      return { kind, id, before, after: after && this.snapshot.row(kind, id) };
    });
    this.#entry = writeEntry(staged.game, checked, staged.ledger, staged.cause);
  }
}
