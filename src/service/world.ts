import { LRUCache } from 'lru-cache';
import { Table } from '../rules/state/table.js';
import type { GuildReader, RecordWrites, StoredRecord } from '../store/store.js';
import { dueAtOf, KINDS, SCHEMAS, tableOf, type AllTables, type Kind, type Row } from './records.js';

export interface Change {
  kind: Kind;
  id: string;
  before: Row | undefined;
  after: Row | undefined;
}

export const changesIn = (tables: AllTables): Change[] =>
  KINDS.flatMap((kind) =>
    tableOf(tables, kind)
      .changes()
      .map((change) => ({ kind, ...change })),
  );

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const NO_ROWS: ReadonlyMap<string, Row> = new Map();
const storedAs = new WeakMap<Row, { stamp: number; size: number }>();

function admit(row: Row, { stamp, data }: StoredRecord): Row {
  storedAs.set(row, { stamp, size: data.length });
  return freeze(row);
}

/** The ledger entry that last wrote a stored row; null for no row. */
export const stampOf = (row: Row | undefined): number | null => (row && storedAs.get(row)?.stamp) ?? null;
const sizeOf = (row: Row | undefined): number => (row && storedAs.get(row)?.size) ?? 0;

/** All of a server's records at one revision. It never changes. */
export class World {
  private constructor(
    readonly revision: number,
    /** In characters of JSON. */
    readonly size: number,
    private readonly rows: ReadonlyMap<string, ReadonlyMap<string, Row>>,
  ) {}

  static of(revision: number, records: StoredRecord[]): World {
    const rows = new Map<string, Map<string, Row>>(KINDS.map((kind) => [kind, new Map()]));
    for (const record of records) {
      rows
        .get(record.kind)
        ?.set(record.id, admit(SCHEMAS[record.kind as Kind].parse(JSON.parse(record.data)), record));
    }
    return new World(
      revision,
      records.reduce((sum, { data }) => sum + data.length, 1),
      rows,
    );
  }

  row(kind: Kind, id: string): Row | undefined {
    return this.rows.get(kind)?.get(id);
  }

  tables(): AllTables {
    return Object.fromEntries(
      KINDS.map((kind) => [kind, new Table(this.rows.get(kind) ?? NO_ROWS)]),
    ) as unknown as AllTables;
  }

  /** What to write, and the world that results. Rows pass their schema first, so nothing is stored that would not load. */
  after(
    changes: Change[],
    revision: number,
    stampFor: (change: Change) => number,
  ): { writes: RecordWrites; world: World } {
    const writes: RecordWrites = { created: [], updated: [], deleted: [] };
    const touched = new Map(changes.map(({ kind }) => [kind, new Map<string, Row>()]));
    for (const kind of touched.keys()) touched.set(kind, new Map(this.rows.get(kind)));
    let { size } = this;
    for (const change of changes) {
      const { kind, id, before, after } = change;
      size -= sizeOf(before);
      if (after) {
        const row = SCHEMAS[kind].parse(after);
        const record = {
          kind,
          id,
          stamp: stampFor(change),
          dueAt: dueAtOf(kind, row),
          data: JSON.stringify(row),
        };
        size += record.data.length;
        touched.get(kind)?.set(id, admit(row, record));
        writes[before ? 'updated' : 'created'].push(record);
      } else {
        touched.get(kind)?.delete(id);
        writes.deleted.push({ kind, id });
      }
    }
    return { writes, world: new World(revision, size, new Map([...this.rows, ...touched])) };
  }
}

const CACHED_SERVERS = 1000;
const CACHED_CHARACTERS_OF_JSON = 16_000_000;

/** Saves reading a server's records again. The database's lock and revision still decide what is current. */
export class WorldCache {
  readonly #worlds = new LRUCache<string, World>({
    max: CACHED_SERVERS,
    maxSize: CACHED_CHARACTERS_OF_JSON,
    sizeCalculation: ({ size }) => size,
  });

  /** The last world seen, which another process may have overtaken. */
  lastSeen(guildId: string): World | undefined {
    return this.#worlds.get(guildId);
  }

  async at(guildId: string, revision: number, reader: GuildReader): Promise<World> {
    const cached = this.#worlds.get(guildId);
    if (cached?.revision === revision) return cached;
    const world = World.of(revision, await reader.records());
    if (this.#worlds.peek(guildId) === cached) this.keep(guildId, world);
    return world;
  }

  keep(guildId: string, world: World): void {
    this.#worlds.set(guildId, world);
  }

  forget(guildId: string): void {
    this.#worlds.delete(guildId);
  }
}
