// How many bytes a campaign takes. Prisma cannot ask for a length, and both databases give it without reading the text.
import { join, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Database } from './database.js';
import { quoted } from './statements.js';

/** Each has up to 300 rows of items and spells. */
const CHARACTERS_PER_QUERY = 5;

/** Of its records and pictures, a few milliseconds at a time. */
export async function* bytesOf(database: Database, campaignId: string): AsyncGenerator<number> {
  const sum = async (table: string, length: Sql, also = sql`true`): Promise<number> => {
    const [row] = await database.patiently(
      ({ client }) => client.$queryRaw<{ bytes: unknown }[]>`
        SELECT coalesce(sum(${length}), 0) AS "bytes" FROM ${quoted(table)} WHERE "campaignId" = ${campaignId} AND ${also}`,
    );
    return Number(row?.bytes);
  };
  const text = sql`octet_length("data")`;
  yield await sum('Picture', sql`"size"`);
  for (const table of ['Character', 'Spell', 'Record']) yield await sum(table, text);
  const characters = await database.patiently(({ client }) =>
    client.character.findMany({ where: { campaignId }, select: { id: true } }),
  );
  while (characters.length) {
    const ids = characters.splice(0, CHARACTERS_PER_QUERY).map(({ id }) => id);
    for (const table of ['Item', 'KnownSpell'])
      yield await sum(table, text, sql`"characterId" IN (${join(ids)})`);
  }
}
