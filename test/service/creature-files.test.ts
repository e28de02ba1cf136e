import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/index.js';
import { designOf } from '../../src/rules/bestiary/sheets.js';
import { creatureDesignSchema } from '../../src/rules/model/creature.js';
import { creatureFormat } from '../../src/service/creature-files/format.js';
import { planCreatureImport, writeCreatureFile } from '../../src/service/creature-files/jobs.js';
import { openGame } from '../support/game.js';

const spells = [...CONTENT.spells.values(), { id: 'odd', name: 'Fire, Walk (With Me)', level: 2 }];
const FORMAT = creatureFormat(spells);

function read(cells) {
  const reading = FORMAT.read({ name: 'Thing', ...cells });
  if ('problems' in reading)
    throw new Error(reading.problems.map(({ column, message }) => `${column}: ${message}`).join());
  return reading.item;
}

const ODD = read({
  name: '=Odd, "One"',
  stars: '00',
  mp: '7',
  spells: '"Fire, Walk (With Me)", Heal (pick, memorized)',
  numbers: 'P 9, lore 0, cost -1, Athletics -2, "gold" 15, Rages 2/3 (long)',
  loot: [
    '1,200 gold pieces',
    '"10 foot pole"',
    '2d6+1 arrows (fletched with crow, mostly)',
    '3 Tonic (restores 2d8 mp, defense +2, for 5 rounds)',
    'Axe (1d8+2, +1 to hit, reach 2, in hand)',
    'Ring (ruby 15, damage +2, mp 10, worn, "Cold; inscribed (1203)")',
    'Scroll of Heal',
    'Tome of Heal (plain)',
    'Grimoire (spell Heal, spell "Fire, Walk (With Me)", capacity 4)',
  ].join('\n'),
  description: 'Two\nlines',
});

test('numbers and loot read as they are written', () => {
  expect(ODD.stats).toMatchObject({ reason: 9, cost: -1, 'bonus-mp': -32 });
  expect(ODD.numbers).toEqual([
    { name: 'Athletics', value: -2, maximum: null, refills: null },
    { name: 'gold', value: 15, maximum: null, refills: null },
    { name: 'Rages', value: 2, maximum: 3, refills: 'long' },
  ]);
  expect(ODD.items).toMatchObject([
    { kind: 'plain', name: 'gold pieces', count: 1200 },
    { kind: 'plain', name: '10 foot pole' },
    { kind: 'plain', countDice: '2d6+1', description: 'fletched with crow, mostly' },
    { kind: 'potion', count: 3, potion: { restores: '2d8', pool: 'mp', bonuses: { defense: 2 }, rounds: 5 } },
    { kind: 'weapon', carried: 'hand', weapon: { damage: '1d8+2', bonus: 1, reach: 2 } },
    { kind: 'item', carried: 'worn', maxMp: 10, bonuses: { 'resist-ruby': 15, damage: 2 } },
    { kind: 'scroll', spellIds: ['heal'], minimum: 10 },
    { kind: 'plain', spellIds: [] },
    { kind: 'spellbook', spellIds: ['heal', 'odd'], capacity: 4 },
  ]);
});

test.each([
  [{ numbers: 'spelcasting 3' }, 'did you mean “spellcasting”'],
  [{ numbers: 'Spelcasting 3' }, 'did you mean “spellcasting”'],
  [{ numbers: 'hp 30', hp: '20' }, '“hp” is given twice'],
  [{ numbers: 'level 25' }, 'numbers: level takes a whole number from 1 to 24'],
  [{ numbers: 'Rages 4/3' }, 'a count such as'],
  [{ resistances: 'fire 50' }, '“fire” is not one of ruby'],
  [{ resistances: 'ruby 150' }, 'from -100 to 100'],
  [{ loot: 'Ring (ruby 15' }, 'lacks its closing bracket'],
  [{ loot: 'Ring (rubby 15)' }, 'what a bonus changes is one of'],
  [{ loot: '2 Dagger (1d4)' }, 'only plain things and potions take a count'],
  [{ loot: 'Flask (potion)' }, 'needs an effect'],
  [{ size: '4' }, 'from 1 to 3'],
])('%j is refused: %s', (cells, message) => {
  expect(() => read(cells)).toThrow(message);
});

test.each(['csv', 'json'] as const)(
  'the starters, every template and an odd creature come back whole from %s',
  async (type) => {
    const game = await openGame();
    for (const { id } of CONTENT.templates) await game.gm.do('createNpcs', { name: `A ${id}`, template: id });
    const saved = (await game.state()).records.character.peekAll().map((npc) => designOf(npc));
    const designs = [...CONTENT.creatures, ...saved, ODD].map((each) => creatureDesignSchema.parse(each));
    const file = writeCreatureFile(designs, spells, type);
    const plan = await planCreatureImport({ file, spells, choices: {}, existing: [], room: 500 });
    expect(plan).toMatchObject({ clean: true, counts: { skipped: 0 } });
    expect(plan.items).toEqual(designs);
  },
);

test('figures read as spreadsheets write them, unless they could mean two things', async () => {
  const rows = ['name;hp;speed', 'A;1,200;(1)', 'B;1 000;2-', 'C;２２;3,0', 'D;1.000;0'];
  const file = { name: 'a.csv', bytes: Buffer.from(rows.join('\n')) };
  const plan = await planCreatureImport({ file, spells, choices: {}, existing: [], room: 9 });
  expect(plan.items.map(({ stats }) => [stats['max-hp'], stats.speed])).toEqual([
    [1200, -1],
    [1000, -2],
    [22, 3],
  ]);
  expect(plan.counts.skipped).toBe(1);
});

test('a row changes only its own columns, and a full bestiary takes no more', async () => {
  const file = { name: 'a.csv', bytes: Buffer.from('name,numbers\nThing,hp 33\nOther,hp 5\n') };
  const existing = [{ item: read({ hp: '10', defense: '14' }), origin: 'own' as const }];
  const plan = await planCreatureImport({ file, spells, choices: {}, existing, room: 0 });
  expect(plan.items).toMatchObject([{ stats: { 'max-hp': 33, defense: 14 } }]);
  expect(plan.remarks).toMatchObject([{ kind: 'skipped', cause: 'There is no room for more creatures' }]);
});
