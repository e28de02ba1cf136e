import { expect, test } from 'vitest';
import { writeAttacks } from '../../src/rules/sheet/attack-notation.js';
import { planCreatureImport } from '../../src/service/creature-files/jobs.js';

const plan = (text, name = 'a.csv', request = {}) =>
  planCreatureImport({
    file: { name, bytes: Buffer.from(text) },
    choices: {},
    existing: [],
    room: 100,
    spells: [],
    ...request,
  });
const creature = async (entry, request = {}) =>
  (await plan(JSON.stringify([{ name: 'Newt', ...entry }]), 'a.json', request)).items[0];

const PECK =
  'Peck. Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 5 (1d6 + 2) piercing damage';

test.each([
  ['Claw: 2-5', 'Claw: 1d4+1'],
  ['Bite +3 (1d8+2)', 'Bite: 1d8+2, +3 to hit'],
  ['Bite +3 1d8', 'Bite: 1d8, +3 to hit'],
  ['Club: +8 to hit, 3d8+5 bludgeoning', 'Club: 3d8+5, +8 to hit'],
  ['Pike: 1d10, +3 to hit, reach 10 ft.', 'Pike: 1d10, +3 to hit, reach 2'],
  ['1d4/1d8', 'Attack: 1d4; Attack 2: 1d8'],
  ['d8 Tusk, 2d6 Stomp', 'Tusk: d8; Stomp: 2d6'],
  [
    '2 claws +5 (1d6+3 plus grab), +1 sword +8/+3 (1d8+4/19-20 plus 1d6 fire)',
    'Claws: 1d6+3, +5 to hit; +1 sword: 1d8+4, +8 to hit',
  ],
  ['Sting (1d4) or Spit -1 (1)', 'Sting: 1d4; Spit: 1, −1 to hit'],
  [`${PECK} plus 3 (1d6) fire damage.`, 'Peck: 1d6+2+1d6, +4 to hit, reach 2'],
  [`${PECK}, plus 7 (2d6) poison damage if the target sleeps.`, 'Peck: 1d6+2, +4 to hit, reach 2'],
  [
    `<p><em>${PECK}.</em> Sling. Ranged Attack Roll: +2, range 30/120 ft. Hit: 1 Bludgeoning damage.</p>`,
    'Peck: 1d6+2, +4 to hit, reach 2; Sling: 1, +2 to hit, reach 6',
  ],
  [
    `${PECK}, or 6 (1d8 + 2) piercing damage if used with two hands, plus 2 (1d4) cold damage.`,
    'Peck: 1d6+2+1d4, +4 to hit, reach 2',
  ],
  [
    'Bow. Ranged Weapon Attack: +2 to hit, range 80/320, one target. Hit: 3 (1 d6) damage.',
    'Bow: 1d6, +2 to hit, reach 16',
  ],
  ['Belch. Each creature near it must make a DC 12 save or take 3d6 acid damage.', ''],
])('attacks: %s', async (actions, expected) => {
  expect(writeAttacks((await creature({ actions })).attacks)).toBe(expected);
});

test('an attack’s parts may each have a column', async () => {
  const { items, acting } = await plan(
    'Name,Attack,To Hit,Damage,Attack 2 Damage\nNewt,Bite,+3,1d8+2,2-7\nEft,,,N/A,',
  );
  expect(items.map(({ attacks }) => writeAttacks(attacks))).toEqual([
    'Bite: 1d8+2, +3 to hit; Attack: 1d6+1',
    '',
  ]);
  expect(acting).toBe(1);
});

test('numbered attacks each have their own reach, and NA is none', async () => {
  const { items } = await plan(
    [
      'name,atk1_tohit,atk1_dmg_roll,atk1_reach,atk2_tohit,atk2_dmg_roll,atk2_reach',
      'Newt,4,1d4 + 2,5,3,2d6,10',
      'Eft,2,1d6,10,NA,NA,NA',
      'Toad,1,1d8,5,NA,NA,NA',
    ].join('\n'),
  );
  expect(items.map(({ attacks }) => writeAttacks(attacks))).toEqual([
    'Attack: 1d4+2, +4 to hit; Attack 2: 2d6, +3 to hit, reach 2',
    'Attack: 1d6, +2 to hit, reach 2',
    'Attack: 1d8, +1 to hit',
  ]);
});

test('nested values give the figures, the kind and the attacks', async () => {
  const newt = await creature({
    size: 'Large',
    type: 'fiend (demon)',
    armor_class: [{ type: 'natural', value: 14 }, { value: 11 }],
    hp: { average: 18, formula: '4d8' },
    speed: { fly: '60 ft.', walk: '40 ft.' },
    dexterity: 15,
    actions: [
      {
        name: 'Bite',
        attack_bonus: 3,
        damage: [{ damage_dice: '1d8+2' }, { damage_dice: '2d6', dc: { value: 9 } }],
      },
    ],
  });
  expect(newt).toMatchObject({
    stats: { size: 2, defense: 14, 'max-hp': 18, move: 8, speed: 2 },
    traits: ['Fiend', 'Demon'],
    attacks: [{ name: 'Bite', damage: '1d8+2', bonus: 3, reach: 1 }],
  });
});

test.each([
  [{ ac: '13 natural armor' }, { defense: 13 }],
  [{ ac: '5 [14]' }, { defense: 14 }],
  [{ armour: 1 }, { defense: 10 }],
  [{ cr: '½' }, { level: 1 }],
  [{ cr: '5.00E-01' }, { level: 1 }],
  [{ cr: 30 }, { level: 24 }],
  [{ stats: { str: 8, dex: 16 } }, { speed: 3 }],
  [{ hp: '3d8+3' }, { 'max-hp': 16 }],
  [{ speed: '0 ft., fly 50 ft.' }, { move: 10 }],
  [{ 'Movement (ft)': 25 }, { move: 5 }],
  [
    { speed: 40, 'Initiative Bonus': -1 },
    { move: 8, speed: -1 },
  ],
  [{ size: 'Huge beast, unaligned' }, { size: 3 }],
])('%j', async (entry, stats) => {
  expect((await creature(entry)).stats).toMatchObject(stats);
});

test('a bare Speed of 40 is asked about, and is never initiative', async () => {
  const { clean, settings, items } = await plan('name,speed\nNewt,40');
  expect([clean, settings[0].label, items[0].stats.move, items[0].stats.speed]).toEqual([
    false,
    'speed: feet or squares?',
    8,
    undefined,
  ]);
});

test('what is not understood leads the notes, each action with its share of the room', async () => {
  const actions = [
    { name: 'Glare', desc: 'All quake. '.repeat(150) },
    { name: 'Peck', desc: `${PECK.slice(6)}. The target falls prone.` },
    { name: 'Belch', desc: 'It stinks.' },
  ];
  const entry = { lore: 'Old. '.repeat(300), actions };
  const newt = await creature(entry);
  expect(newt.notes).toMatch(
    /^Glare\. All quake\..*…\nBelch\. It stinks\.\nPeck: The target falls prone\.\n\nlore: Old\./,
  );
  expect((await creature(entry, { choices: { prose: 'off' } })).attacks).toEqual([]);
  expect(await creature(entry, { existing: [{ item: newt, origin: 'own' }] })).toBeUndefined();
});

test('a date’s serial number is no rating, and a row of totals no creature, whatever its units', async () => {
  const { items, counts } = await plan('Name,CR,Move （ft）\nNewt,1,30\nEft,46026,30\nTotal,2,60');
  expect(items).toMatchObject([{ name: 'Newt', stats: { move: 6 } }]);
  expect(counts.skipped).toBe(2);
});
