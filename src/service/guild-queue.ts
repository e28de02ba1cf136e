import { Mutex } from 'async-mutex';

/** Runs one server's work one piece at a time, so that a busy server holds one place in the database's queue. */
export class GuildQueue {
  readonly #mutexes = new Map<string, Mutex>();

  async run<T>(guildId: string, work: () => Promise<T>): Promise<T> {
    const mutex = this.#mutexes.get(guildId) ?? new Mutex();
    this.#mutexes.set(guildId, mutex);
    try {
      return await mutex.runExclusive(work);
    } finally {
      if (!mutex.isLocked() && this.#mutexes.get(guildId) === mutex) this.#mutexes.delete(guildId);
    }
  }
}
