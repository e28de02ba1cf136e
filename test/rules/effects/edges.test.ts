import { expect, test } from 'vitest';
import { arena, camp, told, written } from '../notation/written.js';

test('a shield that soaks part of its worth keeps the rest', async () => {
  const game = await camp(written('Ward', 'shield 8', { duration: '9' }));
  await game.cast('Ann', 'Ward');
  await game.cast('Orc', 'Zap', 'Ann');
  expect((await game.cast('Orc', 'Zap', 'Ann')).of('soaked')).toMatchObject([{ amount: 3, left: 0 }]);
  expect(await game.hp('Ann')).toEqual([38]);
});

test('only a spell that revives reaches the dead, who come back with 1 HP', async () => {
  const game = await camp(written('Raise', 'cure dead'));
  await game.set('Bo', { hp: 0 });
  await game.kill('Bo');
  await game.cast('Ann', 'Mend', 'Bo');
  expect(await game.hp('Bo')).toEqual([0]);
  await game.cast('Ann', 'Raise', 'Bo');
  expect([await game.hp('Bo'), await game.effects('Bo')]).toEqual([[1], []]);
});

test('a spell knocks prone once, until its target stands', async () => {
  const game = await arena({}, written('Trip', 'condition prone'));
  for (const caster of ['Ann', 'Cy']) await game.cast(caster, 'Trip', 'Bo');
  await game.turns(10);
  expect(await game.effects('Bo')).toEqual([['Prone', null]]);
});

test('a chain jumps to the nearest, whatever the order of play', async () => {
  const game = await arena(
    { Orc: 'A9', Ann: 'A1', Bo: 'D1', Cy: 'B1', Imp: 'Z9' },
    written('Spark', 'damage 1', { chain: '1 within 4' }),
  );
  await game.cast('Orc', 'Spark', 'Ann');
  expect(await game.hp('Ann', 'Bo', 'Cy')).toEqual([39, 40, 39]);
});

test('what an area has no room to leave on someone does not take hold, and pushes nothing out', async () => {
  const squares = { Ann: 'A1', Orc: 'E1', Imp: 'F1', Bo: 'Z1', Cy: 'Z2' };
  const game = await arena(squares, written('Fog', 'condition slowed', { area: 'radius 1, range 9' }));
  for (let note = 1; note <= 30; note++)
    await game.gm.do('impose', { character: 'Imp', effect: `Note ${note}` });
  expect(told(await game.cast('Ann', 'Fog', 'Orc'))).toContain(
    'Fog does not take hold: Imp has too many effects.',
  );
  expect([await game.effects('Orc'), (await game.effects('Imp'))[0]]).toEqual([
    [['Fog', 1]],
    ['Note 1', null],
  ]);
});

test('K4 someone whose shrinking wears off in a tight place shifts to where they fit', async () => {
  const game = await arena({}, written('Shrink', 'modify size -1', { duration: '1' }));
  await game.gm.do('drawMap', { plan: '..###\n.....\n..###', name: 'Burrow', fog: false });
  await game.set('Orc', { size: 2 });
  await game.cast('Ann', 'Shrink', 'Orc');
  await game.place({ Orc: 'E2' });
  await game.until('Ann');
  expect(['A1', 'A2']).toContain(await game.squareOf('Orc'));
});

test('a caster keeps concentrating while the spell still holds anyone', async () => {
  const cells = { targets: '2', concentration: 'yes', duration: '9' };
  const game = await arena({}, written('Doze', 'condition unconscious until damaged', cells));
  await game.cast('Ann', 'Doze', 'Orc, Imp');
  await game.cast('Bo', 'Zap', 'Orc');
  expect([await game.effects('Ann'), await game.effects('Imp')]).toEqual([[['Doze', 9]], [['Doze', 9]]]);
  await game.cast('Bo', 'Zap', 'Imp');
  expect(await game.effects('Ann')).toEqual([]);
});

test('E1 nobody casts into a fight in another channel', async () => {
  const { di } = await arena();
  const away = di.in('200000000000000002');
  await away.do('createCharacter', { name: 'Di' });
  expect(await away.refused('cast', { spell: 'Fireball', target: 'Bo' })).toContain('in another channel');
});
