import { Collection, type StoredRows } from '../../rules/model/collection.js';
import { changedFields } from '../../rules/model/plain-data.js';
import type { Campaign, RecordWrite, StoredRecord } from '../../store/store.js';
import { pacer } from '../../workers/pacer.js';
import {
  collectionOf,
  collectionsFrom,
  dueAtOf,
  KINDS,
  type AllCollections,
  type Kind,
  type Row,
} from './records.js';
import { checkedRow, StoredRow } from './stored-row.js';

export { stampOf } from './stored-row.js';

export interface Change {
  kind: Kind;
  id: string;
  before: Row | undefined;
  after: Row | undefined;
}

/** `after` is as its schema makes it. A deletion has nothing to write. */
export type CheckedChange = Change & { write?: RecordWrite };

/** @throws Refusal, or the schema's error, so that nothing is stored that would not load. */
export function checkChange(change: Change, stamp: number): CheckedChange {
  const { kind, id, before, after } = change;
  if (!after) return change;
  const row = checkedRow(kind, after);
  const [data, changed] = [JSON.stringify(row), before && changedFields(before, row)];
  return { ...change, after: row, write: { kind, id, stamp, dueAt: dueAtOf(kind, row), data, row, changed } };
}

export function changesIn(records: AllCollections): Change[] {
  const changes: Change[] = [];
  for (const kind of KINDS) {
    for (const { id, before, after } of collectionOf(records, kind).changes())
      changes.push({ kind, id, before, after });
  }
  return changes;
}

/** The rows of one kind. Snapshots share them until one changes. */
class KindRows implements StoredRows<Row> {
  #all: Row[] | undefined;

  constructor(
    readonly byId: ReadonlyMap<string, StoredRow>,
    private readonly unreadable: Set<StoredRow>,
  ) {}

  get(id: string): Row | undefined {
    const stored = this.byId.get(id);
    return stored && this.#read(stored);
  }

  values(): readonly Row[] {
    if (this.#all) return this.#all;
    const all: Row[] = [];
    this.byId.forEach((stored) => {
      const row = this.#read(stored);
      if (row) all.push(row);
    });
    return (this.#all = all);
  }

  #read(stored: StoredRow): Row | undefined {
    const row = stored.read();
    if (!row) this.unreadable.add(stored);
    return row;
  }
}

/** All of a campaign's records at one revision. It never changes. A record that cannot be read counts as absent. */
export class Snapshot {
  private constructor(
    readonly campaign: Campaign,
    readonly revision: number,
    /** In characters of JSON. */
    readonly size: number,
    private readonly rows: Readonly<Record<Kind, KindRows>>,
    /** Shared with the snapshots before and after this one, like the rows themselves. */
    private readonly foundUnreadable: Set<StoredRow>,
  ) {}

  static of(campaign: Campaign, revision: number, records: StoredRecord[]): Snapshot {
    const unreadable = new Set<StoredRow>();
    const rowsOf = (kind: Kind): KindRows => {
      const ofKind = records.filter((record) => record.kind === kind);
      return new KindRows(new Map(ofKind.map((record) => [record.id, new StoredRow(record)])), unreadable);
    };
    const rows = Object.fromEntries(KINDS.map((kind) => [kind, rowsOf(kind)])) as Snapshot['rows'];
    const size = records.reduce((sum, { data }) => sum + data.length, 1);
    return new Snapshot(campaign, revision, size, rows, unreadable);
  }

  get campaignId(): string {
    return this.campaign.id;
  }

  /** Those found so far. */
  get unreadable(): StoredRow[] {
    return [...this.foundUnreadable].filter(
      (stored) => this.rows[stored.kind].byId.get(stored.id) === stored,
    );
  }

  /** The same records, with the campaign's name and GMs as they now are. */
  in(campaign: Campaign): Snapshot {
    if (campaign === this.campaign) return this;
    return new Snapshot(campaign, this.revision, this.size, this.rows, this.foundUnreadable);
  }

  row(kind: Kind, id: string): Row | undefined {
    return this.rows[kind].get(id);
  }

  sizeOf(kind: Kind, id: string): number {
    return this.rows[kind].byId.get(id)?.size ?? 0;
  }

  /** Parses every record now, a few at a time, ahead of work that would otherwise do so without a pause. */
  async parseAll(): Promise<void> {
    const pause = pacer();
    for (const stored of this.allRows()) {
      stored.read();
      await pause();
    }
  }

  /** As the database holds them, each written out as it is taken. They have no deadline yet. */
  *stored(kinds: readonly Kind[]): Generator<StoredRecord> {
    for (const kind of kinds) {
      for (const { id, stamp, data } of this.rows[kind].byId.values())
        yield { kind, id, stamp, dueAt: null, data };
    }
  }

  /** Every record, none of which is parsed for it. */
  allRows(): StoredRow[] {
    return KINDS.flatMap((kind) => [...this.rows[kind].byId.values()]);
  }

  records(): AllCollections {
    return collectionsFrom((kind) => new Collection(this.rows[kind]));
  }

  after(changes: CheckedChange[], revision: number): Snapshot {
    const rows = { ...this.rows };
    let { size } = this;
    for (const kind of new Set(changes.map((change) => change.kind))) {
      const byId = new Map(rows[kind].byId);
      for (const { id, after, write } of changes.filter((change) => change.kind === kind)) {
        size += (write?.data.length ?? 0) - (byId.get(id)?.size ?? 0);
        if (write) byId.set(id, new StoredRow(write, after));
        else byId.delete(id);
      }
      rows[kind] = new KindRows(byId, this.foundUnreadable);
    }
    return new Snapshot(this.campaign, revision, size, rows, this.foundUnreadable);
  }
}
