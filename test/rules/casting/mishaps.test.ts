import { expect, test } from 'vitest';
import { onRealClock } from '../../support/real-clock.js';
import { openUnopposed } from './mages.js';

/** Ann is at 0 MP, so Zap takes her to 37 HP before any mishap. */
async function openSpent(names?: string[]) {
  const game = await openUnopposed(names);
  await game.set('Ann', { mp: 0 });
  return {
    ...game,
    mishap(row: number, laterDice: number[] = [], spell = 'Zap', target = 'Bo') {
      game.dice(7, row, ...laterDice);
      return game.ann.do('cast', { spell, target, overcast: true });
    },
    choice: async () => ({
      choiceId: (await game.state()).records.choice.peekAll()[0]!.id,
      byDefault: false,
    }),
  };
}

test('O3 mishap 1 halves the attack bonus and the damage, rounding down', async () => {
  const { mishap, pools } = await openSpent();
  const cast = await mishap(1, [8, 1, 2, 3, 4], 'Fireball');
  expect(cast.of('attack')).toMatchObject([{ check: { total: 10 }, hit: true }]);
  expect((await pools('Bo')).hp).toBe(33);
  expect((await pools('Ann')).hp).toBe(37);
});

test('O3 mishap 1 halves healing, bonuses and penalties', async () => {
  const { mishap, grant, set, sheet } = await openSpent();
  await grant('Ann', {
    name: 'Trade',
    effects: [
      { kind: 'heal', dice: '9' },
      { kind: 'modify', stat: 'defense', dice: '+5' },
      { kind: 'modify', stat: 'attack', dice: '-3' },
    ],
  });
  await set('Bo', { hp: 10 });
  await mishap(1, [], 'Trade');
  expect(await sheet('Bo')).toMatchObject({
    pools: { hp: 14 },
    effects: [{ substance: { amount: 2 } }, { substance: { amount: -1 } }],
  });
});

test.each(['Bo', 'Ann', 'the door'])(
  'O3 mishap 2 turns a spell aimed at %s on the caster',
  async (target) => {
    const { mishap, pools } = await openSpent();
    await mishap(2, [], 'Zap', target);
    expect([(await pools('Ann')).hp, (await pools('Bo')).hp]).toEqual([27, 40]);
  },
);

test.each([
  [1, 1, 2, /^north$/i],
  [12, 3, 24, /^east$/i],
  [5, 8, 10, /^north-?west$/i],
])('O3 mishap 3 with a d12 of %i and a d8 of %i teleports %i squares', async (d12, d8, squares, way) => {
  const { mishap, pools } = await openSpent();
  const [teleport] = (await mishap(3, [d12, d8])).of('teleported');
  expect(teleport?.squares).toBe(squares);
  expect(teleport?.direction).toMatch(way);
  expect((await pools('Bo')).hp).toBe(30);
});

test('O3 mishap 4 drains 8 Stamina a round, and fells only who would go below 0', async () => {
  const { ann, mishap, effects, pools, set, wait } = await onRealClock(openSpent());
  await set('Ann', { stamina: 16 });
  await mishap(4, [2]);
  await wait(6);
  expect((await pools('Ann')).stamina).toBe(8);
  await wait(6);
  expect((await pools('Ann')).stamina).toBe(0);
  expect(await effects('Ann')).toEqual(['Severe Illness']);
  await wait(6);
  expect(await ann.refused('cast', { spell: 'Zap' })).toMatch(/unconscious/);
  await wait(6);
  expect(await effects('Ann')).toEqual(['Unconscious']);
  await ann.do('rest');
  expect(await effects('Ann')).toEqual([]);
});

test('O3 mishap 4 takes 5 from an attack roll', async () => {
  const { mishap } = await openSpent();
  expect((await mishap(4, [1, 9], 'Fireball')).of('attack')).toMatchObject([{ check: { total: 9 } }]);
});

test('O3 mishap 5 slows the caster and whom the GM picks, for one duration', async () => {
  const { gm, bo, mishap, choice, sheet, effects, wait } = await onRealClock(openSpent(['Ann', 'Bo', 'Cy']));
  await mishap(5, [8]);
  expect(await bo.refused('choose', await choice())).toMatch(/GM/);
  await (await gm.do('choose', await choice())).answer('Cy');
  for (const name of ['Ann', 'Cy'])
    expect((await sheet(name)).effects).toMatchObject([{ substance: { condition: 'slowed' }, rounds: 10 }]);
  expect(await effects('Bo')).toEqual([]);
  await wait(60);
  expect(await effects('Cy')).toEqual([]);
});

test('O3 mishap 6 empties Resolve and Sanity', async () => {
  const { gm, mishap, choice, pools } = await openSpent();
  await mishap(6);
  await (await gm.do('choose', await choice())).answer('Bo');
  for (const name of ['Ann', 'Bo'])
    expect(await pools(name)).toMatchObject({ resolve: 0, sanity: 0, stamina: 20 });
});

test('O4 a blast that the GM does not place catches nobody else', async () => {
  const { mishap, pools, state, wait } = await openSpent();
  await mishap(6);
  await wait(120);
  expect((await state()).records.choice.peekAll()).toEqual([]);
  expect([(await pools('Ann')).sanity, (await pools('Bo')).sanity]).toEqual([0, 20]);
});

test('O3 mishap 7 takes all Stamina and leaves the caster prone until they stand', async () => {
  const { ann, mishap, effects, pools, wait } = await openSpent();
  await mishap(7);
  await wait(600);
  expect((await pools('Ann')).stamina).toBe(0);
  expect(await effects('Ann')).toEqual(['Prone']);
  await ann.do('stand');
  expect(await effects('Ann')).toEqual([]);
});

test('O3 mishap 8 leaves the caster prone, and helpless for a minute', async () => {
  const { ann, mishap, effects, pools, wait } = await onRealClock(openSpent());
  await mishap(8);
  expect((await pools('Bo')).hp).toBe(30);
  await wait(59);
  expect(await ann.refused('cast', { spell: 'Zap' })).toMatch(/helpless/);
  expect(await ann.refused('stand')).toMatch(/helpless/);
  await wait(1);
  expect(await effects('Ann')).toEqual(['Prone']);
});

test.each([
  [1, 2, 'Priest'],
  [6, 7, undefined],
])('O3 mishap 9 with a d6 of %i summons %i stronger creatures (the GM picks %s)', async (d6, count, pick) => {
  const { gm, mishap, choice, state, wait } = await openSpent();
  await mishap(9, [d6]);
  if (pick) await (await gm.do('choose', await choice())).answer(pick);
  else await wait(120);
  const creatures = (await state()).records.character.peekAll().filter(({ ownerId }) => ownerId === null);
  expect(creatures).toHaveLength(count);
  for (const { occupation, stats, pools } of creatures) {
    expect(occupation).toBe(pick ?? 'Monster');
    expect(stats.level).toBeGreaterThan(6);
    expect(pools.hp).toBeGreaterThan(40);
  }
});

test('O3 mishap 9 offers the bestiary’s creatures above the caster’s level, which come as they are', async () => {
  const { gm, mishap, choice, sheet } = await openSpent();
  await mishap(9, [1]);
  const asked = await gm.do('choose', await choice());
  const offered = asked.question?.options.map(({ label }) => label);
  expect(offered?.slice(0, 2)).toEqual(['Hill Ogre', 'Marsh Wraith']);
  expect(offered).not.toContain('Cave Bear');
  await asked.answer('Hill Ogre');
  expect(await sheet('Summoned Hill Ogre 2')).toMatchObject({
    stats: { level: 7, size: 2 },
    pools: { hp: 78 },
  });
});

test('O3 mishap 10 kills the caster and strikes three targets, at no more MP', async () => {
  const { ann, mishap, pools, choice } = await openSpent(['Ann', 'Bo', 'Cy', 'Di']);
  await mishap(10);
  await (await ann.do('choose', await choice())).answer('Cy', 'Di');
  for (const name of ['Bo', 'Cy', 'Di']) expect((await pools(name)).hp).toBe(30);
  expect(await pools('Ann')).toMatchObject({ hp: 0, mp: -3 });
  expect(await ann.refused('rest')).toMatch(/dead/);
});

test('O3 mishap 10 goes off three times at the only target there is', async () => {
  const { mishap, pools } = await openSpent();
  await mishap(10);
  expect((await pools('Bo')).hp).toBe(10);
});

test.each([
  [
    ['Bo', 'Di'],
    [40, 30, 40, 30],
  ],
  [undefined, [20, 40, 40, 40]],
])('O3 mishap 10 with more targets than it needs, when the player picks %o', async (picks, hp) => {
  const { gm, ann, bo, mishap, choice, pools, wait } = await openSpent(['Ann', 'Bo', 'Cy', 'Di']);
  await gm.do('createNpcs', { name: 'Ogre', hp: 50 });
  await mishap(10, [], 'Zap', 'Ogre');
  expect(await bo.refused('choose', await choice())).toMatch(/GM/);
  if (picks) await (await ann.do('choose', await choice())).answer(...picks);
  else await wait(120);
  expect(await Promise.all(['Ogre', 'Bo', 'Cy', 'Di'].map(async (name) => (await pools(name)).hp))).toEqual(
    hp,
  );
});
