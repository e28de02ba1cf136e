import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const SPELLS = `name,mp,effects,boost,ritual,concentration,duration
Long Mending,28,heal 10+X,2,yes,,
Pin,3,save drive vs 10+P; if failed: condition helpless; shield 2 on caster,,,yes,10`;

test('a boosted ritual is paid for by button and by command, across a restart', async () => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await gm.type('/homebrew import file:spells.csv', { 'spells.csv': SPELLS });
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo template:commoner');
  await gm.type('/gm grant character:Ann spell:Long Mending');
  await gm.type('/gm damage character:Bo amount:15');

  const pin = (await ann.type('/spell show spell:Pin')).text;
  expect(pin).toContain(
    'Drive check against 10+P to save; on a failed save: helpless; a shield that soaks 2 damage (on the caster)',
  );
  expect(pin).toContain('ends if the caster goes down, is helpless, or casts another such spell');

  const ritual = await ann.type('/cast spell:Long Mending target:Bo boost:2');
  expect(ritual.buttons).toEqual(['Put in MP', 'Call off']);
  await bo.press('Put in MP', ritual);
  await bo.pick('13 MP');
  expect(table.current(ritual).text).toMatch(/MP 13\/32[^]*Bo: 13 MP/);

  await table.restart();
  expect((await ann.suggest('/ritual join ritual:')).map(({ name }) => name).join()).toContain(
    'needs 19 more MP',
  );
  const last = await ann.type('/ritual join mp:23');
  expect(last.allText).toMatch(/Ann puts 19 MP[^]*for 32 MP, boosted by 2[^]*regains up to 12 HP/);
  expect(table.current(ritual).buttons).toEqual([]);
  expect((await bo.press('Call off', ritual)).allText).toContain('That ritual is over.');
});
