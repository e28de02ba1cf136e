import { expect, test } from 'vitest';
import { openArena, openCamp } from './arena.js';

const ZAP = { spell: 'Zap', target: 'Orc' };

test('E1 a second action or move in a turn is noted, and the next turn brings new ones', async () => {
  const { ann, grant, place, until } = await openArena();
  await grant('Ann', 'Zap');
  await place({ Ann: 'A1', Bo: 'B2' });
  const noted = async (step: ReturnType<typeof ann.do>) =>
    (await step).of('turn-overspent').map(({ part }) => part);
  expect(await noted(ann.do('cast', ZAP))).toEqual([]);
  expect(await noted(ann.do('move', { square: 'A2' }))).toEqual([]);
  expect(await noted(ann.do('cast', ZAP))).toEqual(['action']);
  expect(await noted(ann.do('cast', ZAP))).toEqual(['action']);
  expect(await noted(ann.do('strike', { target: 'Imp' }))).toEqual(['action']);
  expect(await noted(ann.do('move', { square: 'A3' }))).toEqual(['move']);
  await until('Ann');
  expect(await noted(ann.do('cast', ZAP))).toEqual([]);
  expect(await noted(ann.do('move', { square: 'A4' }))).toEqual([]);
});

test('E1 strict-turns refuses a player, and only notes a GM', async () => {
  const { gm, ann, bo, grant, place, cast, hp } = await openArena();
  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  for (const name of ['Ann', 'Bo']) await grant(name, 'Zap');
  await place({ Ann: 'A1', Bo: 'B2' });
  expect(await bo.refused('cast', ZAP)).toBe('It is not Bo’s turn, and this campaign keeps strict turns.');
  expect(await bo.refused('move', { square: 'B3' })).toContain('not Bo’s turn');
  await ann.do('cast', ZAP);
  const spent = 'Ann has used this turn’s action, and this campaign keeps strict turns.';
  expect(await ann.refused('cast', ZAP)).toBe(spent);
  expect(await ann.refused('strike', { target: 'Imp' })).toBe(spent);
  expect(await ann.refused('siphonAlly', { ally: 'Bo' })).toBe(spent);
  expect(await ann.refused('move', { square: 'A8' })).toContain('6 squares a turn');
  await ann.do('move', { square: 'A7' });
  expect(await ann.refused('move', { square: 'A8' })).toContain('this turn’s move');
  expect((await cast('Ann', 'Zap', 'Orc')).of('turn-overspent')).toHaveLength(1);
  expect(await hp('Orc')).toEqual([30]);
});

test('E1 a slow spell’s landing takes no action, and an undone cast gives its action back', async () => {
  const { gm, ann, grant, cast, until, hp } = await openArena();
  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  await grant('Ann', 'Zap');
  await cast('Ann', 'Doom', 'Orc');
  await until('Ann');
  await ann.do('cast', ZAP);
  await (await gm.do('undo')).answer('Undo');
  await ann.do('cast', ZAP);
  expect(await hp('Orc')).toEqual([26]);
});

test('E1 whoever rejoins keeps their initiative, before the first round and after', async () => {
  const { gm, ann, dice, next, turns, order } = await openCamp();
  await gm.do('startEncounter');
  dice(3, 10);
  await gm.do('join', { as: 'Ann, Orc' });
  await ann.do('leave');
  expect((await ann.do('join')).events).toMatchObject([{ type: 'seated-again', initiative: 3 }]);
  await next();
  await gm.do('leave', { as: 'Ann' });
  await turns(2);
  expect((await ann.do('join')).events).toMatchObject([{ type: 'seated-again', initiative: 3 }]);
  expect(await order()).toEqual(['Orc', 'Ann']);
});

test('E1 a turn gives back 1 Stamina, except to the sick and the unconscious', async () => {
  const { gm, set, sheet, until } = await openArena();
  for (const name of ['Ann', 'Bo', 'Cy']) await set(name, { stamina: 10 });
  await gm.do('impose', { character: 'Bo', effect: 'unconscious' });
  await gm.do('impose', { character: 'Cy', effect: 'severe-illness' });
  await until('Ann');
  const stamina = async (name: string) => (await sheet(name)).pools.stamina;
  expect(await Promise.all(['Ann', 'Bo', 'Cy', 'Orc'].map(stamina))).toEqual([11, 10, 2, 20]);
});
