import { expect, test } from 'vitest';
import { SCHOOLS, type School } from '../../../src/rules/model/spell.js';
import { openUnopposed, ZAP } from './mages.js';

const EVERY_SCHOOL = 'force fire death change life mind light holy earth wind water dark';

async function openRange() {
  const game = await openUnopposed();
  await game.homebrew(...SCHOOLS.map((school) => ({ ...ZAP, name: `${school} test`, mp: 0, school })));
  return {
    ...game,
    /** What Bo loses to 10 damage of this school. */
    async taken(school: School) {
      await game.set('Bo', { hp: 40 });
      await game.gm.do('grant', { character: 'Ann', spell: `${school} test` });
      await game.ann.do('cast', { spell: `${school} test`, target: 'Bo' });
      await game.gm.do('revoke', { character: 'Ann', spell: `${school} test` });
      return 40 - (await game.pools('Bo')).hp;
    },
  };
}

test('T5 there are twelve schools', () => {
  expect([...SCHOOLS].sort()).toEqual(EVERY_SCHOOL.split(' ').sort());
});

const TABLE = [
  ['X2', 'ruby', 'fire'],
  ['X2', 'diamond', 'wind'],
  ['X2', 'sapphire', 'water'],
  ['X2', 'genesis-counter', 'fire wind water'],
  ['X3', 'positive', 'force life mind light holy'],
  ['X3', 'negative', 'death change dark'],
  ['X4', 'lesser', 'force fire death change'],
  ['X4', 'greater', 'life mind light holy wind water dark'],
  ['X5', 'genesis', EVERY_SCHOOL],
] as const;

test.each(TABLE.flatMap((row) => ['the sheet', 'worn gear'].map((from) => [...row, from] as const)))(
  '%s %s covers %s and no other school, from %s',
  async (_rule, resistance, covered, from) => {
    const { set, wear, taken } = await openRange();
    if (from === 'the sheet') await set('Bo', { [`resist-${resistance}`]: 40 });
    else await wear('Bo', { name: 'Cloak', bonuses: `${resistance} 40` });
    for (const school of SCHOOLS)
      expect([school, await taken(school)]).toEqual([school, covered.split(' ').includes(school) ? 6 : 10]);
  },
);

test('T5 Holy is Positive and of the Greater Path', async () => {
  const { set, taken } = await openRange();
  await set('Bo', { 'resist-greater': 10, 'resist-positive': 20, 'resist-lesser': 40 });
  expect(await taken('holy')).toBe(7);
});

test('X1 15% Ruby from gear and 10% Lesser Path from the sheet cut 10 Fire damage to 7', async () => {
  const { ann, homebrew, set, wear } = await openUnopposed();
  await homebrew({ ...ZAP, school: 'fire' });
  await wear('Bo', { name: 'Cloak', bonuses: 'ruby 15' });
  await set('Bo', { 'resist-lesser': 10 });
  expect((await ann.do('cast', { spell: 'Zap', target: 'Bo' })).of('damage')).toMatchObject([
    { amount: 7, resisted: { rolled: 10, percent: 25 } },
  ]);
});

test.each([
  [1, 9],
  [49, 5],
  [100, 0],
])('X1 %i percent leaves %i of 10 damage', async (percent, left) => {
  const { set, taken } = await openRange();
  await set('Bo', { 'resist-ruby': percent });
  expect(await taken('fire')).toBe(left);
});

test('X1 more than 100% is immunity, and heals nothing', async () => {
  const { ann, pools, set } = await openUnopposed();
  await set('Bo', { 'resist-lesser': 80, 'resist-genesis': 80, hp: 20 });
  expect((await ann.do('cast', { spell: 'Zap', target: 'Bo' })).of('damage')).toMatchObject([
    { amount: 0, resisted: { percent: 100 } },
  ]);
  expect((await pools('Bo')).hp).toBe(20);
});

test('X1 gear adds up, but not from the pack or with the switch off', async () => {
  const { bo, setting, wear, taken } = await openRange();
  await wear('Bo', { name: 'Cloak', bonuses: 'ruby 20' });
  await wear('Bo', { name: 'Ring', bonuses: 'ruby 30' });
  expect(await taken('fire')).toBe(5);
  await bo.do('stow', { item: 'Ring' });
  expect(await taken('fire')).toBe(8);
  await setting('resistance', 'off');
  expect(await taken('fire')).toBe(10);
});

test('X1 resistance cuts any magical damage, and neither mundane damage nor healing', async () => {
  const { gm, ann, dice, pools, set } = await openUnopposed();
  await set('Bo', { 'resist-genesis': 50 });
  await gm.do('damage', { character: 'Bo', amount: '10', school: 'earth' });
  await gm.do('damage', { character: 'Bo', amount: '10' });
  expect((await pools('Bo')).hp).toBe(25);
  dice(2, 3);
  await ann.do('cast', { spell: 'Heal', target: 'Bo' });
  expect((await pools('Bo')).hp).toBe(35);
});
