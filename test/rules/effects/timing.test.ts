import { expect, test } from 'vitest';
import { onRealClock } from '../../support/real-clock.js';
import { openArena, openCamp, type Arena } from '../combat/arena.js';

/** Presses Next turn until an effect ends. Returns the round, and whose turn began. */
async function ending(game: Arena) {
  for (let left = 30; left; left--) {
    if ((await game.next()).of('effect-ended').length)
      return [(await game.encounter()).round, await game.turn()];
  }
  return 'never';
}

test('E4 an effect of 2 rounds ends as its source’s turn begins for the second time, and says so', async () => {
  const game = await openArena();
  await game.until('Bo');
  await game.cast('Bo', 'Hex', 'Orc');
  await game.wait(600);
  await game.turns(9);
  expect(await game.effects('Orc')).toEqual([['Hex', 1]]);
  const last = await game.next();
  expect(last.of('effect-ended')).toMatchObject([{ who: { name: 'Orc' }, name: 'Hex', why: 'expired' }]);
  expect(await game.turn()).toBe('Bo');
});

const FATES = ['Orc', 'Cy'].flatMap((bearer) => ['dies', 'leaves', 'is deleted'].map((how) => [bearer, how]));
test.each(FATES)('E4 an effect on %s ends at the same place when its source %s', async (bearer, how) => {
  const game = await openArena();
  await game.until('Bo');
  await game.cast('Bo', 'Hex', bearer);
  if (how === 'leaves') await game.gm.do('leave', { as: 'Bo' });
  else await (how === 'dies' ? game.kill('Bo') : game.remove('Bo'));
  expect(await ending(game)).toEqual([3, 'Imp']);
  expect((await game.encounter()).vacated).toHaveLength(how === 'leaves' ? 1 : 0);
});

test('E4 a source who leaves and rejoins counts at their new place alone', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Hex', 'Orc');
  await game.until('Cy');
  await game.gm.do('leave', { as: 'Ann' });
  game.dice(10);
  await game.gm.do('join', { as: 'Ann' });
  expect(await ending(game)).toEqual([3, 'Ann']);
});

test('E4 outside an encounter a round is 6 seconds', async () => {
  const game = await onRealClock(openCamp());
  await game.cast('Ann', 'Hex', 'Bo');
  expect(await game.wait(11)).toEqual([]);
  expect(await game.wait(1)).toMatchObject([{ type: 'effect-ended', name: 'Hex' }]);
});

test('E4 an effect keeps its rounds from the clock to the turns and back', async () => {
  const game = await onRealClock(openCamp());
  await game.cast('Ann', 'Mage Armor', 'Bo');
  await game.wait(20);
  await game.gm.do('startEncounter', {});
  game.dice(20, 1);
  await game.gm.do('join', { as: 'Orc, Bo' });
  await game.wait(600);
  expect(await game.effects('Bo')).toEqual([['Mage Armor', 7]]);
  await game.turns(4);
  await game.gm.do('leave', { as: 'Bo' });
  await game.wait(29);
  expect(await game.effects('Bo')).toEqual([['Mage Armor', 5]]);
  await game.wait(1);
  expect(await game.effects('Bo')).toEqual([]);
});

test('E4 a GM’s effect counts from the turn in which it was set', async () => {
  const game = await openArena();
  await game.until('Imp');
  await game.gm.do('impose', { character: 'Ann', effect: 'Blinded', rounds: 1 });
  expect(await ending(game)).toEqual([2, 'Imp']);
});

test('E4 a prone character stands up before moving', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1' });
  await game.gm.do('impose', { character: 'Ann', effect: 'prone' });
  expect(await game.ann.refused('move', { square: 'A2' })).toMatch(/prone/);
  await game.ann.do('stand', {});
  await game.ann.do('move', { square: 'A2' });
  expect(await game.ann.refused('stand', {})).toMatch(/not prone/);
});

test.each(['down', 'dead', 'helpless'])(
  'E4 one who is %s cannot cast, counter or siphon until a GM clears it',
  async (state) => {
    const game = await openArena({ counterspells: true });
    const { gm, ann } = game;
    await game.set('Ann', { mp: 10 });
    await game.cast('Orc', 'Doom', 'Bo');
    if (state === 'down') await gm.do('damage', { character: 'Ann', amount: '40' });
    else await gm.do('impose', { character: 'Ann', effect: state });
    expect(await ann.refused('cast', { spell: 'Mage Armor' })).toContain(state);
    expect(await ann.refused('counterspell', {})).toContain(state);
    expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toContain(state);
    await gm.do('clear', { character: 'Ann', condition: state });
    expect((await ann.do('counterspell', {})).of('counter')).toHaveLength(1);
  },
);

test('damage each round for 3 rounds comes three times in all', async () => {
  const game = await openArena({
    spells: [{ name: 'Burn', duration: 3, effects: [{ kind: 'damage', dice: 'S', eachRound: true }] }],
  });
  await game.cast('Ann', 'Burn', 'Orc');
  const seen = await game.hp('Orc');
  for (let round = 2; round <= 4; round++) {
    await game.until('Ann');
    seen.push(...(await game.hp('Orc')));
  }
  expect(seen).toEqual([37, 34, 31, 31]);
  expect(await game.effects('Orc')).toEqual([]);
});

test('two illnesses take 8 Stamina a round between them, also as one runs out', async () => {
  const game = await openArena();
  for (const rounds of [1, 3])
    await game.gm.do('impose', { character: 'Bo', effect: 'severe-illness', rounds });
  await game.until('Ann');
  expect((await game.sheet('Bo')).pools.stamina).toBe(12);
});

test('casting a spell again renews it and does not stack', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Hex', 'Orc');
  await game.until('Ann');
  await game.cast('Ann', 'Hex', 'Orc');
  expect(await game.effects('Orc')).toEqual([['Hex', 2]]);
});

test('K3 only its caster dismisses a spell, which ends it on everyone', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Hex', 'Orc');
  await game.cast('Ann', 'Hex', 'Imp');
  await game.cast('Bo', 'Hex', 'Cy');
  expect(await game.cy.refused('dismiss', {})).toMatch(/Cy/);
  await game.ann.do('dismiss', {});
  expect(await Promise.all(['Orc', 'Imp', 'Cy'].map(game.effects))).toEqual([[], [], [['Hex', 2]]]);
});

test('K3 a dispel ends what spells made, and leaves what a GM set', async () => {
  const game = await openArena({ starters: ['Cloak of Dusk', 'Unravel', 'Leaden Limbs'] });
  await game.cast('Ann', 'Cloak of Dusk');
  await game.until('Ann');
  await game.cast('Imp', 'Leaden Limbs', 'Ann');
  await game.gm.do('impose', { character: 'Ann', effect: 'Muddy' });
  expect(await game.effects('Ann')).toHaveLength(4);
  await game.cast('Orc', 'Unravel', 'Ann');
  expect(await game.effects('Ann')).toEqual([['Muddy', null]]);
});
