import { z } from 'zod';
import { boundPassedBy } from '../rules/model/bounds.js';
import { changedFields } from '../rules/model/plain-data.js';
import { RECORD_SCHEMAS } from '../rules/model/records.js';
import { Refusal } from '../rules/refusal.js';
import { parseJson } from '../store/record-rows.js';
import type { StoredRecord } from '../store/store.js';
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

function requireWithinBounds(kind: Kind, fields: object): void {
  const bound = passedBound(kind, fields);
  if (bound) throw new Refusal(`That would pass the limit of ${bound}.`, '/help');
}

/** Undefined unless the text is a whole record of this kind and id. */
export function parseRow({ kind, id, data }: { kind: Kind; id: string; data: string }): Row | undefined {
  const row = asRow(kind, parseJson(data));
  return row?.id === id ? row : undefined;
}

/**
 * The row as its schema makes it, and the fields that differ from the stored one. The others have been
 * checked already, and are shared with it.
 * @throws Refusal if it is past a bound, so that nothing is stored that would not load.
 */
export function checkedRow(
  kind: Kind,
  edited: Row,
  stored: Row | undefined,
): { row: Row; changed?: string[] } {
  if (!stored) {
    requireWithinBounds(kind, edited);
    return { row: SCHEMAS[kind].parse(edited) };
  }
  const changed = changedFields(stored, edited);
  requireWithinBounds(kind, Object.fromEntries(changed.map((field) => [field, Reflect.get(edited, field)])));
  return {
    row: withFieldsOf(SCHEMAS[kind], stored, edited, changed) ?? SCHEMAS[kind].parse(edited),
    changed,
  };
}

/** Undefined if a field does not fit, or the schema checks the row as a whole. */
function withFieldsOf(
  schema: z.ZodType,
  stored: Row,
  edited: Record<string, unknown>,
  fields: string[],
): Row | undefined {
  if (!(schema instanceof z.ZodObject) || schema.def.checks?.length) return undefined;
  const shape: Partial<Record<string, z.ZodType>> = schema.shape;
  const row = { ...stored };
  for (const field of fields) {
    const checked = shape[field]?.safeParse(edited[field]);
    if (!checked?.success) return undefined;
    if (checked.data === undefined) Reflect.deleteProperty(row, field);
    else Reflect.set(row, field, checked.data);
  }
  return row;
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
