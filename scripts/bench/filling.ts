// Grows a server of a data set far past the usual, by writing to the store.
import { CONTENT } from '../../src/content/index.js';
import { LIMITS } from '../../src/rules/limits.js';
import { characterSchema, type Character } from '../../src/rules/model/character.js';
import { itemSchema } from '../../src/rules/model/item.js';
import { fillRecords } from '../../src/service/campaigns/import.js';
import type { Kind, Row } from '../../src/service/state/records.js';
import { inBatches } from '../../src/store/batches.js';
import { withClient, withStore } from './data-sets.js';
import { ENTRIES_PER_SERVER } from './seed.js';
import { serverIdOf, stemOf } from './tables.js';
import { spellName } from './uploads.js';

const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** Repeats the server's casts until its history is this long. */
export async function lengthenHistory(databaseUrl: string, server: number, length: number): Promise<void> {
  const id = serverIdOf(server);
  const revision = await withStore(databaseUrl, (store) =>
    store.transact(id, async (transaction) => {
      const casts = await transaction.entries({ userId: `${stemOf(server)}03` }, ENTRIES_PER_SERVER / 2);
      const copies = times(length - ENTRIES_PER_SERVER, (index) => {
        const seq = transaction.revision + index;
        return casts
          .slice(index % casts.length, (index % casts.length) + 1)
          .map((cast) => ({ ...cast, seq, group: seq, cause: `copy:${seq}` }));
      });
      for (const batch of inBatches(copies.flat())) await transaction.append(...batch);
      return transaction.revision + length;
    }),
  );
  await withClient(databaseUrl, (client) => client.campaign.update({ where: { id }, data: { revision } }));
}

const SPELLS = LIMITS.homebrewSpells + LIMITS.retiredSpells;
const NPCS = 100;
const spellId = (index: number): string => `spell${index % SPELLS}`;

/** Every list on it is full. */
const fullSheet = (model: Character, server: number, index: number): Character => ({
  ...model,
  id: `extra${index}`,
  name: `${spellName(index)} Keeper`,
  ownerId: index < NPCS ? null : `${stemOf(server)}${20 + Math.floor(index / LIMITS.charactersPerPlayer)}`,
  spells: times(LIMITS.spellsPerCharacter, (place) => ({
    spellId: spellId(index * LIMITS.spellsPerCharacter + place),
    origin: 'granted',
    memorized: false,
  })),
  items: times(LIMITS.itemsPerCharacter, (place) =>
    itemSchema.parse({
      ...{ id: `item${index}-${place}`, kind: 'plain', name: `${spellName(place)} Token`, carried: 'pack' },
      ...{ spellIds: [], capacity: 0, minimum: 0, mp: 0, maxMp: 0, bonuses: {} },
      description: 'Worn smooth by many hands. '.repeat(3),
    }),
  ),
});

/** Brings the characters, spells and creatures to their limits, which takes the campaign close to its limit in bytes. */
export function fillToLimits(databaseUrl: string, server: number): Promise<void> {
  const campaignId = serverIdOf(server);
  return withStore(databaseUrl, async (store) => {
    const sheets = (await store.read(campaignId, (reader) => reader.records()))
      .filter(({ kind }) => kind === 'character')
      .map(({ data }) => characterSchema.parse(JSON.parse(data)));
    const [mage, fireball, creature] = [
      sheets.find(({ caster, ownerId }) => caster && ownerId),
      CONTENT.spells.get('fireball'),
      CONTENT.creatures[0],
    ];
    if (!mage || !fireball || !creature) throw new Error('There is nothing to make copies of.');
    const description = 'It flares, and the air tastes of tin. '.repeat(26);
    const rows: { [K in Kind]?: Row[] } = {
      character: times(LIMITS.charactersPerCampaign - sheets.length, (index) =>
        fullSheet(mage, server, index),
      ),
      spell: times(SPELLS, (index) => ({
        ...{ ...fireball, id: spellId(index), name: spellName(index), description },
        retired: index >= LIMITS.homebrewSpells,
      })),
      creature: times(LIMITS.creatures, (index) => ({
        ...{ ...creature, id: `creature${index}`, name: `${spellName(index)} Beast` },
      })),
    };
    await fillRecords(
      store,
      campaignId,
      Object.entries(rows).flatMap(([kind, list]) =>
        list.map((row) => ({ kind, id: row.id, stamp: 0, dueAt: null, data: JSON.stringify(row) })),
      ),
    );
  });
}
