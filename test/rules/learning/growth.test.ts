import { expect, test } from 'vitest';
import { labels, openStudy } from './study-room.js';

const figures = ({ stats, pools, stars }) => [
  pools.hp,
  pools.mp,
  stats.defense,
  stats.attack ?? 0,
  stars,
  stats['spells-known'],
];

test.each([
  [1, [20, 18, 9, 0, 3, 4]],
  [6, [40, 23, 10, 0, 3, 4]],
  [14, [72, 32, 11, 1, 4, 6]],
  [24, [112, 46, 13, 3, 6, 8]],
])(
  'L7 a Mage made at level %i has HP, MP, Defense, attack, stars and picks of %j',
  async (level, expected) => {
    expect(figures(await (await openStudy({ level })).sheet('Ann'))).toEqual(expected);
  },
);

test('L7 levelling from 1 to 24 gives the sheet of one made at 24, and named scores stand', async () => {
  const { ann, bo, sheet } = await openStudy({ preset: 'fourth-crusade', level: 1 });
  for (let level = 2; level <= 24; level++) await ann.do('levelUp');
  expect(figures(await sheet('Ann'))).toEqual([112, 46, 13, 3, 6, 8]);
  await bo.do('createCharacter', { name: 'Bo', level: 24, primaryScore: 5, secondaryScore: 3 });
  expect((await sheet('Bo')).pools.mp).toBe(23);
});

test('L7 a level-up says what changed, and builds on an edited sheet', async () => {
  const { ann, set, sheet } = await openStudy({ level: 7 });
  await set('Ann', { 'max-hp': 100, hp: 30 });
  const [{ changes }] = (await ann.do('levelUp')).of('levelled');
  expect(changes?.map(({ name, before, after }) => `${name} ${before} ${after}`)).toEqual([
    'Max HP 100 104',
    'Max MP 23 27',
    'Reason (primary) 5 6',
    'Stars 3 4',
    'Rank 0 1',
    'Memory slots 3 4',
    'Cooldown slots 3 4',
    'Lore 4 5',
  ]);
  expect((await sheet('Ann')).pools).toMatchObject({ hp: 34, mp: 27 });
});

test('L7 under fourth-crusade a spell is learned only at its level, and growth can be turned off', async () => {
  const { ann, bo, drop, setting, known, sheet } = await openStudy({ preset: 'fourth-crusade', level: 1 });
  await drop('tome', 'Earthquake', 0);
  expect(await ann.refused('learn', { spell: 'Earthquake' })).toContain('needs level 23 (now 1)');
  expect(await ann.refused('study', { item: 'Earthquake' })).toContain('needs level 23 (now 1)');
  await setting('growth', 'off');
  await ann.do('learn', { spell: 'Earthquake' });
  expect(await known()).toContain('earthquake');
  expect((await ann.do('levelUp')).of('levelled')).toMatchObject([{ changes: [] }]);
  await bo.do('createCharacter', { name: 'Bo', level: 24 });
  expect(figures(await sheet('Bo'))).toEqual([40, 23, 10, 0, 3, 4]);
});

test('L4 a character made at level 24 is offered every progression passed, each spell once', async () => {
  const { ann, memorized } = await openStudy({ level: 24 });
  const [offer] = (await ann.do('levelUp')).of('offered');
  expect(offer).toMatchObject({
    passed: true,
    spells: expect.arrayContaining(['Daybreak', 'Reaper’s Due', 'Dazzle']),
  });
  await (await ann.do('takeOffer')).answer('daybreak');
  expect(await memorized()).toContain('daybreak');
  await (await ann.do('forget', { spell: 'Daybreak' })).answer('Forget it');
  expect(labels(await ann.do('takeOffer'))).not.toContain('Daybreak (level 23)');
});

test('L4 the offers of levels passed hold up no level, and outlast its Finish', async () => {
  const { ann } = await openStudy({ level: 8 });
  const [offer] = (await ann.do('levelUp')).of('offered');
  expect(offer?.spells).toContain('Lullaby');
  expect(offer?.spells).not.toContain('Sunbeam');
  await (await ann.do('declineOffers')).answer('Finish');
  const [passed] = (await ann.do('levelUp', { passed: true })).of('offered');
  expect(passed?.spells).toContain('Sunbeam');
  expect(passed?.spells).not.toContain('Lullaby');
});
