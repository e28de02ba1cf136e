import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const HOUR = 3600;

async function openSlowTable() {
  const table = await openTable();
  const { gm, ann, bo, cy } = table;
  for (const [seat, name] of [
    [ann, 'Ann'],
    [bo, 'Bo'],
    [cy, 'Cy'],
  ] as const)
    await seat.type(`/character create name:${name}`);
  await gm.type('/settings set setting:pace value:slow');
  const heard = [];
  const nameOf = (id) => table.server.members.find((member) => member.id === id).name;
  table.discord.messages.on('made', ({ pings }) => pings.length && heard.push(pings.map(nameOf).join(' ')));
  /** Who each message has pinged since the last call. */
  return { table, pinged: () => heard.splice(0) };
}

test('a window pings, reminds once across restarts, and pings the caster with the result', async () => {
  const { table, pinged } = await openSlowTable();
  const { gm, ann, bo, cy } = table;
  const cast = await ann.type('/cast spell:Fireball target:Bo');
  await cy.press('Pass', cast);
  await table.restart(5 * HOUR);
  expect(pinged()).toEqual(['bo cy']);
  await table.restart(2 * HOUR);
  expect(pinged()).toEqual(['bo']);
  expect(bo.sees.at(-1).text).toMatch(/Fireball.* is still waiting for .*Bo/);
  await table.restart(5 * HOUR - 1);
  expect(pinged()).toEqual([]);
  await table.advance(1);
  expect(pinged()).toEqual(['ann']);
  expect(ann.sees.at(-1).text).toMatch(/Fireball.* goes off/);
  expect((await ann.type('/log')).text).not.toMatch(/still waiting|Time passes/);

  await gm.type('/party remove character:Cy');
  const second = await ann.type('/cast spell:Fireball target:Bo');
  await bo.press('Pass', second);
  expect(ann.sees.at(-1).text).toMatch(/Fireball.* goes off/);
  await table.advance(13 * HOUR);
  expect(pinged()).toEqual(['bo', 'ann']);

  await gm.type('/gm heal character:Bo amount:40');
  await ann.type('/cast spell:Mage Armor');
  await ann.type('/cast spell:Fireball target:Bo');
  await table.restart(13 * HOUR);
  expect(pinged()).toEqual(['bo', 'ann']);
});

test('in a thread’s fight, turns and NPCs’ windows ping and remind their player or the GM', async () => {
  const { table, pinged } = await openSlowTable();
  const thread = table.addThread('duel');
  const [gm, ann] = [table.gm.in(thread), table.ann.in(thread)];
  await gm.type('/party remove character:Bo, Cy');
  expect((await ann.type('/party show')).text).not.toContain('Bo');
  table.dice(20, 1);
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Witch template:mage');
  await gm.type('/encounter next');
  await table.advance(5 * HOUR);
  const cast = await ann.type('/cast spell:Fireball target:Witch');
  expect((await ann.type('/encounter next')).text).toContain('yet to resolve');
  await table.advance(6 * HOUR);
  expect(pinged()).toEqual(['ann', 'gm', 'gm']);

  await gm.press('Pass', cast);
  expect(ann.sees.at(-1).buttons).toContain('Next turn');
  await table.advance(HOUR);
  expect(pinged()).toEqual(['ann', 'ann']);
  await ann.press('Next turn');
  await table.advance(48 * HOUR);
  expect(pinged()).toEqual(['gm', 'gm']);

  await gm.type('/settings set setting:reminder value:off');
  await gm.type('/encounter next');
  await table.advance(12 * HOUR);
  expect(pinged()).toEqual(['ann']);
});

test('a choice and an approval ping the GM, and at live pace only a spell’s target is pinged', async () => {
  const { table, pinged } = await openSlowTable();
  const { gm, ann } = table;
  await gm.type('/settings set setting:gm-approval value:on');
  await ann.type('/rest');
  await ann.type('/character set field:mp value:0');
  table.dice(7, 5);
  await ann.type('/cast spell:Mage Armor overcast:true');
  await table.advance(11 * HOUR);
  expect(pinged()).toEqual(['gm', 'gm', 'gm']);

  await gm.type('/settings set setting:pace value:live');
  await ann.type('/rest');
  await table.bo.type('/cast spell:Fireball target:Cy');
  await table.advance(12 * HOUR);
  expect(pinged()).toEqual(['cy']);
});
