import { expect, test } from 'vitest';
import { liveMenus } from '../../src/practice/seat/controls.js';
import type { Shown } from '../support/table-reply.js';
import { openTable } from '../support/table.js';

const described = ({ message }: Shown) =>
  liveMenus(message ? [message] : []).flatMap(({ menu }) =>
    menu.options.map(({ label, description }) => `${label} | ${description}`),
  );

/** Ann the Fighter goes first, then Bo the Mage, then the Ogre. A wall with a door runs down column D. */
async function openFight({ fog = false } = {}) {
  const table = await openTable();
  const { gm, ann, bo } = table;
  await ann.type('/character create name:Ann template:fighter');
  await bo.type('/character create name:Bo');
  await gm.type(`/map draw fog:${fog}`);
  await gm.submit({ 1: '...#....\n...+....\n...#....\n...#....' });
  table.dice(18, 12, 3);
  const tracker = await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Ogre template:monster defense:17 squares:F2');
  await gm.type('/encounter move square:A2 as:Ann');
  await gm.type('/encounter move square:B2 as:Bo');
  return { table, gm, ann, bo, tracker, turn: await gm.press('Next turn') };
}

test('a turn is played from its buttons, and its message tells what was done', async () => {
  const { table, gm, ann, bo, tracker, turn } = await openFight();
  const posted = () => table.cy.sees.length;
  const before = posted();
  expect(turn).toMatchObject({ buttons: ['Cast', 'Attack', 'Move', 'Auto', 'Next turn'], pings: [ann.id] });
  expect((await bo.press('Attack')).text).toContain('It is Ann’s turn');
  expect(await ann.press('Attack')).toMatchObject({ private: true, options: [] });

  await ann.press('Move');
  await ann.pick('To the door to the east');
  await ann.press('Move');
  await ann.pick('Open the door');
  await ann.press('Move');
  await ann.pick('Next to Ogre');
  expect(table.current(tracker).text).toMatch(/Ann · E\d/);

  // The Ogre's Defense of 17 shows only in a GM's odds.
  expect(described(await gm.press('Attack'))[0]).toBe('Sword: Ogre | 45% to hit · HP 50/50 · 1 square away');
  expect(described(await ann.press('Attack'))[0]).toBe(
    'Sword: Ogre | 80% if Defense 10 · unhurt · 1 square away',
  );
  table.dice(12, 3, 4);
  expect((await ann.pick('Sword: Ogre')).buttons).toEqual(['Cast', 'Attack', 'Move', 'Next turn']);
  expect(table.current(turn).text).toMatch(/Ann’s turn.*moves from A2 to C2.*Ogre takes 11 damage/s);
  expect(posted()).toBe(before);

  expect((await ann.press('Undo', table.current(turn))).text).toContain('only a GM can undo it');
  expect((await gm.press('Undo', table.current(turn))).text).toContain('Ogre: HP 39 → 50');
  await gm.press('Undo');
  expect(table.current(turn).text).not.toContain('damage');

  const stale = await ann.press('Attack');
  await table.restart();
  expect((await ann.press('Next turn', turn)).pings).toEqual([bo.id]);
  expect(table.current(turn).buttons).toEqual(['Undo']);
  expect((await ann.pick('Sword: Ogre', stale)).allText).toContain('The turn has already moved on');

  const spells = await bo.press('Cast');
  expect(spells.options).toEqual(expect.arrayContaining(['Fireball: Ogre', 'Mage Armor: Bo', 'Heal: Ann']));
  expect(spells.options).not.toContain('Fireball: Ann');
  table.dice(12, 1, 1, 1, 1);
  await bo.pick('Fireball: Ogre');
  expect(table.cy.sees.at(-1)?.text).toMatch(/Bo’s turn.*casts Fireball at Ogre.*takes 9 damage/s);
});

test('under fog the pickers offer only what the party has seen, and the GM acts for an unseen NPC from Details', async () => {
  const { table, gm, ann, bo } = await openFight({ fog: true });
  const places = await ann.press('Move');
  expect(places.options.filter((label) => /^[A-Z]\d|Ogre/.test(label))).toEqual([]);
  const moves = await ann.press('Pick a square');
  expect(moves.options).toContain('C4');
  expect(moves.options.filter((label) => /^[E-H]\d|Ogre/.test(label))).toEqual([]);
  await ann.press('Next turn');
  expect((await bo.press('Cast')).text).toContain('Fireball: no target in reach');
  const turn = await bo.press('Next turn');
  expect(turn.text).toContain('It is Ann’s turn');
  await gm.press('Details');
  await gm.pick('Ogre');
  await gm.press('Pick a square');
  expect((await gm.pick('E2')).buttons).toContain('Attack');
  expect([...table.ann.sees, ...table.bo.sees].map(({ text }) => text).join()).not.toContain('Ogre');
});

test('the Cast picker offers the dead to a spell that revives, and friends to a dispel', async () => {
  const { gm, ann, bo } = await openFight();
  for (const spell of ['Call Back', 'Unravel']) await gm.type(`/gm grant character:Bo spell:${spell}`);
  await ann.press('Next turn');
  await gm.type('/gm effect character:Ann effect:dead');
  const { options } = await bo.press('Cast');
  expect(options.filter((label) => label.endsWith('Ann'))).toEqual(['Call Back: Ann']);
  expect(options).toContain('Unravel: Bo');
});
