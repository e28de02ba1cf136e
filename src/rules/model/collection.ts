export interface RowChange<Row> {
  id: string;
  before: Row | undefined;
  after: Row | undefined;
}

export interface StoredRows<Row> {
  get(id: string): Row | undefined;
  values(): Iterable<Row>;
}

/** Stored rows are plain JSON, which this copies several times faster than structuredClone. */
function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

/** As isDeepStrictEqual for plain JSON, without the checks for other kinds of object that make it slow. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((part, at) => isSame(part, b[at]))
    );
  }
  const [ours, theirs] = [a as Record<string, unknown>, b as Record<string, unknown>];
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && isSame(ours[key], theirs[key]))
  );
}

/** Records of one kind during one action. The stored rows are frozen; edits go to private copies. */
export class Collection<Row extends { id: string }> {
  readonly #stored: StoredRows<Row>;
  readonly #drafts = new Map<string, Row | undefined>();

  constructor(stored: StoredRows<Row>) {
    this.#stored = stored;
  }

  /** The row, to edit. Every call gives the same copy. */
  get(id: string): Row | undefined {
    if (!this.#drafts.has(id)) this.#drafts.set(id, copyOf(this.#stored.get(id)));
    return this.#drafts.get(id);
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
    return this.#drafts.has(id) ? this.#drafts.get(id) : this.#stored.get(id);
  }

  /** Every row, only to read. */
  peekAll(): Readonly<Row>[] {
    const drafts = this.#drafts;
    const stored = [...this.#stored.values()];
    if (!drafts.size) return stored;
    const rows = stored.map((row) => (drafts.has(row.id) ? drafts.get(row.id) : row));
    for (const [id, row] of drafts) if (!this.#stored.get(id)) rows.push(row);
    return rows.filter((row) => row !== undefined);
  }

  /** The same object for as long as the rows are the same, so a cache's key. Undefined once one is out for editing. */
  get version(): object | undefined {
    return this.#drafts.size ? undefined : this.#stored;
  }

  put(row: Row): Row {
    this.#drafts.set(row.id, row);
    return row;
  }

  delete(id: string): void {
    this.#drafts.set(id, undefined);
  }

  changes(): RowChange<Row>[] {
    return [...this.#drafts]
      .map(([id, after]) => ({ id, before: this.#stored.get(id), after }))
      .filter(({ before, after }) => !isSame(before, after));
  }
}
