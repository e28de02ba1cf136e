import { pacer } from '../../workers/pacer.js';

/** Few enough that no other server notices one being written. An entry is one row, and a record up to 300. */
const BATCH = {
  records: { rows: 50, length: 80_000 },
  entries: { rows: 100, length: 250_000 },
};

/** Gathers rows, and writes them whenever a batch is full. Other servers play in between. */
export class Batches<T> {
  readonly #pause = pacer();
  #rows: T[] = [];
  #length = 0;

  constructor(
    private readonly of: keyof typeof BATCH,
    private readonly write: (rows: T[]) => Promise<void>,
  ) {}

  async add(row: T, length: number): Promise<void> {
    await this.#pause();
    const most = BATCH[this.of];
    if (this.#rows.length >= most.rows || this.#length + length > most.length) await this.flush();
    this.#rows.push(row);
    this.#length += length;
  }

  async flush(): Promise<void> {
    if (this.#rows.length) await this.write(this.#rows);
    [this.#rows, this.#length] = [[], 0];
    await this.#pause();
  }
}
