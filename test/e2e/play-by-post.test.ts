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

/** Ann has the turn, then Bo, Cy and the Witch. */
async function openSlowFight() {
  const slow = await openSlowTable();
  const { table, pinged } = slow;
  table.dice(20, 15, 10, 1);
  await table.gm.type('/encounter start party:true');
  await table.gm.type('/gm npc name:Witch template:mage');
  await table.gm.type('/encounter next');
  pinged();
  return slow;
}

test('a turn that outlasts its reminder is told to the GM once, who can pass it', async () => {
  const { table, pinged } = await openSlowFight();
  const { gm, cy } = table;
  await table.advance(6 * HOUR);
  expect(pinged()).toEqual(['ann']);
  await table.restart(6 * HOUR - 1);
  expect(pinged()).toEqual([]);
  await table.advance(1);
  const told = gm.sees.at(-1);
  expect(told.text).toContain('Ann’s turn is still waiting');
  expect(told.buttons).toEqual(['Pass the turn', 'Auto', 'Lend Ann (GM)']);
  await table.advance(72 * HOUR);
  expect(pinged()).toEqual(['gm']);

  for (const label of told.buttons) expect((await cy.press(label, told)).refused).toBe(true);
  await gm.press('Pass the turn', told);
  expect((await gm.press('Pass the turn', told)).text).toContain('already moved on');
  expect(pinged()).toEqual(['bo']);
});

test('the GM has the late turn played from that ping', async () => {
  const { table, pinged } = await openSlowFight();
  const { gm, ann } = table;
  await gm.type('/character set field:auto-counter value:never as:Witch');
  await table.advance(12 * HOUR);
  pinged();
  await gm.press('Auto', gm.sees.at(-1));
  await table.advance(10);
  expect(ann.sees.map(({ text }) => text).join('\n')).toMatch(/Ann casts \w+ at Witch/);
  expect(pinged().at(-1)).toBe('bo');
});

test('the GM lends the character from that ping, and the borrower’s wait starts afresh', async () => {
  const { table, pinged } = await openSlowFight();
  const { gm, bo } = table;
  await table.advance(12 * HOUR);
  pinged();
  expect((await gm.press('Lend Ann')).options).toEqual(['Bo’s player', 'Cy’s player']);
  await gm.pick('Bo’s player');
  expect(pinged()).toEqual(['bo ann']);
  expect(bo.sees.at(-1).buttons).toEqual(expect.arrayContaining(['Cast', 'Next turn', 'Take back Ann']));
  await table.advance(6 * HOUR);
  expect(pinged()).toEqual(['bo']);
  await table.advance(6 * HOUR);
  expect(pinged()).toEqual(['gm']);
});

test('a hidden NPC’s turn reminds only the GM, by no name, even if a player ran it', async () => {
  const { table, pinged } = await openSlowFight();
  const { gm, ann } = table;
  await gm.type('/gm assign character:Witch player:@ann');
  for (let turn = 0; turn < 3; turn++) await gm.type('/encounter next');
  await table.advance(6 * HOUR);
  await gm.type('/gm hide character:Witch');
  const seen = ann.sees.length;
  pinged();
  await table.advance(48 * HOUR);
  expect(pinged()).toEqual(['gm']);
  expect(ann.sees.slice(seen).map(({ text }) => text)).toEqual([expect.not.stringContaining('Witch')]);
});

test('a party check reminds those who have yet to roll, once, with the button', async () => {
  const { table, pinged } = await openSlowTable();
  const { gm, ann, bo, cy } = table;
  const check = await gm.type('/check stat:Lore difficulty:17 party:true secret:blind');
  await ann.press('Roll');
  await table.restart(6 * HOUR);
  const reminder = bo.sees.at(-1);
  expect(reminder.text).toContain('The Lore check is still waiting for Bo and Cy to roll.');
  expect(reminder.text).not.toContain('17');
  await table.advance(48 * HOUR);
  expect(pinged()).toEqual(['ann bo cy', 'bo cy']);

  expect((await bo.press('Roll', reminder)).allText).toContain('Bo has rolled');
  expect(table.current(check).text).toContain('Waiting for Cy');
  await cy.press('Roll', reminder);
  expect((await cy.press('Roll', reminder)).text).toContain('That check is over');

  await gm.type('/check stat:Lore party:true');
  await gm.press('Roll');
  pinged();
  await table.advance(48 * HOUR);
  expect(pinged()).toEqual([]);
});

test('a check that has had its reminder gets another for a borrower', async () => {
  const { table, pinged } = await openSlowTable();
  const { gm, bo, cy } = table;
  await gm.type('/check stat:Lore party:true');
  for (const seat of [bo, cy]) await seat.press('Roll');
  await table.advance(7 * HOUR);
  await gm.type('/gm assign character:Ann player:@cy');
  await table.advance(48 * HOUR);
  expect(pinged()).toEqual(['ann bo cy', 'ann', 'cy ann', 'cy']);
});

const CHEAP = "Don't ask me about spells this cheap";

async function openWitchTable() {
  const slow = await openSlowTable();
  const { gm } = slow.table;
  const spells = 'name,mp,damage,school\nSting,1,1d1,Fire\nJab,2,1d1,Fire';
  await gm.type('/homebrew import file:s.csv', { 's.csv': spells });
  await gm.type('/gm npc name:Witch template:mage');
  for (const spell of ['Sting', 'Jab']) await gm.type(`/gm grant character:Witch spell:${spell}`);
  return { ...slow, witchCasts: (spell) => gm.type(`/cast spell:${spell} target:Ann as:Witch`) };
}

test('C8: a player can stop being asked about cheap spells, and is still asked about dearer ones', async () => {
  const { table, pinged, witchCasts } = await openWitchTable();
  const { ann, bo, cy } = table;
  const first = await witchCasts('Sting');
  expect(pinged()).toEqual(['ann bo cy']);
  const answer = (await ann.press(CHEAP, first)).shown.find((shown) => shown.private);
  expect(answer.text).toContain('Spells of 1 MP or less now go by without a ping or a wait for Ann.');
  expect(table.current(first).text).toMatch(/Ann passes[^]*Can counter for 1 MP: Bo and Cy/);
  expect((await ann.press(CHEAP, first)).text).toContain('already answered');
  for (const seat of [bo, cy]) await seat.press('Pass', first);
  expect((await ann.type('/character show')).text).toContain('auto-counter ask from 2');

  pinged();
  const second = await witchCasts('Sting');
  expect(pinged()).toEqual(['bo cy']);
  for (const seat of [bo, cy]) await seat.press(CHEAP, second);
  expect(table.current(second).text).toContain('goes off');
  pinged();
  expect((await witchCasts('Sting')).buttons).not.toContain('Pass');
  expect(pinged()).toEqual([]);

  const dearer = await witchCasts('Jab');
  expect(pinged()).toEqual(['ann bo cy']);
  expect(dearer.text).toContain('Can counter for 2 MP: Ann, Bo and Cy');
  expect((await ann.type('/character show')).text).toContain('23/23');

  await table.restart();
  expect(await ann.press('Ask me again', answer)).toMatchObject({
    text: 'Every spell waits for Ann again.',
    private: true,
  });
  expect((await ann.press('Ask me again', answer)).refused).toBe(true);
  await witchCasts('Sting');
  expect(pinged()).toEqual(['ann']);
});

test('“ask from” can be typed, a later press goes back to it, and live pace has no such button', async () => {
  const { table, witchCasts } = await openWitchTable();
  const { gm, ann, di } = table;
  await ann.type('/character set field:auto-counter value:Ask from 2 MP');
  const cast = await witchCasts('Jab');
  expect((await di.press(CHEAP, cast)).text).toContain('not waiting for any character of yours');
  await ann.press(CHEAP, cast);
  expect((await ann.press('Ask me again')).text).toContain('Spells of 1 MP or less');
  await gm.type('/settings set setting:pace value:live');
  expect((await witchCasts('Jab')).buttons).toEqual(['Counter', 'Bid more', 'Pass', 'More']);
});
