import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('the party’s card adds and removes those whom its reader may move', async () => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/gm npc name:Spy join:false');
  await gm.type('/gm npc name:Guide');
  const card = await ann.type('/party show');
  expect(card).toMatchObject({ buttons: ['Remove Ann'], options: [] });
  expect(card.text).not.toContain('/party');
  await ann.press('Remove Ann');
  expect(table.current(card).buttons).toEqual(['Add Ann']);
  expect(bo.sees.at(-1).text).toContain('Ann leaves the party');

  expect(await gm.type('/party show')).toMatchObject({
    buttons: ['Remove Bo'],
    options: ['Ann', 'Guide', 'Spy'],
  });
  expect((await gm.pick('Guide')).allText).toMatch(/Bo[^]*Guide/);
});

test('a saved roll has a button, for whoever has saved one of that name', async () => {
  const table = await openTable();
  const { ann, bo } = table;
  const saved = await ann.type('/roll dice:1d1+40 save-as:Big = Sword');
  expect(saved.buttons).toEqual(['Roll Big = Sword']);
  await table.restart();
  expect((await ann.press('Roll', saved)).text).toContain('41');
  expect((await bo.press('Roll', saved)).text).toContain('You have no saved roll of that name');
});

test('a new campaign’s card adds a channel, for its GM', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const [tavern, cellar] = [table.addChannel('tavern'), table.addChannel('cellar')];
  await gm.type('/campaign create name:Ashes');
  expect((await ann.press('Add a channel')).refused).toBe(true);
  expect((await gm.press('Add a channel')).options).toEqual(['#tavern', '#cellar']);
  expect((await gm.pick('#tavern')).allText).toContain('#tavern now plays Ashes');
  expect((await ann.in(tavern).type('/campaign show')).text).toContain('Campaign: Ashes');
  expect((await ann.in(cellar).type('/campaign show')).text).toContain('Campaign: Default');
});

test('a campaign is exported, archived and reopened by buttons, from a channel that plays another', async () => {
  const table = await openTable();
  await table.gm.type('/campaign create name:Ashes');
  const gm = table.gm.in(table.addChannel('office'));
  const asked = await gm.type('/campaign delete campaign:Ashes');
  expect((await gm.press('Export a copy', asked)).files).toMatchObject([{ name: 'ashes.campaign.gz' }]);
  expect((await gm.press('Archive instead', asked)).allText).toContain('Ashes is archived');
  expect((await gm.type('/campaign delete campaign:Ashes')).buttons).not.toContain('Archive instead');
  expect((await gm.press('Reopen')).allText).toContain('Ashes is open to play again');
});
