import type { Logger } from 'pino';

/** Work that has begun and that a shutdown must wait for. */
export class InFlight {
  readonly #work = new Set<Promise<unknown>>();

  constructor(private readonly logger: Logger) {}

  get size(): number {
    return this.#work.size;
  }

  add(work: Promise<unknown>): void {
    const watched = work
      .catch((error: unknown) => {
        this.logger.error({ err: error }, 'Background work failed');
      })
      .finally(() => this.#work.delete(watched));
    this.#work.add(watched);
  }

  /** Waits for all that is in flight now. Returns whether there was any. */
  async drain(): Promise<boolean> {
    return (await Promise.all(this.#work)).length > 0;
  }
}
