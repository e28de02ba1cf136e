import { expect, test } from 'vitest';
import { openTable, type Reply, type TableSeat } from '../support/table.js';

const sheetOf = async (seat: TableSeat) => (await seat.type('/character show')).text;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const isRefusal = (reply: Reply) => reply.refused;

async function openDuel() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

test('twenty simultaneous claims have one winner', async () => {
  const table = await openTable();
  const players = times(20, (index) => table.join(`player${index}`));
  for (const [index, player] of players.entries()) await player.type(`/character create name:Hero ${index}x`);
  const drop = await table.gm.type('/drop tome spell:Mind Spike');

  const replies = await table.replies(players.map((player) => player.send.press('Claim')));

  const owners = [];
  for (const [index, player] of players.entries())
    if ((await player.type('/tome list')).text.includes('Mind Spike')) owners.push(index);
  expect(owners).toHaveLength(1);
  expect(replies.flatMap((reply, index) => (isRefusal(reply) ? [] : [index]))).toEqual(owners);
  expect(table.current(drop).text).toContain(`Hero ${owners[0]}x`);
  expect(table.current(drop).buttons).toEqual(['Study Tome of Mind Spike']);
});

test('simultaneous casts never spend the same MP', async () => {
  const table = await openDuel();
  const replies = await table.replies(
    times(12, () => table.ann.send.type('/cast spell:Fireball target:the door')),
  );
  const left = replies
    .filter((reply) => !reply.private)
    .map(({ text }) => Number(/MP (\d+)\/23/.exec(text)?.[1]));
  expect(left.sort((a, b) => a - b)).toEqual([2, 5, 8, 11, 14, 17, 20]);
  expect(replies.filter(({ buttons }) => buttons.includes('Overcast'))).toHaveLength(5);
  expect(await sheetOf(table.ann)).toMatch(/MP 2\/23[^]*HP 40\/40/);
});

test('a cast, a counterspell and a ritual cannot share the last 3 MP', async () => {
  const table = await openDuel();
  const { ann, bo } = table;
  await bo.type('/character set field:mp value:3');
  await ann.type('/cast spell:Fireball target:Bo');
  const lines = ['/counterspell', '/cast spell:Fireball target:a rock overcast:false', '/spend amount:3'];
  const replies = await table.replies(lines.map((line) => bo.send.type(line)));
  expect(replies.filter(isRefusal)).toHaveLength(2);
  expect(await sheetOf(bo)).toContain('MP 0/23');
});

test('a double click on Overcast casts once', async () => {
  const table = await openDuel();
  const { ann, bo } = table;
  await ann.type('/character set field:mp value:1');
  const seen = bo.sees.length;
  await ann.type('/cast spell:Fireball target:the door');
  table.dice(1);
  await table.replies([ann.send.press('Overcast'), ann.send.press('Overcast')]);
  expect(bo.sees).toHaveLength(seen + 1);
  expect(await sheetOf(ann)).toMatch(/MP [−-]2\/23[^]*HP 38\/40/);
});

test('of simultaneous counterspells, none is paid for after one has won', async () => {
  const table = await openDuel();
  const { ann, bo, cy } = table;
  await cy.type('/character create name:Cy');
  await ann.type('/cast spell:Fireball target:Bo');
  table.dice(20, 1);
  const replies = await table.replies([bo, cy, bo, cy].map((seat) => seat.send.type('/counterspell')));
  expect(replies.filter(isRefusal)).toHaveLength(3);
  const pools = [await sheetOf(bo), await sheetOf(cy)].map((sheet) => /MP \d+\/23/.exec(sheet)?.[0]);
  expect(pools.sort()).toEqual(['MP 20/23', 'MP 23/23']);
});

test('Pass and Resolve pressed together land the spell once', async () => {
  const table = await openDuel();
  const { gm, ann, bo } = table;
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  await gm.press('More');
  table.dice(15, 1, 1, 1, 1);
  await table.replies([bo.send.press('Pass'), gm.send.press('Resolve'), gm.send.press('Resolve')]);
  await table.advance(60);
  expect(await sheetOf(bo)).toContain('HP 31/40');
  expect(table.current(cast).buttons).toEqual([]);
});

test('simultaneous siphons take no more than the leyline holds', async () => {
  const table = await openDuel();
  const { gm, ann, bo } = table;
  await gm.type('/gm leyline mp:15 dice:10');
  await gm.type('/gm damage character:Ann, Bo pool:mp amount:23');
  await table.replies([ann, bo, ann, bo].map((seat) => seat.send.type('/siphon leyline')));
  const mp = async (seat: TableSeat) => Number(/MP (\d+)\/23/.exec(await sheetOf(seat))?.[1]);
  expect((await mp(ann)) + (await mp(bo))).toBe(15);
});
