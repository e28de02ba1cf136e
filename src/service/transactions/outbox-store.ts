import type { ActionContext, Caller } from '../state/context.js';
import { readEntry } from '../ledger/entry.js';
import { doneIn, type Done } from '../delivery/outcome.js';
import { CLOCK, permissionsOf } from '../state/permissions.js';
import type { Transactions } from './transactions.js';
import type { DeferredWrite } from './deferred-writes.js';
import type { Owed } from '../state/delivery-schemas.js';

/** Past this many, they get a commit of their own. */
const MOST_DEFERRED = 200;

/** How the sender of messages reads the outbox, and marks messages as sent. */
export class OutboxStore {
  constructor(private readonly transactions: Transactions) {}

  /** As this process last saw it, with nothing hidden: each owed message is drawn for its own viewer. */
  async readWhole(where: Caller | { campaignId: string }): Promise<ActionContext> {
    const snapshot = await this.transactions.lastSeen(where);
    return this.transactions.contextFor(snapshot, 'userId' in where ? permissionsOf(where, snapshot) : CLOCK);
  }

  /** An owed action as the ledger tells it, over the present state. Undefined if the ledger has nothing on it. */
  recall(campaignId: string, owed: Owed): Promise<Done | undefined> {
    return this.transactions.read({ campaignId }, async ({ newGame, reader }) => {
      const { cause, userId, answered, channelId, change } = owed;
      const game = (isGm: boolean): ActionContext => newGame({ ...CLOCK, channelId, userId, isGm });
      if (change) return doneIn(game(false), { title: change.name, owed, change });
      const [entry] = (await reader.entries({ cause }, 1)).map(readEntry);
      if (!entry) return undefined;
      const then = game(entry.byGm && entry.userId === userId);
      then.group = entry.group;
      then.events.push(...entry.events);
      then.title = entry.title;
      return doneIn(then, { revision: entry.seq, answered, owed });
    });
  }

  /** Makes a change at once as this process sees the campaign, and stores it with the campaign's next commit. */
  storeLater(campaignId: string, write: DeferredWrite): void {
    this.transactions.deferred.add(campaignId, write);
    // Should this fail, they simply go on waiting.
    if (this.transactions.deferred.of(campaignId).length === MOST_DEFERRED)
      this.flush(campaignId).catch(() => undefined);
  }

  /** Stores now whatever is waiting for the campaign's next commit. */
  flush(campaignId: string): Promise<void> {
    return this.transactions.flush(campaignId);
  }

  async flushAll(): Promise<void> {
    for (const campaignId of this.transactions.deferred.campaignIds) await this.flush(campaignId);
  }
}
