import { boundPassedBy } from '../../rules/model/bounds.js';
import { RECORD_SCHEMAS } from '../../rules/model/records.js';
import { Refusal } from '../../rules/refusal.js';
import { parseJson } from '../../store/json.js';
import type { StoredRecord } from '../../store/store.js';
import { SCHEMAS, type Kind, type Row } from './records.js';

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const stamps = new WeakMap<Row, number>();

/** The ledger entry that last wrote a stored row; null for no row. */
export const stampOf = (row: Row | undefined): number | null => (row && stamps.get(row)) ?? null;

/** The other kinds are written by the bot alone, and a question may hold a whole import. */
const passedBound = (kind: Kind, fields: unknown): string | undefined =>
  kind in RECORD_SCHEMAS || kind === 'setAside' ? boundPassedBy(kind, fields) : undefined;

/** Undefined unless the value is a whole record of this kind. */
export function asRow(kind: Kind, value: unknown): Row | undefined {
  // `validate` stops at the first fault, where parsing would list each of a million.
  return !passedBound(kind, value) && SCHEMAS[kind].validate(value) ? SCHEMAS[kind].parse(value) : undefined;
}

/** Undefined unless the text is a whole record of this kind and id. */
export function parseRow({ kind, id, data }: { kind: Kind; id: string; data: string }): Row | undefined {
  const row = asRow(kind, parseJson(data));
  return row?.id === id ? row : undefined;
}

/** The row as its schema makes it. @throws Refusal if it is past a bound. */
export function checkedRow(kind: Kind, edited: Row): Row {
  const bound = passedBound(kind, edited);
  if (bound) throw new Refusal(`That would pass the limit of ${bound}.`, '/help');
  return SCHEMAS[kind].parse(edited);
}

/** One record as the database holds it. Its text is parsed when it is first used. */
export class StoredRow {
  readonly kind: Kind;
  readonly id: string;
  /** In characters of JSON. */
  readonly size: number;
  readonly stamp: number;
  #content: string | Row;

  constructor({ kind, id, stamp, data }: StoredRecord, checked?: Row) {
    this.kind = kind as Kind;
    this.id = id;
    this.size = data.length;
    this.stamp = stamp;
    this.#content = checked ? this.#admit(checked) : data;
  }

  get data(): string {
    return typeof this.#content === 'string' ? this.#content : JSON.stringify(this.#content);
  }

  /** Undefined if it cannot be read. */
  read(): Row | undefined {
    if (typeof this.#content !== 'string') return this.#content;
    const row = parseRow(this);
    if (row) this.#content = this.#admit(row);
    return row;
  }

  #admit(row: Row): Row {
    stamps.set(row, this.stamp);
    return freeze(row);
  }
}
