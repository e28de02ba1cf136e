import { pacer } from '../../workers/pacer.js';

/** Few enough that no other server notices one being written. */
const BATCH = { rows: 50, length: 80_000 };

/** Gathers rows, and writes them whenever a batch is full. Other servers play in between. */
export class Batches<T> {
  readonly #pause = pacer();
  #rows: T[] = [];
  #length = 0;

  constructor(private readonly write: (rows: T[]) => Promise<void>) {}

  async add(row: T, length: number): Promise<void> {
    await this.#pause();
    if (this.#rows.length >= BATCH.rows || this.#length + length > BATCH.length) await this.flush();
    this.#rows.push(row);
    this.#length += length;
  }

  async flush(): Promise<void> {
    if (this.#rows.length) await this.write(this.#rows);
    [this.#rows, this.#length] = [[], 0];
    await this.#pause();
  }
}
