import { expect, test } from 'vitest';
import { openMagicTable } from './magic-table.js';

test('a hostile spell with no target asks for one, and spends nothing meanwhile', async () => {
  const { ann } = await openMagicTable();
  const picker = await ann.type('/cast spell:Fireball');
  expect(picker).toMatchObject({ private: true, options: ['Fireball: Goblin', 'Fireball: Bo'] });
  expect((await ann.type('/grimoire')).text).toContain('MP 23/23');
  await ann.press('Another target', picker);
  expect((await ann.submit({ Target: 'the door' })).text).toContain(
    'Ann casts Fireball at the door for 3 MP.',
  );
  expect((await ann.type('/cast spell:Mage Armor')).text).toContain('Ann casts Mage Armor at themselves');
});

test('the picker keeps what /cast was told', async () => {
  const { table, gm, ann } = await openMagicTable();
  await gm.type('/drop talisman spell:Fireball to:Ann');
  await ann.type('/inventory hold item:Talisman of Fireball');
  await ann.type('/spend amount:22');
  await ann.type('/cast spell:Fireball from:Talisman overcast:true');
  table.dice(1);
  expect((await ann.pick('Fireball: Goblin')).text).toMatch(
    /at Goblin from Talisman of Fireball.*Ann overcasts/s,
  );
});

test('a bare /cast has a menu of targets for each spell, in a fight or out of one', async () => {
  const { gm, ann } = await openMagicTable();
  await ann.type('/cast');
  expect((await ann.pick('Heal: Bo')).text).toContain('Ann casts Heal at Bo');
  await gm.type('/encounter start party:true');
  await gm.type('/encounter join as:Goblin');
  const { options } = await ann.type('/cast');
  expect(options.filter((label) => label.startsWith('Fireball'))).toEqual(['Fireball: Goblin']);
});

test('under mage-wars a cast at a friend asks before it starts a fight', async () => {
  const { ann } = await openMagicTable('mage-wars');
  const asked = await ann.type('/cast spell:Fireball target:Bo');
  expect(asked).toMatchObject({ private: true, buttons: ['Start the fight', 'Cancel'] });
  await ann.press('Cancel');
  expect((await ann.type('/encounter show')).refused).toBe(true);
  await ann.type('/cast spell:Fireball target:Bo');
  expect((await ann.press('Start the fight')).allText).toContain('Ann casts Fireball at Bo');
});

test('countering an ally asks first, by button or command', async () => {
  const { table, ann, bo } = await openMagicTable();
  const cast = await ann.type('/cast spell:Fireball target:Goblin');
  expect((await bo.type('/counterspell')).text).toContain('Counter an ally?');
  const asked = (await bo.press('Counter', cast)).shown.find((each) => each.private);
  table.dice(20, 1);
  await bo.press('Counter it', asked);
  expect(table.current(cast).text).toContain('Fireball is countered');
});

test('a window pings its target at live pace, and a higher bid is told once', async () => {
  const { table, ann, bo } = await openMagicTable();
  await table.cy.type('/character create name:Cy');
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  expect(cast).toMatchObject({ pings: [bo.id], buttons: ['Counter', 'Bid more', 'Pass', 'More'] });
  await bo.press('Bid more');
  table.dice(10, 11);
  await bo.pick('+2 extra · wins 57.25%');
  const telling = ann.sees.filter(({ text }) => text.includes('Bo pays 5 MP'));
  expect(telling.map(({ message }) => message?.id)).toEqual([cast.message?.id]);
});

test('a GM’s controls are behind More, where a player finds the spell', async () => {
  const { table, gm, ann } = await openMagicTable();
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  expect(await ann.press('More', cast)).toMatchObject({
    refused: false,
    buttons: [],
    text: expect.stringContaining('4d8+P damage'),
  });
  expect((await gm.press('More', cast)).buttons).toEqual(['Resolve', 'Start encounter']);
  await gm.press('Resolve');
  expect(table.current(cast).text).toContain('Fireball goes off');

  await gm.type('/settings set setting:counterspell value:off');
  const landed = await ann.type('/cast spell:Fireball target:Goblin');
  expect(landed.buttons).toEqual(['More']);
  await gm.press('More', landed);
  expect((await gm.press('Start encounter')).allText).toMatch(/Ann.*Goblin|Goblin.*Ann/s);
});

test('a /counterspell with nothing to counter says whether it was late, or never had a chance', async () => {
  const { table, ann, bo } = await openMagicTable();
  const counter = async () => (await bo.type('/counterspell')).text;
  expect(await counter()).toContain('No spell in this channel is waiting');
  await ann.type('/cast spell:Fireball target:Bo');
  await table.advance(20);
  expect(await counter()).toContain('Too late: Ann’s Fireball has already gone off.');
  await ann.type('/cast spell:Mage Armor');
  expect(await counter()).toContain(
    'Ann’s Mage Armor could not be countered: outside a fight, only a hostile spell',
  );
  await bo.type('/character set field:auto-counter value:always');
  table.dice(1, 20, 1);
  await ann.type('/cast spell:Fireball target:Bo');
  expect(await counter()).toContain('Too late: Ann’s Fireball has already gone off.');
  await bo.type('/spend amount:19');
  await ann.type('/cast spell:Fireball target:Goblin');
  expect(await counter()).toContain(
    'could not be countered: nobody opposed it who was in range and could pay its 3 MP',
  );
});

test('a GM’s /counterspell takes the only NPC that can counter, and asks between two', async () => {
  const { table, gm, ann } = await openMagicTable();
  await gm.type('/gm npc name:Witch template:mage');
  await gm.type('/encounter start party:true');
  await gm.type('/encounter join as:Witch, Goblin');
  const cast = await ann.type('/cast spell:Fireball target:Goblin');
  table.dice(20, 1);
  await gm.type('/counterspell');
  expect(table.current(cast).text).toContain('Witch pays 3 MP');

  await gm.type('/gm npc name:Warlock template:mage');
  await ann.type('/cast spell:Fireball target:Goblin');
  expect((await gm.type('/counterspell')).options.sort()).toEqual(['Warlock', 'Witch']);
});

test('a boost is chosen on the spell’s page, and paid with the cast', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/gm grant character:Ann spell:Needle Flight');
  await ann.press('Cast');
  await ann.pick('Boost 2');
  const cast = await ann.pick(['Needle Flight: Goblin', 'Needle Flight: Bo']);
  expect(cast.text).toContain('Ann casts Needle Flight at Goblin, Bo for 6 MP, boosted by 2.');
});
