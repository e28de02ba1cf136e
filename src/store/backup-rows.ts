import { z } from 'zod';
import { ROWS_PER_STATEMENT } from './batches.js';

const [text, int] = [z.string(), z.int32()];
/** A file may hold any number, and a BigInt column cannot. */
const time = z.number().overwrite((value) => Math.max(0, Math.floor(value)));
const campaignId = text;
const ofCharacter = { campaignId, characterId: text, position: int };

export const recordRow = z.object({ kind: text, id: text, stamp: int, dueAt: time.nullable(), data: text });
export const entryRow = z.object({
  seq: int,
  cause: text,
  group: int,
  userId: text.nullable(),
  channelId: text,
  at: time,
  mentions: text,
  undone: z.boolean(),
  body: text,
});
export const bytesAsText = z.base64().transform((base64) => Buffer.from(base64, 'base64'));

const table = (key: string[], columns: z.ZodRawShape) => ({ key, row: z.object(columns) });

/** Every table but Upload, in the order that foreign keys need. A test compares this with the database. */
export const TABLES = {
  Guild: table(['id'], { id: text, revision: int, removedAt: time.nullable(), hasBot: z.boolean() }),
  Campaign: table(['id'], {
    id: text,
    guildId: text,
    name: text.nullable(),
    revision: int,
    dataVersion: int,
    archived: z.boolean(),
    hiddenAt: time.nullable(),
  }),
  CampaignGm: table(['campaignId', 'userId'], { campaignId, userId: text }),
  ChannelBinding: table(['guildId', 'channelId'], { guildId: text, channelId: text, campaignId }),
  Character: table(['campaignId', 'id'], {
    campaignId,
    id: text,
    ownerId: text.nullable(),
    name: text,
    stamp: int,
    dueAt: time.nullable(),
    data: text,
  }),
  Item: table(Object.keys(ofCharacter), { ...ofCharacter, data: text }),
  KnownSpell: table(Object.keys(ofCharacter), { ...ofCharacter, data: text }),
  Spell: table(['campaignId', 'id'], {
    campaignId,
    id: text,
    stamp: int,
    data: text,
  }),
  Picture: table(['campaignId', 'id'], {
    campaignId,
    id: text,
    size: int,
    storedAt: time,
    bytes: bytesAsText,
  }),
  Record: table(['campaignId', 'kind', 'id'], { campaignId, ...recordRow.shape }),
  Entry: table(['campaignId', 'seq'], { campaignId, ...entryRow.shape }),
};

export type Table = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as Table[];

export type RowCounts = Record<Table, number>;
export const noRows = (): RowCounts => Object.fromEntries(TABLE_NAMES.map((name) => [name, 0])) as RowCounts;
/** A picture may be megabytes. */
export const pageSizeOf = (name: Table): number => (name === 'Picture' ? 4 : ROWS_PER_STATEMENT);

const KEYS = Object.fromEntries(TABLE_NAMES.map((name) => [name, TABLES[name].key]));

/**
 * The tables and keys of each version of the schema, since a database is backed up before it is migrated.
 * Such a backup has the schema's version as its own, and so the version that ran the database can restore it.
 */
export const KEYS_BY_VERSION: Partial<Record<number, Partial<Record<Table, string[]>>>> = {
  1: { Guild: ['id'], Record: ['guildId', 'kind', 'id'], Entry: ['guildId', 'seq'] },
  2: KEYS,
  3: KEYS,
};

export interface BackupRow {
  table: Table;
  row: Record<string, unknown>;
}

const lineSchema = z.object({ table: z.enum(TABLE_NAMES), row: z.record(z.string(), z.unknown()) });

function asJsonValue(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  return typeof value === 'bigint' ? Number(value) : value;
}

export const asJson = (row: BackupRow['row']): BackupRow['row'] =>
  Object.fromEntries(Object.entries(row).map(([column, value]) => [column, asJsonValue(value)]));

/** Version 1 knew no campaigns: each server becomes its own default campaign. */
function fromVersion1({ table, row }: BackupRow): BackupRow[] {
  if (table !== 'Guild') return [{ table, row: { ...row, campaignId: row.guildId } }];
  const campaign = { guildId: row.id, name: null, dataVersion: 1, archived: false, hiddenAt: null };
  return [
    { table, row: { ...row, hasBot: false } },
    { table: 'Campaign', row: { ...row, ...campaign } },
  ];
}

/** The checked rows that one line of a backup stands for, each with its table's columns in the same order. */
export function rowsOfLine(value: unknown, version: number): BackupRow[] {
  const line = lineSchema.parse(value);
  return (version === 1 ? fromVersion1(line) : [line]).map(({ table, row }) => ({
    table,
    row: TABLES[table].row.parse(row),
  }));
}
