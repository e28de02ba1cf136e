import type { Logger } from 'pino';
import type { Shards, Store } from '../store/store.js';
import type { Clock } from './clock.js';
import { HISTORY_DAYS } from './history/log.js';
import type { Service } from './service.js';

const DAY_MS = 86_400_000;
const DAYS_KEPT_AFTER_REMOVAL = 30;
const ROUNDS_EVERY_MS = DAY_MS / 4;

interface Parts {
  store: Store;
  service: Service;
  clock: Clock;
  logger: Logger;
  shards: Shards;
  /** Whether the bot is in a server, which it still is during an outage. Undefined while the gateway cannot say. */
  isMember: (guildId: string) => boolean | undefined;
}

/** Deletes old history, and the data of servers that removed the bot. */
export class Retention {
  readonly #parts: Parts;
  #cancel: (() => void) | undefined;
  #running: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Makes its rounds now, and four times a day from then on. */
  start(): Promise<void> {
    const { clock } = this.#parts;
    this.#cancel = clock.wakeAt(clock.now() + ROUNDS_EVERY_MS, () => this.start());
    return this.#inTurn(() => this.#makeRounds());
  }

  noteMembership(guildId: string, member: boolean): Promise<void> {
    return this.#inTurn(async () => {
      await this.#parts.store.setMembership(guildId, { removedAt: member ? null : this.#parts.clock.now() });
    });
  }

  idle(): Promise<void> {
    return this.#running;
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel?.();
    return this.#running;
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#running = this.#running.then(work).catch((error: unknown) => {
      this.#parts.logger.warn({ err: error }, 'Housekeeping failed; the next round will make up for it');
    });
    return this.#running;
  }

  /** Also catches the removals and returns that happened while the bot was offline. */
  async #makeRounds(): Promise<void> {
    const { store, service, clock, logger, shards, isMember } = this.#parts;
    for (const { id, removedAt } of await store.guilds(shards)) {
      const member = isMember(id);
      if (this.#stopped) return;
      if (member === undefined) continue;
      if (member !== (removedAt === null)) {
        await store.setMembership(id, { removedAt: member ? null : clock.now() });
      } else if (removedAt !== null && clock.now() - removedAt >= DAYS_KEPT_AFTER_REMOVAL * DAY_MS) {
        await service.deleteGuild(id);
        logger.info({ guildId: id }, 'Deleted the data of a server that removed the bot');
      }
    }
    // What a kill left of an import or a deletion.
    await store.deleteHidden({ by: clock.now() - ROUNDS_EVERY_MS });
    await store.pruneEntries(clock.now() - HISTORY_DAYS * DAY_MS);
  }
}
