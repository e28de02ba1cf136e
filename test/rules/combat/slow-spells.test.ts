import { expect, test } from 'vitest';
import { openArena, openCamp } from './arena.js';

test('K1 a Fast spell takes effect at once from memory, and is Slow from a book', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Zap', 'Bo');
  expect(await game.hp('Bo')).toEqual([35]);
  await game.cast('Ann', 'Heal', 'Bo');
  await game.until('Cy');
  expect(await game.hp('Bo')).toEqual([35]);
  await game.set('Bo', { hp: 10 });
  game.dice(3, 4);
  await game.next();
  expect(await game.hp('Bo')).toEqual([22]);
});

test('K2 a Slow spell is paid for at once and lands as its caster’s next turn begins', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  expect((await game.sheet('Ann')).pools.mp).toBe(19);
  expect(await game.ann.refused('cast', { spell: 'Fireball', target: 'Orc' })).toMatch(/still casting/);
  await game.wait(3600);
  await game.until('Cy');
  expect(await game.hp('Orc')).toEqual([40]);
  await game.next();
  expect(await game.hp('Orc')).toEqual([31]);
});

test('K2 with speeds off a Slow spell does not wait', async () => {
  const game = await openArena();
  await game.gm.do('changeSetting', { setting: 'speeds', value: 'off' });
  await game.cast('Ann', 'Doom', 'Orc');
  expect(await game.hp('Orc')).toEqual([31]);
});

test('K3 a weave is timed as Slow, then lasts its whole duration', async () => {
  const game = await openArena({ spells: [{ name: 'Veil', speed: 'weave', duration: 2 }] });
  await game.cast('Ann', 'Veil');
  const seen = [await game.effects('Ann')];
  for (let round = 2; round <= 4; round++) {
    await game.until('Ann');
    seen.push(await game.effects('Ann'));
  }
  expect(seen).toEqual([[], [['Veil', 2]], [['Veil', 1]], []]);
});

test('K3 a weave with no duration outlasts the fight and a night’s rest', async () => {
  const game = await openArena({ starters: ['Cloak of Dusk'] });
  await game.cast('Ann', 'Cloak of Dusk');
  await game.turns(15);
  await game.gm.do('endEncounter');
  await game.wait(86_400);
  await game.ann.do('rest', { length: 'long' });
  expect(await game.effects('Ann')).toEqual([['Cloak of Dusk', null]]);
});

test('K5 outside combat a Slow spell simply happens, with no cooldown', async () => {
  const game = await openCamp();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.cast('Ann', 'Doom', 'Orc');
  expect(await game.hp('Orc')).toEqual([22]);
});

test.each(['dead', 'helpless', 'unconscious', 'down', 'out of the fight', 'deleted'])(
  'a slow spell fizzles when its caster is %s',
  async (state) => {
    const game = await openArena();
    await game.cast('Ann', 'Doom', 'Orc');
    await game.next();
    if (state === 'down') await game.gm.do('damage', { character: 'Ann', amount: '40' });
    else if (state === 'out of the fight') await game.gm.do('leave', { as: 'Ann' });
    else if (state === 'deleted') await game.remove('Ann');
    else await game.gm.do('impose', { character: 'Ann', effect: state });
    await game.until('Orc');
    expect(await game.casts()).toEqual([]);
    expect(await game.hp('Orc')).toEqual([40]);
  },
);

test('a slow spell from memory lands if its caster is back up by their turn', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.gm.do('damage', { character: 'Ann', amount: '40' });
  await game.gm.do('heal', { character: 'Ann', amount: '1' });
  await game.until('Ann');
  expect(await game.hp('Orc')).toEqual([31]);
});

test.each([
  ['leaves', 'gone'],
  ['is deleted', 'gone'],
  ['dies', 'dead'],
])('a slow spell does nothing, and stays paid for, when its target %s', async (how, why) => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  if (how === 'leaves') await game.gm.do('leave', { as: 'Orc' });
  else await (how === 'dies' ? game.kill('Orc') : game.remove('Orc'));
  const landing = await game.until('Ann');
  expect(landing.of('unaffected')[0]).toMatchObject({ who: { name: 'Orc' }, why });
  expect(landing.of('damage')).toEqual([]);
  expect((await game.sheet('Ann')).pools.mp).toBe(19);
});

test('a target who leaves and comes back in time is hit', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.gm.do('leave', { as: 'Orc' });
  game.dice(3);
  await game.gm.do('join', { as: 'Orc' });
  await game.until('Ann');
  expect(await game.hp('Orc')).toEqual([31]);
});

test('an area comes down where its target stood before leaving', async () => {
  const game = await openArena();
  await game.place({ Ann: 'A1', Bo: 'A2', Cy: 'A3', Orc: 'H8', Imp: 'J10' });
  await game.cast('Ann', 'Blast', 'Orc');
  await game.gm.do('leave', { as: 'Orc' });
  await game.until('Ann');
  expect(await game.hp('Orc', 'Imp', 'Bo')).toEqual([40, 33, 40]);
  expect(await game.choices()).toEqual([]);
});

test('when the encounter ends a harmless slow spell lands and a hostile one fizzles', async () => {
  const game = await openArena();
  await game.set('Cy', { hp: 10 });
  await game.cast('Orc', 'Doom', 'Ann');
  await game.cast('Bo', 'Mend', 'Cy');
  const end = await game.gm.do('endEncounter');
  expect(Object.fromEntries(end.of('cast-ended').map(({ spell, how }) => [spell, how]))).toEqual({
    Doom: 'fizzled',
    Mend: 'landed',
  });
  expect(await game.hp('Ann', 'Cy')).toEqual([40, 14]);
  expect(await game.casts()).toEqual([]);
});

test('a GM’s Resolve lands a slow spell early, and only once', async () => {
  const game = await openArena();
  await game.cast('Ann', 'Doom', 'Orc');
  await game.gm.do('resolve', { castId: (await game.casts())[0]!.id });
  await game.until('Ann');
  expect(await game.hp('Orc')).toEqual([31]);
});

test('a campaign holds 100 open casts, and one player 25 of them', async () => {
  const game = await openArena({ counterspells: true, spells: [{ name: 'Spark', mp: 1 }] });
  await game.set('Ann', { mp: 200 });
  for (let count = 0; count < 25; count++) await game.cast('Ann', 'Spark');
  expect(await game.ann.refused('cast', { spell: 'Spark' })).toMatch(/25 open casts for one player/);
  for (let count = 25; count < 100; count++) await game.cast('Ann', 'Spark');
  expect(await game.gm.refused('cast', { spell: 'Spark', as: 'Ann' })).toMatch(/100/);
  await game.wait(20);
  expect(await game.casts()).toEqual([]);
});
