import { expect, test } from 'vitest';
import { openGame } from '../../support/game.js';
import { scratchDatabaseUrl } from '../../support/database.js';
import { arena, SPELLS, written } from './written.js';

const SQUARES = { Ann: 'C3', Orc: 'E3', Imp: 'G3', Bo: 'Z30', Cy: 'Z40' };

/** Ann has no MP, so each of her casts overcasts, and `suffer` gives it that row of the table. */
async function reckless(...more: Parameters<typeof written>[]) {
  const game = await arena(SQUARES, ...more.map((spell) => written(...spell)));
  return {
    ...game,
    async suffer(row: number, spell: string, target: string | undefined, ...dice: number[]) {
      await game.set('Ann', { mp: 0, hp: 30 });
      game.dice(7, row, ...dice);
      return game.cast('Ann', spell, target, { overcast: true });
    },
  };
}

test('O3 row 1 halves a difficulty, a shield, a push, a teleport and a wall, and a share of damage only once', async () => {
  const { suffer, hp, squareOf, encounter } = await reckless(['Shove', 'push 5']);
  expect((await suffer(1, 'Hold Fast', 'Orc', 20)).of('save')).toMatchObject([{ difficulty: 7 }]);
  await suffer(1, 'Vampiric Touch', 'Orc', 6, 6, 4);
  expect(await hp('Orc', 'Ann')).toEqual([32, 33]);
  expect((await suffer(1, 'False Life', undefined, 4)).of('effect-began')).toMatchObject([
    { substance: { points: 4 } },
  ]);
  await suffer(1, 'Shove', 'Imp');
  await suffer(1, 'Blink', 'C9');
  expect([await squareOf('Imp'), await squareOf('Ann')]).toEqual(['I3', 'C6']);
  await suffer(1, 'Stone Wall', 'C9');
  expect((await encounter()).spellWalls[0].squares).toHaveLength(2);
});

test('O3 row 2 turns darts, a cone, a chain and a zone on their caster', async () => {
  const { suffer, hp, squareOf, encounter } = await reckless();
  await suffer(2, 'Darts', 'Orc, Imp', 3);
  expect(await hp('Ann', 'Orc', 'Imp')).toEqual([24, 40, 40]);
  await suffer(2, 'Thunderclap', 'D3', 1, 1);
  expect([await hp('Ann', 'Orc'), await squareOf('Ann')]).toEqual([[27, 40], 'A3']);
  await suffer(2, 'Arc', 'Imp', 1, 1, 1, 1);
  expect(await hp('Ann', 'Orc', 'Imp')).toEqual([25, 36, 36]);
  await suffer(2, 'Ember Field', 'G3', 2, 3);
  expect(await hp('Ann', 'Imp')).toEqual([24, 36]);
  expect((await encounter()).zones[0].squares).toContainEqual({ column: 0, row: 2 });
});

test('O3 row 3 flings the caster, whose cone then starts from the new square', async () => {
  const { suffer, hp, squareOf } = await reckless();
  // Six squares east, to I3, and so facing west.
  await suffer(3, 'Thunderclap', 'E3', 3, 3, 2, 2);
  expect([await hp('Orc', 'Imp'), await squareOf('Imp')]).toEqual([[40, 36], 'F3']);
});

test('O3 row 10 sets a spell off three times, and nothing that its dead caster must keep up lasts', async () => {
  const { suffer, hp, effects } = await reckless([
    'Grip',
    'damage 2; heal dealt on caster; mark Gripped',
    { concentration: 'yes', duration: '5' },
  ]);
  const { of } = await suffer(10, 'Grip', 'Orc');
  expect(of('restored')).toEqual([]);
  expect([await hp('Orc', 'Ann'), await effects('Orc'), await effects('Ann')]).toEqual([
    [38, 0],
    [],
    [['Dead', null]],
  ]);
});

test('I1 a push or a zone breaks off a cast from a book, and a save that is made does not', async () => {
  const { gm, cast, dice, casts, until } = await arena(SQUARES, written('Shove', 'push 1'));
  const read = async () => {
    await gm.do('cast', { as: 'Orc', spell: 'Zap', target: 'Ann', from: 'Tome of Zap' });
    expect(await casts()).toHaveLength(1);
  };
  await gm.do('dropRecord', { kind: 'tome', spell: 'Zap', to: 'Orc' });
  await gm.do('hold', { as: 'Orc', item: 'Tome of Zap' });
  await read();
  dice(20);
  expect((await cast('Ann', 'Hold Fast', 'Orc')).of('disturbed')).toEqual([]);
  expect((await cast('Ann', 'Shove', 'Orc')).of('disturbed')).toMatchObject([{ by: 'effect' }]);
  await cast('Ann', 'Ember Field', 'F8');
  await until('Bo');
  await read();
  expect((await gm.do('move', { as: 'Orc', square: 'F6' })).of('disturbed')).toMatchObject([
    { by: 'damage' },
  ]);
});

test('a zone, a wall, concentration and a boosted slow cast outlive a restart', async () => {
  const databaseUrl = await scratchDatabaseUrl();
  const first = await openGame({ databaseUrl });
  const spells = [...SPELLS, written('Slow Darts', 'damage 1+X', { boost: '1, up to 4', speed: 'slow' })];
  await first.gm.do('changeSetting', { setting: 'counterspell', value: 'off' });
  await first.homebrew(...spells);
  await first.ann.do('createCharacter', { name: 'Ann' });
  await first.gm.do('createNpcs', { name: 'Orc' });
  await first.gm.do('startEncounter', {});
  first.dice(20, 1, 1);
  await first.gm.do('join', { as: 'Ann, Orc' });
  for (const [as, square] of [
    ['Ann', 'A1'],
    ['Orc', 'E1'],
  ])
    await first.gm.do('move', { as, square });
  await first.gm.do('nextTurn');
  for (const [spell, target, boost] of [
    ['Hold Fast', 'Orc'],
    ['Stone Wall', 'A4'],
    ['Ember Field', 'H3'],
    ['Slow Darts', 'Orc', 4],
  ]) {
    await first.gm.do('grant', { character: 'Ann', spell });
    await first.ann.do('cast', { spell, target, boost });
  }

  const { gm, ann, dice, sheet } = await openGame({ databaseUrl });
  dice(1, 2);
  await gm.do('move', { as: 'Orc', square: 'F1' });
  await gm.do('nextTurn');
  await gm.do('nextTurn');
  expect((await sheet('Orc')).pools.hp).toBe(32);
  expect(await ann.refused('cast', { spell: 'Ember Field', target: 'A6' })).toContain('Stone Wall');
  await gm.do('damage', { character: 'Ann', amount: '40' });
  expect((await sheet('Orc')).effects).toEqual([]);
});
