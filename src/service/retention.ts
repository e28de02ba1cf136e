import { Mutex } from 'async-mutex';
import type { Logger } from 'pino';
import type { Membership, Shards, Store } from '../store/store.js';
import type { Clock } from './state/clock.js';
import { HISTORY_DAYS } from './history/log.js';
import { PREVIEW_LIFE_MS } from './import-previews.js';
import type { Service } from './service.js';

const DAY_MS = 86_400_000;
const DAYS_KEPT_AFTER_REMOVAL = 30;
const ROUNDS_EVERY_MS = DAY_MS / 4;
/** An action sent just before the bot's removal may be stored just after it. */
const IN_FLIGHT_MS = 60_000;

interface Parts {
  store: Store;
  service: Service;
  clock: Clock;
  logger: Logger;
  /** Asks Discord. Nothing is deleted on the word of the host's clock. */
  trueTime: () => Promise<number>;
  /** Whether the bot is in a server, which it still is during an outage. Undefined while the gateway cannot say. */
  isMember: (guildId: string) => boolean | undefined;
}

/**
 * Deletes old history, and the data of servers that removed the bot. A server that has only the commands
 * never had the bot to remove, so its absence from the gateway means nothing.
 */
export class Retention {
  readonly #parts: Parts;
  readonly #turns = new Mutex();
  /** Servers that are stored as present, and whether as having the bot. It spares a write for each action. */
  readonly #present = new Map<string, boolean>();
  #cancel: (() => void) | undefined;
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Makes its rounds now, and four times a day from then on. */
  start(shards: Shards): Promise<void> {
    const { clock } = this.#parts;
    this.#cancel = clock.wakeAt(clock.now() + ROUNDS_EVERY_MS, () => this.start(shards));
    return this.#inTurn(() => this.#makeRounds(shards));
  }

  noteMembership(guildId: string, hasBot: boolean): Promise<void> {
    const removedAt = hasBot ? null : this.#parts.clock.now();
    return this.#inTurn(() => this.#keep(guildId, { hasBot, removedAt }));
  }

  /** Playing counts as being there. `hasBot` is as it was when the interaction came. */
  async notePlay(guildId: string, hasBot: boolean): Promise<void> {
    const isNews = () => this.#present.get(guildId) !== hasBot && this.#parts.isMember(guildId) !== !hasBot;
    if (!isNews()) return;
    await this.#inTurn(async () => {
      if (isNews()) await this.#keep(guildId, { hasBot, removedAt: null });
    });
  }

  idle(): Promise<void> {
    return this.#turns.waitForUnlock();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel?.();
    return this.idle();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return this.#turns.runExclusive(work).catch((error: unknown) => {
      this.#parts.logger.warn({ err: error }, 'Housekeeping failed; the next round will make up for it');
    });
  }

  async #keep(guildId: string, membership: Membership): Promise<void> {
    this.#present.delete(guildId);
    const isStored = await this.#parts.store.setMembership(guildId, membership);
    if (isStored && membership.removedAt === null) this.#present.set(guildId, membership.hasBot);
  }

  async #makeRounds(shards: Shards): Promise<void> {
    const { store, trueTime } = this.#parts;
    const now = await trueTime();
    this.#present.clear();
    for (const { id, ...membership } of await store.guilds(shards)) {
      if (this.#stopped) return;
      await this.#review(id, membership, now);
    }
    // What a kill left of an import or a deletion.
    await store.deleteHidden({ by: now - ROUNDS_EVERY_MS });
    await store.uploads.delete({ before: now - PREVIEW_LIFE_MS });
    await store.pruneEntries(now - HISTORY_DAYS * DAY_MS);
  }

  /** Also catches the removals and returns that happened while the bot was offline. */
  async #review(guildId: string, { hasBot, removedAt }: Membership, now: number): Promise<void> {
    const { store, service, logger, isMember } = this.#parts;
    const member = isMember(guildId);
    if (member !== undefined && member !== hasBot) {
      await this.#keep(guildId, { hasBot: member, removedAt: member ? null : now });
    } else if (removedAt === null) {
      this.#present.set(guildId, hasBot);
    } else if (member || (await store.playedSince(guildId, removedAt + IN_FLIGHT_MS))) {
      await this.#keep(guildId, { hasBot, removedAt: null });
    } else if (isMember(guildId) === false && now - removedAt >= DAYS_KEPT_AFTER_REMOVAL * DAY_MS) {
      await service.upkeep.deleteGuild(guildId);
      logger.info({ guildId }, 'Deleted the data of a server that removed the bot');
    }
  }
}
