import type { Database } from './database.js';
import { sumDataBytes } from './raw-sql.js';

/** Each has up to 300 rows of items and spells. */
const CHARACTERS_PER_QUERY = 5;

/** How many bytes a campaign's records and pictures take, a few milliseconds at a time. */
export async function* bytesOf(database: Database, campaignId: string): AsyncGenerator<number> {
  const where = { campaignId };
  const pictures = await database.query((prisma) =>
    prisma.picture.aggregate({ where, _sum: { size: true } }),
  );
  yield pictures._sum.size ?? 0;
  for (const table of ['Character', 'Spell', 'Record'] as const)
    yield await database.query((prisma) => sumDataBytes(prisma, table, campaignId));
  const characters = await database.query((prisma) =>
    prisma.character.findMany({ where, select: { id: true } }),
  );
  while (characters.length) {
    const ids = characters.splice(0, CHARACTERS_PER_QUERY).map(({ id }) => id);
    for (const table of ['Item', 'KnownSpell'] as const)
      yield await database.query((prisma) => sumDataBytes(prisma, table, campaignId, ids));
  }
}
