import { expect, test } from 'vitest';
import { readyAttacks } from '../../src/rules/combat/weapons.js';
import { arena, camp, written } from './notation/written.js';

// What must follow from one change, somewhere else.

test.each([
  [{ effect: 'slowed' }, 0],
  [{ effect: 'defense', amount: -2 }, 0],
  [{ effect: 'modify defense -2' }, 0],
  [{ effect: 'defense', amount: 2 }, 1],
])('I1 after a GM sets %j, %i casts from a book go on', async (imposed, left) => {
  const game = await arena();
  await game.cast('Ann', 'Heal', 'Bo', { from: 'Spellbook' });
  await game.gm.do('impose', { character: 'Ann', ...imposed });
  expect(await game.casts()).toHaveLength(left);
});

test('a wall and a zone end when their caster leaves the fight', async () => {
  const game = await arena({ Ann: 'A1' });
  await game.cast('Ann', 'Stone Wall', 'F1');
  await game.cast('Ann', 'Ember Field', 'A8');
  expect(await game.encounter()).toMatchObject({ spellWalls: [{}], zones: [{}] });
  await game.gm.do('leave', { as: 'Ann' });
  expect(await game.encounter()).toMatchObject({ spellWalls: [], zones: [] });
});

test('L2 a lower level takes away the memory slots that it no longer gives, and says so', async () => {
  const { gm, sheet } = await camp();
  const lowered = await gm.do('setField', { as: 'Ann', field: 'level', value: '2' });
  expect((await sheet('Ann')).spells.filter(({ memorized }) => memorized)).toHaveLength(1);
  expect(JSON.stringify(lowered.events)).toContain('unmemorized');
});

test('B10 a book is a weapon only with Bludgeon', async () => {
  const { set, sheet } = await camp();
  const kinds = async () => readyAttacks(await sheet('Ann')).map(({ kind }) => kind);
  expect(await kinds()).toEqual(['book', 'punch']);
  await set('Ann', { bludgeon: 0 });
  expect(await kinds()).toEqual(['punch']);
});

test('E3 without squares, an attack states the reach that it needs', async () => {
  const { ann } = await arena();
  expect((await ann.do('attack', { target: 'Orc' })).of('distance-unchecked')).toMatchObject([
    { squares: 1 },
  ]);
});

test('a summons of a creature that does not exist is refused unpaid', async () => {
  const game = await camp(written('Call a Snark', 'summon 1 Snark'));
  await game.grant('Ann', 'Call a Snark');
  expect(await game.ann.refused('cast', { spell: 'Call a Snark' })).toContain('no such creature');
});

test('concentration and a summons need room on the caster, and none on the target', async () => {
  const game = await arena();
  const fill = async (character: string, count: number) => {
    for (let note = 1; note <= count; note++)
      await game.gm.do('impose', { character, effect: `Note ${note}` });
  };
  await fill('Orc', 29);
  await fill('Bo', 30);
  for (const spell of ['Hold Fast', 'Call the Pack']) await game.grant('Bo', spell);
  expect(await game.bo.refused('cast', { spell: 'Call the Pack' })).toContain('Bo can have at most 30');
  expect(await game.bo.refused('cast', { spell: 'Hold Fast', target: 'Imp' })).toContain(
    'Bo can have at most 30',
  );
  expect((await game.cast('Ann', 'Hold Fast', 'Orc')).of('declared')).toHaveLength(1);
});

test('E4 story time runs down what a GM has put on an NPC here', async () => {
  const game = await camp();
  await game.gm.do('impose', { character: 'Orc', effect: 'slowed', rounds: 3 });
  await game.gm.do('passTime', { amount: '1 minute' });
  expect(await game.effects('Orc')).toEqual([]);
});

test('of two things that are due, the older is met first', async () => {
  const game = await camp(
    written('Brief', 'mark Brief', { duration: '1' }),
    written('Long', 'mark Long', { duration: '5' }),
  );
  await game.gm.do('changeSetting', { setting: 'clock', value: 'real' });
  await game.cast('Ann', 'Long');
  await game.cast('Bo', 'Brief');
  const ended = (await game.wait(60)).flatMap((event) => (event.type === 'effect-ended' ? [event.name] : []));
  expect(ended).toEqual(['Brief', 'Long']);
});
