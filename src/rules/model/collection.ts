import { isSame } from './plain-data.js';

export interface RowChange<Row> {
  id: string;
  before: Row | undefined;
  after: Row | undefined;
}

export interface StoredRows<Row> {
  get(id: string): Row | undefined;
  values(): Iterable<Row>;
}

/** Records of one kind during one action. The stored rows are frozen; edits go to private copies. */
export class Collection<Row extends { id: string }> {
  readonly #stored: StoredRows<Row>;
  /** Made when first needed, since an action edits few kinds. */
  #drafts: Map<string, Row | undefined> | undefined;

  constructor(stored: StoredRows<Row>) {
    this.#stored = stored;
  }

  /** The row, to edit. Every call gives the same copy. */
  get(id: string): Row | undefined {
    const drafts = (this.#drafts ??= new Map<string, Row | undefined>());
    if (!drafts.has(id)) drafts.set(id, structuredClone(this.#stored.get(id)));
    return drafts.get(id);
  }

  /** The rows that pass the test, to edit. */
  filter(test: (row: Row) => boolean): Row[] {
    return this.getMany(
      this.peekAll()
        .filter(test)
        .map((row) => row.id),
    );
  }

  /** Those of the rows that still exist, to edit. */
  getMany(ids: readonly string[]): Row[] {
    return ids.flatMap((id) => this.get(id) ?? []);
  }

  /** The row, only to read: no copy is made. */
  peek(id: string): Readonly<Row> | undefined {
    return this.#drafts?.has(id) ? this.#drafts.get(id) : this.#stored.get(id);
  }

  /** Every row, only to read. */
  peekAll(): Readonly<Row>[] {
    const drafts = this.#drafts;
    const stored = [...this.#stored.values()];
    if (!drafts) return stored;
    const rows = stored.map((row) => (drafts.has(row.id) ? drafts.get(row.id) : row));
    for (const [id, row] of drafts) if (!this.#stored.get(id)) rows.push(row);
    return rows.filter((row) => row !== undefined);
  }

  /** The same object for as long as the rows are the same, so a cache's key. Undefined once one is out for editing. */
  get version(): object | undefined {
    return this.#drafts ? undefined : this.#stored;
  }

  put(row: Row): Row {
    (this.#drafts ??= new Map()).set(row.id, row);
    return row;
  }

  delete(id: string): void {
    (this.#drafts ??= new Map()).set(id, undefined);
  }

  /** Whole rows are slow to compare, so `test` is asked first, also of rows that turn out unchanged. */
  changes(test?: (change: RowChange<Row>) => boolean): RowChange<Row>[] {
    const changes: RowChange<Row>[] = [];
    this.#drafts?.forEach((after, id) => {
      const change = { id, before: this.#stored.get(id), after };
      if ((!test || test(change)) && !isSame(change.before, after)) changes.push(change);
    });
    return changes;
  }
}
