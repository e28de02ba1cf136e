import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a campaign in mid-fight moves to another server, and plays on there', async () => {
  const table = await openTable();
  const { gm, ann, bo, elsewhere } = table;
  await gm.type('/settings set setting:counter-window value:1h');
  await gm.type('/homebrew import file:s.csv', { 's.csv': 'name,mp\nCinder,2\n' });
  await gm.type('/gm leyline mp:50');
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/drop tome spell:Cinder');
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Lich template:mage');
  await gm.type('/encounter next');
  await ann.type('/cast spell:Fireball target:Lich');
  await gm.type('/gm damage character:Bo amount:7');

  const exported = await gm.type('/campaign export');
  expect(exported).toMatchObject({ private: true, files: [{ name: 'default.campaign.gz' }] });
  const atHome = () => gm.sees.map(({ text }) => text.replace(/in \d+ \w+/g, ''));
  const before = atHome();
  const files = { 'c.gz': exported.files[0].data };
  expect((await elsewhere.gm.type('/campaign import file:c.gz name:Moved', files)).allText).toContain(
    'imported: Moved',
  );

  const buttons = elsewhere.ann.sees.flatMap((shown) => shown.buttons);
  expect(buttons).toEqual(expect.arrayContaining(['Claim', 'Counter', 'Next turn']));
  expect((await elsewhere.ann.press('Claim')).allText).toContain('Cinder');
  expect((await elsewhere.ann.type('/party show')).text).toMatch(/Ann[^]*Bo/);
  expect((await elsewhere.gm.type('/log')).text).toContain('Bo takes 7');
  const [damage] = await elsewhere.gm.suggest('/undo action:Bo');
  expect((await elsewhere.gm.type(`/undo action:${damage.value}`)).text).toContain('HP 33 → 40');
  await elsewhere.gm.press('Undo');
  await elsewhere.gm.press('More');
  expect((await elsewhere.gm.press('Resolve')).allText).toContain('Fireball');
  expect((await elsewhere.ann.type('/siphon leyline')).text).not.toContain('/gm leyline');
  await table.advance(60);
  expect(atHome()).toEqual(before);
});
