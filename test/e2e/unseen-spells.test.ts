import { expect, test } from 'vitest';
import { PLAN, typeThrough } from '../properties/twin-secrets.js';
import { openTable } from '../support/table.js';

/** Ann is in the hall, where it is her turn, and the Lurker in the sealed vault. */
async function openVault(speeds: 'on' | 'off' = 'off') {
  const table = await openTable();
  const { gm, ann } = table;
  await ann.type('/character create name:Ann');
  await gm.type(`/settings set setting:speeds value:${speeds}`);
  await gm.type('/map draw fog:true');
  await gm.submit({ plan: PLAN });
  await gm.type('/encounter start party:true');
  await gm.type('/encounter move square:B4 as:Ann');
  await gm.type('/gm npc name:Lurker template:mage squares:M4');
  await gm.type('/encounter next');
  async function cast(spell: string, aim = '') {
    await gm.type(`/gm grant character:Lurker spell:${spell}`);
    return gm.type(`/cast spell:${spell} as:Lurker ${aim}`);
  }
  return { table, gm, ann, cast, seen: () => ann.sees.map(({ text }) => text).join('\n') };
}

test('a GM hears what a slow spell did in the fog on a player’s press', async () => {
  const { gm, ann, cast, seen } = await openVault('on');
  await cast('Answering Howl');
  await ann.press('Next turn');
  expect((await gm.type('/party show')).allText).toMatch(/Out of the players’ sight.*Wolf 1/s);
  expect(seen()).not.toMatch(/Howl|Wolf/);
});

test('S1 a wall from the fog is told as far as it stands in sight', async () => {
  const { gm, ann, cast, seen } = await openVault();
  await gm.type('/encounter move square:K7 as:Lurker');
  await gm.type('/map wall from:J4 to:J4 remove:true');
  await cast('Drystone Dyke', 'target:L4, L7');
  expect(seen()).not.toContain('Lurker');
  const log = (await ann.type('/log')).text;
  expect(log).toMatch(/rises on L4/);
  expect(log).not.toContain('L7');
});

test('S1 a ritual cannot be led from the fog', async () => {
  const { gm, cast, seen } = await openVault();
  await gm.type('/encounter end');
  expect((await cast('Shared Bread')).text).toContain('cannot lead one out of the party’s sight');
  expect(seen()).not.toContain('Bread');
});

test('S5 a secret spell cast in the fog is not named when its caster comes into sight', async () => {
  const { gm, ann, cast, seen } = await openVault();
  await typeThrough(gm, '/homebrew import file:s.csv', {
    's.csv': 'name,mp,effects,duration,cooldown,secret\nDoom Ward,1,shield 5,2,2,yes',
  });
  expect((await cast('Doom Ward')).refused).toBe(false);
  await gm.type('/encounter move square:E4 as:Lurker');
  expect((await ann.type('/character show name:Lurker')).text).toContain('Unknown magic');
  for (let turn = 0; turn < 8; turn++) await gm.type('/encounter next');
  await ann.type('/log');
  expect(seen()).not.toContain('Doom');
});
