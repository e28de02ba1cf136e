import { LRUCache } from 'lru-cache';
import { Collection } from '../rules/model/collection.js';
import type { GuildReader, RecordWrites, StoredRecord } from '../store/store.js';
import {
  dueAtOf,
  KINDS,
  SCHEMAS,
  collectionOf,
  type AllCollections,
  type Kind,
  type Row,
} from './records.js';

export interface Change {
  kind: Kind;
  id: string;
  before: Row | undefined;
  after: Row | undefined;
}

export const changesIn = (records: AllCollections): Change[] =>
  KINDS.flatMap((kind) =>
    collectionOf(records, kind)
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

/** All of a campaign's records at one revision. It never changes. */
export class Snapshot {
  private constructor(
    readonly campaignId: string,
    readonly revision: number,
    /** In characters of JSON. */
    readonly size: number,
    private readonly rows: ReadonlyMap<string, ReadonlyMap<string, Row>>,
  ) {}

  static of(campaignId: string, revision: number, records: StoredRecord[]): Snapshot {
    const rows = new Map<string, Map<string, Row>>(KINDS.map((kind) => [kind, new Map()]));
    for (const record of records) {
      rows
        .get(record.kind)
        ?.set(record.id, admit(SCHEMAS[record.kind as Kind].parse(JSON.parse(record.data)), record));
    }
    return new Snapshot(
      campaignId,
      revision,
      records.reduce((sum, { data }) => sum + data.length, 1),
      rows,
    );
  }

  row(kind: Kind, id: string): Row | undefined {
    return this.rows.get(kind)?.get(id);
  }

  records(): AllCollections {
    return Object.fromEntries(
      KINDS.map((kind) => [kind, new Collection(this.rows.get(kind) ?? NO_ROWS)]),
    ) as unknown as AllCollections;
  }

  /** What to write, and the snapshot that results. Rows pass their schema first, so nothing is stored that would not load. */
  after(
    changes: Change[],
    revision: number,
    stampFor: (change: Change) => number,
  ): { writes: RecordWrites; snapshot: Snapshot } {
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
    return {
      writes,
      snapshot: new Snapshot(this.campaignId, revision, size, new Map([...this.rows, ...touched])),
    };
  }
}

const CACHED_CAMPAIGNS = 1000;
const CACHED_CHARACTERS_OF_JSON = 16_000_000;

/** Saves reading a campaign's records again. The database's lock and revision still decide what is current. */
export class SnapshotCache {
  readonly #snapshots = new LRUCache<string, Snapshot>({
    max: CACHED_CAMPAIGNS,
    maxSize: CACHED_CHARACTERS_OF_JSON,
    sizeCalculation: ({ size }) => size,
  });

  /** The last snapshot seen, which another process may have overtaken. */
  lastSeen(campaignId: string): Snapshot | undefined {
    return this.#snapshots.get(campaignId);
  }

  async at(campaignId: string, revision: number, reader: GuildReader): Promise<Snapshot> {
    const cached = this.#snapshots.get(campaignId);
    if (cached?.revision === revision) return cached;
    const snapshot = Snapshot.of(campaignId, revision, await reader.records());
    if (this.#snapshots.peek(campaignId) === cached) this.keep(campaignId, snapshot);
    return snapshot;
  }

  keep(campaignId: string, snapshot: Snapshot): void {
    this.#snapshots.set(campaignId, snapshot);
  }

  forget(campaignId: string): void {
    this.#snapshots.delete(campaignId);
  }
}
