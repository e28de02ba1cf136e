// Reaches the database with the bare drivers, so that the checks share no code with the bot.
import Sqlite from 'better-sqlite3';
import pg from 'pg';

export interface RecordRow {
  campaignId: string;
  kind: string;
  id: string;
  stamp: number;
  data: string;
}

export interface EntryRow {
  campaignId: string;
  seq: number;
  cause: string;
  channelId: string;
  userId: string | null;
  at: number;
  /** A number on SQLite. */
  undone: boolean | number;
  body: string;
}

export interface Stored {
  records: RecordRow[];
  /** Oldest first. */
  entries: EntryRow[];
}

interface Connection {
  run(statement: string): Promise<unknown[]>;
  close(): Promise<unknown>;
}

const isSqlite = (url: string): boolean => url.startsWith('file:');

async function connect(url: string): Promise<Connection> {
  if (isSqlite(url)) {
    const file = new Sqlite(url.slice('file:'.length), { fileMustExist: true });
    return {
      run(text) {
        const statement = file.prepare(text);
        return Promise.resolve(statement.reader ? statement.all() : [statement.run()]);
      },
      close: () => Promise.resolve(file.close()),
    };
  }
  const client = new pg.Client(url);
  await client.connect();
  return { run: async (text) => (await client.query<object>(text)).rows, close: () => client.end() };
}

export async function select<Row>(url: string, statement: string): Promise<Row[]> {
  const connection = await connect(url);
  try {
    return (await connection.run(statement)) as Row[];
  } finally {
    await connection.close();
  }
}

const listOf = (table: string): string => `(SELECT string_agg("data", ',' ORDER BY "position") FROM "${table}"
  WHERE "campaignId" = "Character"."campaignId" AND "characterId" = "Character"."id")`;

export async function readRecords(url: string): Promise<RecordRow[]> {
  const characters = await select<RecordRow & Record<'name' | 'ownerId' | 'items' | 'spells', string | null>>(
    url,
    `SELECT *, 'character' AS "kind", ${listOf('Item')} AS "items", ${listOf('KnownSpell')} AS "spells" FROM "Character"`,
  );
  const list = (parts: string | null): unknown => JSON.parse(`[${parts ?? ''}]`);
  return [
    ...characters.map(({ name, ownerId, items, spells, data, ...row }) => ({
      ...row,
      data: JSON.stringify({ ...JSON.parse(data), name, ownerId, items: list(items), spells: list(spells) }),
    })),
    ...(await select<RecordRow>(url, `SELECT *, 'spell' AS "kind" FROM "Spell"`)),
    ...(await select<RecordRow>(url, 'SELECT * FROM "Record"')),
  ];
}

export async function readStored(url: string): Promise<Stored> {
  const records = await readRecords(url);
  // Postgres's driver gives a BIGINT as text.
  const entries = await select<Omit<EntryRow, 'at'> & { at: number | string }>(
    url,
    'SELECT * FROM "Entry" ORDER BY "seq"',
  );
  return { records, entries: entries.map((entry) => ({ ...entry, at: Number(entry.at) })) };
}

/** Holds up every write until the returned function is called. */
export async function stall(url: string): Promise<() => Promise<unknown>> {
  const connection = await connect(url);
  const statements = isSqlite(url)
    ? ['BEGIN IMMEDIATE']
    : ['BEGIN', 'LOCK TABLE "Campaign" IN EXCLUSIVE MODE'];
  for (const statement of statements) await connection.run(statement);
  return () => connection.close();
}
