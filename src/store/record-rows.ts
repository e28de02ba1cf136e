// Characters and spells have tables of their own. Every other record is a row of "Record", and so is
// a character or spell too damaged to fill its table's columns.
import { empty, join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { z } from 'zod';
import type { Session } from './session.js';
import { inBatches, insertRows, quoted } from './statements.js';
import type { RecordCursor, RecordPage, RecordWrite, RecordWrites, StoredRecord } from './store.js';

/** Postgres stores no NUL in text. */
const column = z.string().regex(/^[^\0]*$/);
const characterColumns = z.object({
  name: column,
  ownerId: column.nullable(),
  items: z.array(z.object({ kind: column, name: column })),
  spells: z.array(z.object({ spellId: column })),
});
const fillsColumns = (row: unknown): row is z.infer<typeof characterColumns> =>
  characterColumns.safeParse(row).success;
const spellColumns = z.object({ name: column, school: column, level: z.int32() });

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

interface CharacterRow extends Omit<StoredRecord, 'kind'> {
  name: string;
  ownerId: string | null;
  items: string | null;
  spells: string | null;
}

/** Joins the parts as text, so that nothing is parsed before it is used. */
function joinCharacter({ name, ownerId, items, spells, data, ...row }: CharacterRow): StoredRecord {
  const columns = JSON.stringify({ name, ownerId }).slice(0, -1);
  const lists = `"items":[${items ?? ''}],"spells":[${spells ?? ''}]`;
  return { kind: 'character', ...row, data: `${columns},${lists},${data.slice(1)}` };
}

const listOf = (
  table: string,
): Sql => sql`(SELECT string_agg("data", ',' ORDER BY "position") FROM ${quoted(table)}
  WHERE "campaignId" = "Character"."campaignId" AND "characterId" = "Character"."id")`;

type ReadRows = (
  session: Session,
  campaignId: string,
  after: RecordCursor['after'] | undefined,
  limit: number,
) => Promise<StoredRecord[]>;

const idsAfter = (after: RecordCursor['after'] | undefined): Sql =>
  after ? sql`AND "id" > ${after.id}` : empty;

/** The three tables, each with as many rows as take a few milliseconds to read at their largest. */
const SOURCES: { limit: number; read: ReadRows }[] = [
  {
    limit: 6,
    read: async (session, campaignId, after, limit) =>
      (
        await session.select<CharacterRow>(sql`
          SELECT "id", "stamp", "dueAt", "name", "ownerId", "data", ${listOf('Item')} AS "items", ${listOf('KnownSpell')} AS "spells"
          FROM "Character" WHERE "campaignId" = ${campaignId} ${idsAfter(after)} ORDER BY "id" LIMIT ${limit}`)
      ).map(joinCharacter),
  },
  {
    limit: 100,
    read: (session, campaignId, after, limit) =>
      session.select(sql`
        SELECT "kind", "id", "stamp", "dueAt", "data" FROM "Record" WHERE "campaignId" = ${campaignId}
        ${after ? sql`AND ("kind", "id") > (${after.kind}, ${after.id})` : empty} ORDER BY "kind", "id" LIMIT ${limit}`),
  },
  {
    limit: 100,
    read: (session, campaignId, after, limit) =>
      session.select(sql`
        SELECT 'spell' AS "kind", "id", "stamp", NULL AS "dueAt", "data" FROM "Spell"
        WHERE "campaignId" = ${campaignId} ${idsAfter(after)} ORDER BY "id" LIMIT ${limit}`),
  },
];

/** A small campaign is one page. */
export async function readRecordPage(
  session: Session,
  campaignId: string,
  cursor?: RecordCursor,
): Promise<RecordPage> {
  const records: StoredRecord[] = [];
  for (const [source, { limit, read }] of SOURCES.entries()) {
    if (cursor && source < cursor.source) continue;
    const rows = await read(session, campaignId, source === cursor?.source ? cursor.after : undefined, limit);
    records.push(...rows);
    const last = rows[limit - 1];
    if (last) return { records, next: { source, after: last } };
  }
  return { records, next: undefined };
}

export async function readRecords(session: Session, campaignId: string): Promise<StoredRecord[]> {
  const pages = [await readRecordPage(session, campaignId)];
  for (let next = pages[0]?.next; next; next = pages.at(-1)?.next)
    pages.push(await readRecordPage(session, campaignId, next));
  return pages.flatMap(({ records }) => records);
}

const OWN_TABLES = { character: 'Character', spell: 'Spell' };
/** In the order that foreign keys need. A table without a key has its old rows cleared first. */
const UPSERT_KEYS = {
  Character: ['campaignId', 'id'],
  Item: undefined,
  KnownSpell: undefined,
  Spell: ['campaignId', 'id'],
  Record: ['campaignId', 'kind', 'id'],
};

/** The statements of one write. */
class RowWrites {
  readonly #rows: Record<keyof typeof UPSERT_KEYS, object[]> = {
    Character: [],
    Item: [],
    KnownSpell: [],
    Spell: [],
    Record: [],
  };
  /** The characters whose lists are written anew. */
  readonly #cleared = { Item: [] as string[], KnownSpell: [] as string[] };

  constructor(private readonly campaignId: string) {}

  add({ kind, id, stamp, dueAt, data, row, changed }: RecordWrite, isNew: boolean): void {
    const { campaignId } = this;
    const parsed = kind in OWN_TABLES && (row ?? parseJson(data));
    const spell = kind === 'spell' && spellColumns.safeParse(parsed).data;
    if (spell) {
      this.#rows.Spell.push({ campaignId, id, ...spell, stamp, data });
    } else if (kind === 'character' && fillsColumns(parsed)) {
      const { name, ownerId, items, spells, ...rest } = parsed;
      this.#rows.Character.push({ campaignId, id, ownerId, name, stamp, dueAt, data: JSON.stringify(rest) });
      if (changed?.includes('items') ?? true)
        this.#addList('Item', id, isNew, items, (item) => ({ kind: item.kind, name: item.name }));
      if (changed?.includes('spells') ?? true)
        this.#addList('KnownSpell', id, isNew, spells, ({ spellId }) => ({ spellId }));
    } else {
      this.#rows.Record.push({ campaignId, kind, id, stamp, dueAt, data });
    }
  }

  *statements(deleted: RecordWrites['deleted']): Generator<Sql> {
    const { campaignId } = this;
    const deleteWhere = (table: string, key: string, ids: string[]): Sql[] =>
      [...inBatches(ids)].map(
        (batch) =>
          sql`DELETE FROM ${quoted(table)} WHERE "campaignId" = ${campaignId} AND ${quoted(key)} IN (${join(batch)})`,
      );
    for (const keys of inBatches(deleted)) {
      const rows = keys.map(({ kind, id }) => sql`(${campaignId}, ${kind}, ${id})`);
      yield sql`DELETE FROM "Record" WHERE ("campaignId", "kind", "id") IN (SELECT * FROM (VALUES ${join(rows)}) AS "keys")`;
    }
    for (const [kind, table] of Object.entries(OWN_TABLES))
      yield* deleteWhere(
        table,
        'id',
        deleted.filter((key) => key.kind === kind).map(({ id }) => id),
      );
    for (const [table, ids] of Object.entries(this.#cleared)) yield* deleteWhere(table, 'characterId', ids);
    for (const table of Object.keys(UPSERT_KEYS) as (keyof typeof UPSERT_KEYS)[]) {
      for (const rows of inBatches(this.#rows[table])) yield insertRows(table, rows, UPSERT_KEYS[table]);
    }
  }

  #addList<Part>(
    table: 'Item' | 'KnownSpell',
    characterId: string,
    isNew: boolean,
    parts: Part[],
    columnsOf: (part: Part) => object,
  ): void {
    if (!isNew) this.#cleared[table].push(characterId);
    for (const [position, part] of parts.entries()) {
      const key = { campaignId: this.campaignId, characterId, position };
      this.#rows[table].push({ ...key, ...columnsOf(part), data: JSON.stringify(part) });
    }
  }
}

/** Deletes first, so a record may be both deleted and created. */
export async function writeRecords(
  session: Session,
  campaignId: string,
  { created, updated, deleted }: RecordWrites,
): Promise<void> {
  const writes = new RowWrites(campaignId);
  for (const record of created) writes.add(record, true);
  for (const record of updated) writes.add(record, false);
  for (const statement of writes.statements(deleted)) await session.execute(statement);
}
