import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a character moves to another server with their items and homebrew spells', async () => {
  const { gm, ann, elsewhere } = await openTable();
  await ann.type('/character create name:Ann');
  await gm.type('/homebrew import file:a.csv', { 'a.csv': 'name,mp,damage\nZap,7,3' });
  await gm.type('/gm grant character:Ann spell:Zap');
  await gm.type('/drop item name:Ruby Ring mp:9 to:Ann');
  const { files, private: isPrivate } = await ann.type('/character export');
  expect([isPrivate, files[0].name]).toEqual([true, 'ann.json']);
  expect(files[0].data.toString()).not.toContain(ann.id);

  const arrival = await elsewhere.ann.type('/character import file:ann.json', { 'ann.json': files[0].data });
  expect(arrival.private).toBe(false);
  for (const view of ['/character show', '/inventory show'])
    expect((await elsewhere.ann.type(view)).text).toBe((await ann.type(view)).text);
  expect((await elsewhere.ann.type('/cast spell:Zap target:the door')).text).toContain('MP 16/23');
});

test('a player can export neither an NPC nor someone else’s character', async () => {
  const { gm, ann, bo } = await openTable();
  await ann.type('/character create name:Ann');
  await gm.type('/gm npc name:Lich');
  for (const name of ['Ann', 'Lich'])
    expect((await bo.type(`/character export name:${name}`)).files).toEqual([]);
});

test('a sheet edit is public and logged', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann');
  expect((await ann.type('/character set field:lore value:77')).private).toBe(false);
  expect((await gm.type('/log character:Ann')).text).toContain('77');
});
