import { expect, test } from 'vitest';
import { spellDesignSchema, type SpellDesignInput } from '../../../src/rules/model/spell.js';
import { openUnopposed, ZAP } from './mages.js';

const ZAP_BO = { spell: 'Zap', target: 'Bo' };
type Design = Partial<SpellDesignInput>;

async function openWith(design: Design) {
  const game = await openUnopposed();
  await game.homebrew({ ...ZAP, ...design });
  return game;
}

test.each([
  [['elemental', 'physical'], 'earth', true],
  [['elemental', 'physical'], 'fire', true],
  [['elemental', 'physical'], 'wind', true],
  [['elemental', 'physical', 'effect'], 'water', true],
  [['elemental', 'physical'], 'force', false],
  [['elemental'], 'fire', false],
  [['elemental', 'physical', 'mystical'], 'fire', false],
  [['physical', 'mystical', 'effect', 'aura'], 'dark', true],
])('T1 a spell of types %j and the %s school can exist: %s', (types, school, valid) => {
  expect(spellDesignSchema.safeParse({ name: 'Trial', types, school }).success).toBe(valid);
});

test('T1 the Fire school alone needs no Elemental proficiency', async () => {
  const { ann, sheet } = await openUnopposed();
  expect((await sheet('Ann')).stats.elemental ?? 0).toBe(0);
  expect((await ann.do('cast', { spell: 'Fireball' })).of('declared')).toHaveLength(1);
});

test.each([
  [{ types: ['physical', 'mystical'], combatType: 'mystical' }, 0],
  [{ types: ['physical', 'mystical'], combatType: 'physical' }, 1],
  [{ types: ['aura'], combatType: 'physical' }, 1],
  [{ types: ['aura'], combatType: 'effect' }, 0],
] as [Design, number][])('T2 %j counts as one type, and makes %i attack roll', async (design, rolls) => {
  const { ann } = await openWith(design);
  expect((await ann.do('cast', ZAP_BO)).of('attack')).toHaveLength(rolls);
});

test.each([
  [4, 40],
  [5, 30],
])('T3 a d20 of %i + 5 proficiency against Defense 10 leaves %i HP', async (die, hp) => {
  const { ann, dice, pools } = await openWith({ types: ['physical'] });
  dice(die);
  await ann.do('cast', ZAP_BO);
  expect([(await pools('Bo')).hp, (await pools('Ann')).mp]).toEqual([hp, 20]);
});

test.each([
  { types: ['mystical'] },
  { types: ['effect'] },
  { types: ['physical'], effects: [{ kind: 'heal', dice: '1' }] },
] as Design[])('T3 %j makes no attack roll', async (design) => {
  const { ann, set } = await openWith(design);
  await set('Bo', { defense: 99, hp: 20 });
  const cast = await ann.do('cast', ZAP_BO);
  expect(cast.of('attack')).toEqual([]);
  expect(cast.of('pool').map(({ who }) => who.name)).toContain('Bo');
});

test('T3 with requirements off the bonus is half of Spellcasting', async () => {
  const { gm, ann, dice, set } = await openWith({ types: ['physical'] });
  await gm.do('preset', { name: 'fourth-crusade' });
  await set('Ann', { spellcasting: 5, mp: 3 });
  await set('Bo', { mp: 0 });
  dice(8);
  expect((await ann.do('cast', ZAP_BO)).of('attack')).toMatchObject([{ check: { total: 10 }, hit: true }]);
});

test('T3 a hit must still have the stars', async () => {
  const { ann, dice, pools } = await openWith({ types: ['physical'], stars: 2 });
  dice(20);
  await ann.do('cast', ZAP_BO);
  expect((await pools('Bo')).hp).toBe(40);
});

test.each([
  [3, '4', 40],
  [3, '3', 30],
  [0, '0', 30],
  [0, '1', 40],
  [99, '00', 40],
  ['infinite', '99', 30],
  ['infinite', '00', 30],
  [null, '00', 30],
] as const)('T4 a spell of %s stars against %s leaves %i HP', async (stars, theirs, hp) => {
  const { ann, pools, set } = await openWith({ stars });
  await set('Bo', { stars: theirs });
  await ann.do('cast', ZAP_BO);
  expect((await pools('Bo')).hp).toBe(hp);
});

test.each([
  [7, 0, 3],
  [8, 0, 4],
  [15, 0, 4],
  [16, 0, 5],
  [23, 0, 5],
  [24, 0, 6],
  [8, 2, 6],
])('T4 at level %i with a bonus of %i, 3 stars rate %i', async (level, bonus, rating) => {
  const { ann, set } = await openWith({ stars: 3 });
  await set('Ann', { level, 'star-rating': bonus });
  expect((await ann.do('cast', ZAP_BO)).of('star-check')).toMatchObject([{ rating }]);
});

test('T4 a harmless spell skips the check, as all do with the switch off', async () => {
  const { ann, grant, pools, set, setting } = await openWith({ stars: 1 });
  await grant('Ann', { name: 'Soothe', stars: 1, effects: [{ kind: 'heal', dice: '5' }] });
  await set('Bo', { stars: '00', hp: 20 });
  await ann.do('cast', { spell: 'Soothe', target: 'Bo' });
  expect((await pools('Bo')).hp).toBe(25);
  await setting('stars', 'off');
  await ann.do('cast', ZAP_BO);
  expect((await pools('Bo')).hp).toBe(15);
});

test('K4 a single-target spell has no range', async () => {
  const { ann, bo, fight, pools } = await openUnopposed();
  expect((await ann.do('cast', ZAP_BO)).of('distance-unchecked')).toEqual([]);
  await fight();
  await ann.do('move', { square: 'A1' });
  await bo.do('move', { square: 'T20' });
  await ann.do('cast', ZAP_BO);
  expect((await pools('Bo')).hp).toBe(20);
});

test('K4 an area spell states its range, and on a map keeps to it', async () => {
  const { ann, fight } = await openWith({ area: { radius: 1, range: 4 } });
  expect((await ann.do('cast', ZAP_BO)).of('distance-unchecked')).toMatchObject([{ squares: 4 }]);
  await fight();
  await ann.do('move', { square: 'A1' });
  expect(await ann.refused('cast', { spell: 'Zap', target: 'F1' })).toMatch(/5 away/);
  expect((await ann.do('cast', { spell: 'Zap', target: 'E5' })).of('declared')).toHaveLength(1);
});

test.each(['slow', 'weave'] as const)(
  'K5 outside combat a %s spell simply happens, and can be cast again',
  async (speed) => {
    const { ann, sheet, pools } = await openWith({ speed, cooldown: 6 });
    await ann.do('cast', ZAP_BO);
    await ann.do('cast', ZAP_BO);
    expect((await pools('Bo')).hp).toBe(20);
    expect((await sheet('Ann')).cooldowns).toEqual([]);
  },
);
