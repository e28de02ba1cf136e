import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

async function openAmbush() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.gm.type('/gm npc name:Chest Mimic join:false hp:77');
  const leaks = () => JSON.stringify(table.bo.sees.map(({ text }) => text)).match(/mimic/gi) ?? [];
  return { table, leaks };
}

test('a hidden NPC does not exist for a player until it is revealed', async () => {
  const { table, leaks } = await openAmbush();
  const { gm, ann } = table;
  for (const line of [
    '/gm grant character:Chest Mimic spell:Gust',
    '/gm effect character:Chest Mimic effect:defense amount:2',
    '/gm damage character:Chest Mimic amount:1d4',
    '/drop item to:Chest Mimic',
    '/roll dice:1d20 as:Chest Mimic',
  ])
    expect((await gm.type(line)).text, line).toContain('Chest Mimic');
  expect((await ann.type('/cast spell:Fireball target:the chest')).text).toContain('at the chest');
  expect((await ann.type('/character show name:che')).text).toContain('There is no character called “che”');
  expect((await ann.type('/log character:Chest Mimic')).text).toContain('There is no character called');
  expect((await ann.type('/log')).text).not.toContain('Mimic');
  expect((await gm.type('/log')).text).toContain('Chest Mimic');
  expect(await ann.suggest('/cast spell:Fireball target:che')).toEqual([]);
  expect(leaks()).toEqual([]);

  await gm.type('/gm reveal character:Chest Mimic');
  expect(table.bo.sees.at(-1)?.text).toContain('Chest Mimic is revealed');
  expect((await ann.suggest('/cast spell:Fireball target:che')).map(({ name }) => name)).toEqual([
    'Chest Mimic · NPC · wounded',
  ]);
  expect((await ann.type('/log character:Chest Mimic')).text).not.toContain('Gust');

  await gm.type('/gm hide character:Chest Mimic');
  expect((await ann.type('/log')).text).not.toContain('Mimic');
  expect((await gm.type('/gm hide character:Ann')).text).toContain('Only an NPC can be hidden');
});

test('an NPC seated unseen is passed over, and shows itself by casting', async () => {
  const { table, leaks } = await openAmbush();
  const { gm, ann } = table;
  table.dice(20, 1);
  await gm.type('/encounter start party:true');
  await gm.type('/encounter join as:Chest Mimic hidden:true');
  await gm.type('/encounter next');
  expect((await ann.type('/encounter next')).text).toMatch(/Round 2 begins.\n▶️ It is Ann’s turn/);
  expect((await ann.press('Details')).text).not.toContain('Mimic');
  expect((await gm.press('Details')).text).toMatch(/▶️.*Ann[^]*Chest Mimic[^]*hidden/);
  await gm.type('/gm damage character:Ann, Chest Mimic amount:1d4');
  await gm.type('/undo');
  expect((await gm.press('Undo')).text).toMatch(/Undone: Harm comes to Ann$/m);
  expect(leaks()).toEqual([]);

  await gm.type('/cast spell:Fireball target:Ann as:Chest Mimic');
  expect(table.bo.sees.map(({ text }) => text).join()).toMatch(/Round 2: Ann’s turn[^]*Chest Mimic/);
});

test('a title does not name a hidden NPC that its events leave out', async () => {
  const { table } = await openAmbush();
  const { gm, ann } = table;
  await gm.type('/gm npc name:Witch');
  await gm.type('/cast spell:Mage Armor target:Ann as:Witch');
  await gm.type('/gm hide character:Witch');
  await gm.type('/spell dismiss as:Witch');
  const { text } = await ann.type('/log');
  expect(text).toContain('Someone dismisses Mage Armor');
  expect(text).not.toContain('Witch');
});

test('a player may take a hidden NPC’s name, which is numbered when it joins a fight', async () => {
  const { table } = await openAmbush();
  const { gm, bo } = table;
  const [{ value: id = '' } = {}] = await gm.suggest('/gm reveal character:');
  expect((await bo.type('/character create name:chest mimic')).text).toContain('joins the table');
  await gm.type('/encounter start');
  expect((await gm.type(`/encounter join as:${id}`)).text).toContain('Chest Mimic 1 is revealed');
});

test('S6 an NPC whom the table had met is numbered too, if a player took its name while it was hidden or elsewhere', async () => {
  const table = await openTable();
  const { gm, ann, bo, cy } = table;
  await ann.type('/character create name:Ann');
  for (const name of ['Witch', 'Ogre']) await gm.type(`/gm npc name:${name}`);
  const [{ value: id = '' } = {}] = await gm.suggest('/gm hide character:Witch');
  await gm.type(`/gm hide character:${id}`);
  await bo.type('/character create name:Witch');
  expect((await gm.type(`/gm reveal character:${id}`)).allText).toContain('Witch 1 is revealed');

  await cy.in(table.addChannel('tavern')).type('/character create name:Ogre');
  await cy.type('/check stat:Lore');
  expect((await gm.type('/character list')).text).toMatch(/Ogre 1[^]*Witch 1/);
});

test('in a fight a player’s seated character acts, whichever is active', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const tavern = ann.in(table.addChannel('tavern'));
  await ann.type('/character create name:Ann');
  await gm.type('/encounter start party:true');
  await tavern.type('/character create name:Zed');
  expect((await ann.type('/spend amount:1')).text).toContain('Ann spends');
  expect((await tavern.type('/spend amount:1')).text).toContain('Zed spends');
  expect((await ann.type('/character use name:Zed')).text).toContain('Ann is in this channel’s fight');
  expect((await ann.type('/encounter join')).text).toContain('Zed rolls initiative');
  expect((await ann.type('/spend amount:1')).text).toContain('Zed spends');
});
