import { expect, test } from 'vitest';
import { openStudy } from '../learning/study-room.js';

test('a name alone gives a Mage on the house sheet', async () => {
  const { sheet, memorized } = await openStudy();
  expect(await sheet('Ann')).toMatchObject({
    occupation: 'Mage',
    stars: 3,
    pools: { mp: 23, hp: 40, stamina: 20, resolve: 20, sanity: 20 },
    stats: {
      level: 6,
      defense: 10,
      spellcasting: 10,
      bludgeon: 1,
      lore: 3,
      transcription: 3,
      intelligence: 12,
    },
    items: [{ kind: 'spellbook', carried: 'hand', spellIds: ['heal'] }],
  });
  expect(await memorized()).toHaveLength(2);
});

test('chosen attributes set the MP', async () => {
  const { bo, sheet } = await openStudy();
  await bo.do('createCharacter', {
    name: 'Bo',
    primary: 'drive',
    primaryScore: 8,
    secondary: 'voice',
    secondaryScore: 1,
  });
  await bo.do('createCharacter', { name: 'Bea', primary: 'math', secondary: 'beauty' });
  expect([(await sheet('Bo')).pools.mp, (await sheet('Bea')).pools.mp]).toEqual([33, 23]);
});

test('names are unique on a server in any letter case', async () => {
  const { ann, bo, sheet } = await openStudy();
  expect(await bo.refused('createCharacter', { name: ' aNN ' })).toContain('already has');
  await bo.do('createCharacter', { name: 'Bo' });
  expect(await bo.refused('setField', { field: 'name', value: 'ann' })).toContain('already has');
  await ann.do('setField', { field: 'name', value: 'ANN' });
  expect((await sheet('ANN')).name).toBe('ANN');
});

test('the newest character is active, until its player switches or deletes it', async () => {
  const { ann, bo } = await openStudy();
  const active = async () => (await ann.do('rest')).of('rested')[0]?.who.name;
  await ann.do('createCharacter', { name: 'Zed' });
  expect(await active()).toBe('Zed');
  await ann.do('useCharacter', { name: 'Ann' });
  expect(await active()).toBe('Ann');
  expect(await bo.refused('useCharacter', { name: 'Zed' })).toContain('not your');
  expect(await bo.refused('deleteCharacter', { name: 'Ann' })).toContain('not your');
  await (await ann.do('deleteCharacter', { name: 'Ann' })).answer('Delete');
  expect(await active()).toBe('Zed');
});

test('a player has at most 25 characters', async () => {
  const { ann } = await openStudy();
  for (let number = 2; number <= 25; number++) await ann.do('createCharacter', { name: `Ann ${number}` });
  expect(await ann.refused('createCharacter', { name: 'Ann 26' })).toContain('25');
});

test('a server has at most 500 characters', async () => {
  const { gm, bo, state } = await openStudy();
  for (const count of [...Array<number>(12).fill(40), 19]) await gm.do('createNpcs', { name: 'Rat', count });
  expect((await state()).records.character.peekAll()).toHaveLength(500);
  expect(await bo.refused('createCharacter', { name: 'Bo' })).toContain('500');
});
