import { Mutex } from 'async-mutex';

/** One server's campaigns are made, exported, deleted and erased one at a time, so none goes while it is being read or filled. */
export class ServerLocks {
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
