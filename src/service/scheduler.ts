import { Mutex } from 'async-mutex';
import type { Logger } from 'pino';
import { StoreUnavailable, type Shards, type Store } from '../store/store.js';
import type { Clock } from './state/clock.js';
import { RETRY_MS as OWED_RETRY_MS } from './state/delivery-schemas.js';
import type { Done, Service } from './service.js';

const CAMPAIGNS_PER_SWEEP = 200;
const CAMPAIGNS_RESUMED = 5000;
const CAMPAIGNS_AT_ONCE = 8;
/** Keeps one campaign with a great many deadlines from holding up a sweep. */
const DEADLINES_PER_VISIT = 20;
const RETRY_MS = 2000;
const BROKEN_RETRY_MS = 60_000;
/** With nothing due, it still looks now and then, in case a backup was restored under it. */
const IDLE_MS = 3_600_000;

interface Parts {
  store: Store;
  service: Service;
  clock: Clock;
  logger: Logger;
  shards: Shards;
  announce: (done: Done) => void;
}

/** Meets the deadlines of this process's servers. They are read from the database; the timer only says when to look. */
export class Scheduler {
  readonly #parts: Parts;
  /** Campaigns whose last deadline failed, and when to try each again. */
  readonly #resting = new Map<string, number>();
  #alarm: { at: number; cancel: () => void } | undefined;
  readonly #sweeps = new Mutex();
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Looks now, and from then on whenever something is due. */
  sweep(): Promise<void> {
    return this.#sweeps.runExclusive(() => this.#meetAllDue());
  }

  /** The campaigns for which the last process may have left something unshown, the likeliest first. */
  async interrupted(): Promise<string[]> {
    const { store, clock, logger, shards } = this.#parts;
    const deadlines = await store.deadlines(shards, CAMPAIGNS_RESUMED).catch((error: unknown) => {
      logger.warn({ err: error }, 'Could not read what is owed; it will be shown when it is due');
      return [];
    });
    // Twice the wait, since the last process may have had another idea of the time.
    const soon = clock.now() + 2 * OWED_RETRY_MS;
    return deadlines.flatMap(({ campaignId, dueAt }) => (dueAt <= soon ? campaignId : [])).reverse();
  }

  wakeBy(time: number): void {
    if (this.#stopped || (this.#alarm && this.#alarm.at <= time)) return;
    this.#alarm?.cancel();
    const at = Math.min(time, this.#parts.clock.now() + IDLE_MS);
    const cancel = this.#parts.clock.wakeAt(at, () => {
      this.#alarm = undefined;
      return this.sweep();
    });
    this.#alarm = { at, cancel };
  }

  idle(): Promise<void> {
    return this.#sweeps.waitForUnlock();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#alarm?.cancel();
    return this.idle();
  }

  async #meetAllDue(): Promise<void> {
    const { store, clock, logger, shards } = this.#parts;
    try {
      while (!this.#stopped) {
        for (const [campaignId, until] of this.#resting)
          if (until <= clock.now()) this.#resting.delete(campaignId);
        const stored = await store.deadlines(shards, CAMPAIGNS_PER_SWEEP + this.#resting.size);
        const deadlines = stored.map(({ campaignId, dueAt }) => ({
          campaignId,
          dueAt: Math.max(dueAt, this.#resting.get(campaignId) ?? 0),
        }));
        const due = deadlines.filter(({ dueAt }) => dueAt <= clock.now());
        if (!due.length) {
          this.wakeBy(Math.min(...deadlines.map(({ dueAt }) => dueAt)));
          return;
        }
        while (due.length)
          await Promise.all(
            due.splice(0, CAMPAIGNS_AT_ONCE).map(({ campaignId }) => this.#visit(campaignId)),
          );
      }
    } catch (error) {
      logger.warn({ err: error }, 'Could not read the deadlines; trying again shortly');
      this.wakeBy(clock.now() + RETRY_MS);
    }
  }

  async #visit(campaignId: string): Promise<void> {
    const { service, clock, logger, announce } = this.#parts;
    try {
      for (let met = 0; met < DEADLINES_PER_VISIT && !this.#stopped; met++) {
        const done = await service.upkeep.meetDeadline(campaignId);
        if (!done) return;
        announce(done);
      }
    } catch (error) {
      const passing = error instanceof StoreUnavailable;
      logger[passing ? 'warn' : 'error']({ err: error, campaignId }, 'Could not meet a deadline');
      this.#resting.set(campaignId, clock.now() + (passing ? RETRY_MS : BROKEN_RETRY_MS));
    }
  }
}
