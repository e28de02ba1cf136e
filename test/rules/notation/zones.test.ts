import { expect, test } from 'vitest';
import { arena, told, written } from './written.js';

const zone = (name: string, effects: string, more = {}) =>
  written(name, effects, { area: 'radius 1, range 20', zone: 'yes', duration: '3', ...more });
const COALS = zone('Coals', 'damage 1');
const FAR = { Ann: 'A12', Orc: 'B12', Bo: 'C12', Imp: 'D12', Cy: 'E12' };

test('E5 of equally short paths a mover takes one that is clear, but never a longer one', async () => {
  const game = await arena({ ...FAR, Bo: 'B5' }, COALS);
  await game.cast('Ann', 'Coals', 'E4');
  await game.bo.do('move', { square: 'H5' });
  expect(await game.hp('Bo')).toEqual([40]);
  await game.cast('Ann', 'Coals', 'E7');
  await game.bo.do('move', { square: 'G5' });
  await game.bo.do('move', { square: 'C5' });
  expect(await game.hp('Bo')).toEqual([39]);
});

test('E5 a zone of 3 rounds acts 3 times, on those before its caster in the order and those after', async () => {
  const game = await arena({ ...FAR, Orc: 'E4', Imp: 'E5' }, COALS);
  await game.until('Bo');
  await game.cast('Bo', 'Coals', 'E4');
  await game.turns(25);
  expect(await game.hp('Orc', 'Imp')).toEqual([37, 37]);
});

test('zones of one spell do not add up where they overlap, even from two casters', async () => {
  const game = await arena({ ...FAR, Imp: 'E4' }, COALS);
  await game.cast('Ann', 'Coals', 'D4');
  await game.until('Bo');
  await game.cast('Bo', 'Coals', 'F4');
  await game.until('Imp');
  expect((await game.until('Imp')).of('zone-acts')).toHaveLength(1);
});

test('E5 a zone acts before a slow spell lands', async () => {
  const game = await arena({ ...FAR, Orc: 'E4' }, COALS);
  await game.cast('Ann', 'Coals', 'E4');
  await game.until('Orc');
  await game.cast('Orc', 'Doom', 'Ann');
  await game.set('Orc', { hp: 1 });
  await game.until('Ann');
  await game.next();
  expect(await game.hp('Orc', 'Ann')).toEqual([0, 40]);
});

test('a zone’s penalty ends on leaving it, or with the zone', async () => {
  const game = await arena({ ...FAR, Bo: 'E4', Cy: 'E5' }, zone('Mire', 'modify defense -2'));
  await game.cast('Ann', 'Mire', 'E4');
  await game.bo.do('move', { square: 'F4' });
  expect(await game.effects('Bo')).toEqual([['Mire', 3]]);
  expect(told(await game.bo.do('move', { square: 'G4' }))).toContain('as they have left it');
  expect([await game.effects('Bo'), await game.effects('Cy')]).toEqual([[], [['Mire', 3]]]);
  await game.gm.do('damage', { character: 'Ann', amount: '99' });
  expect(await game.effects('Cy')).toEqual([]);
});

test('back in a zone in the same round, its penalty returns with no new roll or damage', async () => {
  const game = await arena({ ...FAR, Bo: 'E4' }, zone('Mire', 'damage 1; modify defense -2'));
  await game.cast('Ann', 'Mire', 'E4');
  for (let time = 0; time < 2; time++) {
    await game.bo.do('move', { square: 'G4' });
    expect(await game.effects('Bo')).toEqual([]);
    expect(told(await game.bo.do('move', { square: 'F4' }))).toContain('−2 Defense');
    await game.bo.do('move', { square: 'E4' });
    expect([await game.effects('Bo'), await game.hp('Bo')]).toEqual([[['Mire', 3]], [39]]);
  }
});

test('a penalty from an earlier round does not return on someone whom the zone now spares', async () => {
  const game = await arena({ ...FAR, Bo: 'E4' }, zone('Mire', 'if hp below 30: modify defense -2'));
  await game.set('Bo', { hp: 20 });
  await game.cast('Ann', 'Mire', 'E4');
  expect(await game.effects('Bo')).toEqual([['Mire', 3]]);
  await game.bo.do('move', { square: 'G4' });
  await game.set('Bo', { hp: 40 });
  await game.turns(5);
  await game.bo.do('move', { square: 'F4' });
  expect(await game.effects('Bo')).toEqual([]);
});

test('a caster stops concentrating on a zone that ends with the fight', async () => {
  const game = await arena(FAR, zone('Mire', 'modify defense -2', { concentration: 'yes' }));
  await game.cast('Ann', 'Mire', 'E4');
  expect(await game.effects('Ann')).toHaveLength(2);
  await game.gm.do('endEncounter');
  expect(await game.effects('Ann')).toEqual([]);
});
