import { expect, test } from 'vitest';
import { openTable, type TableSeat } from '../support/table.js';

async function twoMages() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

async function undo(seat: TableSeat) {
  await seat.type('/undo');
  return seat.press('Undo');
}

test('an undo shows its changes privately, and tells everyone once confirmed', async () => {
  const table = await twoMages();
  const { gm, ann, bo } = table;
  await ann.type('/cast spell:Fireball target:Bo');
  table.dice(1, 20, 20, 2, 2, 2, 2);
  await bo.type('/counterspell');

  const asked = await gm.type('/undo');
  expect(asked).toMatchObject({ private: true, buttons: ['Undo', 'Cancel'] });
  expect(asked.text).toMatch(/Fireball[^]*27 → 40/);
  await gm.press('Cancel');
  expect((await bo.type('/character show')).text).toContain('27/40');

  await undo(gm);
  expect(bo.sees.at(-1)?.text).toMatch(/Fireball[^]*27 → 40/);
  expect((await bo.type('/character show')).text).toContain('40/40');
});

test('an undone open cast loses its buttons', async () => {
  const table = await twoMages();
  const cast = await table.ann.type('/cast spell:Fireball target:Bo');
  await undo(table.gm);
  expect(table.current(cast).buttons).toEqual([]);
  expect((await table.bo.press('Counter', cast)).private).toBe(true);
  expect((await table.bo.type('/character show')).text).toContain('23/23');
});

test('an undone claim puts the drop up again', async () => {
  const { gm, ann, bo } = await twoMages();
  await gm.type('/drop tome spell:Gust');
  await ann.press('Claim');
  await undo(ann);
  expect(bo.sees.filter(({ buttons }) => buttons.includes('Claim'))).toHaveLength(1);
  await bo.press('Claim');
  expect((await bo.type('/inventory show')).text).toContain('Gust');
  expect((await ann.type('/inventory show')).text).not.toContain('Gust');
});

async function pingedByNextTurn(seat: TableSeat) {
  const tracker = seat.sees.findLast(({ buttons }) => buttons.includes('Join'));
  return (await seat.press('Next turn', tracker)).shown.flatMap(({ pings }) => pings);
}

test('the tracker follows an undone turn and an undone ending', async () => {
  const table = await twoMages();
  const { gm, ann, bo } = table;
  table.dice(20, 1);
  await gm.type('/encounter start party:true');
  await gm.type('/encounter next');
  await ann.press('Next turn');
  await undo(gm);
  expect(await pingedByNextTurn(ann)).toEqual([bo.id]);
  await gm.type('/encounter end');
  await undo(gm);
  expect(await pingedByNextTurn(bo)).toEqual([ann.id]);
});

test('a refusal gives the button that undoes the later action, as do the suggestions', async () => {
  const { gm, ann } = await twoMages();
  await ann.type('/spend amount:1');
  await ann.type('/spend amount:2');
  const [later, earlier] = await gm.suggest('/undo action:');
  const refusal = await gm.type(`/undo action:${earlier?.value}`);
  expect(refusal).toMatchObject({ private: true, buttons: [`Undo #${later?.value}`] });
  expect((await gm.press('Undo #', refusal)).text).toContain('Ann spends 2 MP');
});

test('a player is offered only their own actions', async () => {
  const { ann } = await twoMages();
  const names = (await ann.suggest('/undo action:')).map(({ name }) => name);
  expect(names).toEqual([expect.stringContaining('Ann')]);
});

test('a confirmation outlives a restart', async () => {
  const table = await twoMages();
  await table.ann.type('/spend amount:5');
  await table.ann.type('/undo');
  await table.restart();
  await table.ann.press('Undo');
  expect((await table.ann.type('/character show')).text).toContain('23/23');
});

test('an NPC’s figures are in the GM’s question and not in the notice', async () => {
  const { gm, ann } = await twoMages();
  await gm.type('/gm npc name:Ogre hp:777');
  await gm.type('/gm damage character:Ogre amount:10');
  expect((await gm.type('/undo')).text).toContain('767 → 777');
  await gm.press('Undo');
  expect(ann.sees.at(-1)?.text).toContain('Ogre');
  await ann.type('/log');
  expect(ann.sees.map(({ text }) => text).join()).not.toMatch(/767|777/);
});

test('undoing an NPC that was made in private stays private', async () => {
  const { gm, ann } = await twoMages();
  await gm.type('/gm npc name:Dragon');
  expect((await undo(gm)).allText).toContain('Dragon');
  await ann.type('/log');
  expect(ann.sees.map(({ text }) => text).join()).not.toContain('Dragon');
});

test('the undo of a large import fits its messages', async () => {
  const { gm } = await twoMages();
  const rows = Array.from({ length: 600 }, (_, index) => `Brew ${index},1`);
  await gm.type('/homebrew import file:spells.csv', { 'spells.csv': ['name,mp', ...rows].join('\n') });
  expect((await undo(gm)).allText).toContain('600');
  expect(await gm.suggest('/spell show spell:Brew 59')).toEqual([]);
});
