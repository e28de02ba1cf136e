import { Mutex, withTimeout } from 'async-mutex';
import { StoreUnavailable } from '../../store/store.js';

/** In an outage each action waits for the database in turn, and a cast must not go off minutes after it was typed. */
const LONGEST_WAIT_MS = 15_000;

/** Runs one campaign's work one piece at a time, so that a busy campaign holds one place in the database's queue. */
export class CampaignQueue {
  readonly #mutexes = new Map<string, Mutex>();

  async run<T>(campaignId: string, work: () => Promise<T>): Promise<T> {
    const mutex = this.#mutexes.get(campaignId) ?? new Mutex();
    this.#mutexes.set(campaignId, mutex);
    const turn = mutex.isLocked() ? withTimeout(mutex, LONGEST_WAIT_MS, new StoreUnavailable(false)) : mutex;
    try {
      return await turn.runExclusive(work);
    } finally {
      if (!mutex.isLocked() && this.#mutexes.get(campaignId) === mutex) this.#mutexes.delete(campaignId);
    }
  }
}
