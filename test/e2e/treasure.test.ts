import { expect, test } from 'vitest';
import { openTable, type TableSeat } from '../support/table.js';

const packOf = async (seat: TableSeat) =>
  (await seat.type('/inventory show')).text
    .split('\n')
    .filter((line) => line.includes(' · in the pack'))
    .map((line) => line.split(' · ')[0]);

async function openParty(gold = 0) {
  const table = await openTable();
  const players = [table.ann, table.bo, table.cy];
  for (const [index, name] of ['Ann', 'Bo', 'Cy'].entries())
    await players[index].type(`/character create name:${name} template:Commoner`);
  if (gold) await table.gm.type(`/gm award amount:${gold} what:gp`);
  const packs = async () => [await packOf(table.ann), await packOf(table.bo), await packOf(table.cy)];
  return { table, players, packs, gm: table.gm, ann: table.ann, bo: table.bo, cy: table.cy };
}

test('a claim takes a count, and Split shares the rest to the last coin', async () => {
  const { table, gm, ann, bo, packs } = await openParty();
  const coins = await gm.type('/drop item name:250 gp');
  expect(coins.buttons).toEqual(['Claim', 'Split', 'Take some']);
  for (const count of ['251', '0', 'lots']) {
    await bo.press('Take some');
    expect((await bo.submit({ count })).refused).toBe(true);
  }
  await bo.press('Take some');
  await bo.submit({ count: '50' });
  expect(table.current(coins).text).toContain('200 gold pieces');
  await ann.press('Split');
  expect(table.current(coins).text).toBe('💰 The party splits 200 gold pieces: Ann 67, Bo 67, Cy 66.');
  expect(await packs()).toEqual([['67 gold pieces'], ['117 gold pieces'], ['66 gold pieces']]);
  expect((await bo.press('Split', coins)).refused).toBe(true);
});

test('a dead character’s gear is dropped, and Split passes over the dead and leaves all but coins', async () => {
  const { table, gm, ann, bo, cy, packs } = await openParty();
  for (const name of ['9 gp', '1 x silver pieces', '4 silver pieces', '6 arrows', 'Rope'])
    await cy.type(`/inventory add name:${name}`);
  expect((await gm.type('/drop loot character:Cy')).text).toContain('is alive');
  await gm.type('/encounter start party:true');
  await gm.type('/gm effect character:Cy effect:dead');
  await gm.type('/encounter end');
  expect((await ann.press('Loot Cy')).refused).toBe(true);
  const pile = await gm.press('Loot Cy');
  await gm.press('Split');
  await bo.press('Take some');
  await bo.submit({ count: '2' });
  expect(await packs()).toEqual([
    ['5 gold pieces', '3 silver pieces'],
    ['4 gold pieces', '2 silver pieces', '2 arrows'],
    [],
  ]);
  expect(table.current(pile).text).toMatch(/4 arrows\nRope/);
  expect(table.current(pile).buttons).toEqual(['Claim', 'Take some']);
});

test('gold has one name, and a name may hold the count to give or discard', async () => {
  const { ann, packs } = await openParty();
  for (const name of ['gold piece', '20gp', '9 Gold Pieces', '1 gold piece', '3 x Torch', '10 foot pole'])
    await ann.type(`/inventory add name:${name}`);
  await ann.type('/inventory give item:20 gold pieces to:Bo');
  await ann.type('/inventory give item:gp count:1 to:Cy');
  await ann.type('/inventory give item:2 torch to:Cy');
  await ann.type('/inventory give item:10 foot pole to:Cy');
  await ann.type('/inventory discard item:4 gp');
  expect((await ann.type('/inventory give item:7 gp to:Bo')).text).toContain('only 6 gold pieces');
  expect(await packs()).toEqual([
    ['6 gold pieces', 'Torch'],
    ['20 gold pieces'],
    ['1 gold piece', '2 × Torch', '10 foot pole'],
  ]);
});

test('priced drops make one shop, which sells for gold until it is closed', async () => {
  const { table, gm, ann, bo, cy, packs } = await openParty(100);
  const before = ann.sees.length;
  await gm.type('/drop tome spell:Heal price:90');
  await gm.type('/drop scroll spell:Gust price:500');
  const shop = await gm.type('/drop potion count:5 price:25');
  expect(ann.sees.slice(before).map(({ text }) => text)).toEqual([shop.text]);
  expect(shop.text).toMatch(/Tome of Heal · 90 gold pieces[^]*5 × Healing Potion · 25 gold pieces each/);

  await ann.press('Buy');
  expect((await ann.pick(['Tome of Heal', 'Healing Potion'])).text).toContain('needs 115');
  await ann.press('Buy');
  await ann.pick('Tome of Heal');
  expect(table.current(shop).text).toContain('Ann buys the Tome of Heal for 90 gold pieces.');
  expect((await ann.press('Buy')).text).toContain('Ann has 10 gold pieces, and needs 25');

  await bo.press('Get several');
  expect((await bo.submit({ count: '5' })).text).toContain('needs 125');
  await bo.press('Get several');
  await bo.submit({ count: '4' });
  expect(
    (await cy.forge(`claim-loot:${/buy:([\w-]+)/.exec(JSON.stringify(shop.message))![1]}`)).refused,
  ).toBe(true);
  expect((await cy.press('Close shop (GM)')).refused).toBe(true);
  await gm.press('Close shop (GM)');
  expect((await cy.press('Buy', shop)).refused).toBe(true);
  expect(await packs()).toEqual([
    ['10 gold pieces', 'Tome of Heal'],
    ['4 × Healing Potion'],
    ['100 gold pieces'],
  ]);
});

test('a price goes with neither a receiver nor gold, and an undone purchase is paid back', async () => {
  const { gm, ann } = await openParty(10);
  expect((await gm.type('/drop potion price:5 to:Ann')).refused).toBe(true);
  expect((await gm.type('/drop item name:20 gp price:5')).refused).toBe(true);
  await gm.type('/drop item name:Rope price:4');
  await ann.press('Buy');
  expect(await packOf(ann)).toEqual(['6 gold pieces', 'Rope']);
  await ann.type('/undo');
  await ann.press('Undo');
  expect(await packOf(ann)).toEqual(['10 gold pieces']);
});

test('buyers at once never double an item', async () => {
  const { table, gm, players, packs } = await openParty(30);
  await gm.type('/drop item name:Lantern count:2 price:30');
  const replies = await table.replies([...players, ...players].map((seat) => seat.send.press('Buy')));
  expect(replies.filter(({ refused }) => !refused)).toHaveLength(2);
  expect((await packs()).flat().sort()).toEqual(['30 gold pieces', 'Lantern', 'Lantern']);
});

test('purchases and a gift at once never overdraw', async () => {
  const { table, gm, ann, packs } = await openParty(25);
  const shop = await gm.type('/drop item name:Lantern count:9 price:10');
  const replies = await table.replies([
    ...Array.from({ length: 5 }, () => ann.send.press('Buy')),
    ann.send.type('/inventory give item:10 gp to:Bo'),
  ]);
  expect(replies.filter(({ refused }) => !refused)).toHaveLength(2);
  const gave = !replies[5].refused;
  expect((await packs()).slice(0, 2)).toEqual([
    ['5 gold pieces', gave ? 'Lantern' : '2 × Lantern'],
    [gave ? '35 gold pieces' : '25 gold pieces'],
  ]);
  expect(table.current(shop).text).toContain(`${gave ? 8 : 7} × Lantern`);
});

test('one command gives the living a number, and a counter stops at its maximum', async () => {
  const { gm, ann } = await openParty();
  await gm.type('/gm effect character:Cy effect:dead');
  await gm.type('/gm award amount:300');
  expect((await gm.type('/gm award amount:50 what:xp')).text.split('\n')).toEqual([
    '🏆 50 XP for Ann and Bo.',
    'Ann’s XP: 300 → 350',
    'Bo’s XP: 300 → 350',
  ]);
  await ann.type('/character stat name:Luck value:2 maximum:3');
  expect((await gm.type('/gm award amount:2 what:luck')).text).toMatch(/2\/3 → 3\/3\nBo’s Luck: none → 2/);
  expect((await gm.type('/gm award amount:2 what:Lore character:Bo')).text).toMatch(/Bo’s Lore: \d+ → \d+/);
  for (const options of ['', 'what:level amount:2', 'what:gp amount:-1'])
    expect((await gm.type(`/gm award ${options}`.trim())).refused).toBe(true);
});

test('one command levels the party, and each player has a button for the spells on offer', async () => {
  const { gm, ann, bo } = await openTable();
  await ann.type('/character create name:Ann level:2');
  await bo.type('/character create name:Bo level:2');
  const result = await gm.type('/gm award what:level');
  expect(result.text).toMatch(/Ann reaches level 3[^]*Bo reaches level 3/);
  expect(result.text.split('\n')).toHaveLength(6);
  expect(result.buttons).toEqual(['Take a spell: Ann', 'Finish: Ann', 'Take a spell: Bo', 'Finish: Bo']);
  await ann.press('Finish: Ann');
  await ann.press('Finish');
  expect((await gm.type('/gm award what:level')).text).toContain('Bo must first');
  expect((await ann.type('/character show')).text).toMatch(/level 3/i);
});
