import { expect, test } from 'vitest';
import { Refusal } from '../../src/rules/refusal.js';
import { openTable, type Table } from '../support/table.js';
import { openSkirmish, skirmishAt } from './auto-table.js';

const GOBLIN = 'Goblin squares:D2';
/** It opens with a Fast spell, which Ann could counter. */
const HEXER = 'Goblin Hexer squares:F2';

const sheets = async ({ gm }: Table, ...names: string[]) => {
  const texts = [];
  for (const name of names) texts.push((await gm.type(`/character show name:${name}`)).text);
  return texts;
};

test('E6 Auto plays a turn in its message and passes it on, once however often it is pressed', async () => {
  const { table, gm, ann, channel, last, turn } = await openSkirmish('Goblin count:2 squares:D2, D3');
  await gm.press('Next turn');
  const [message, count] = [last(), channel().length];
  expect((await ann.press('Auto')).text).toContain('these buttons are not yours');

  const replies = await table.replies([1, 2].map(() => gm.send.press('Auto', message.message)));
  expect(replies.filter(({ allText }) => allText.includes('The turn has already moved on.'))).toHaveLength(1);
  expect(table.current(message).text).toMatch(/Auto plays Goblin 1’s turn.*Goblin 1 attacks/s);
  expect(table.current(message).buttons).toEqual(['Undo']);
  expect(channel()).toHaveLength(count + 1);
  expect(turn()).toBe('Round 1: Goblin 2');
  expect(last().buttons).toEqual(['Cast', 'Attack', 'Move', 'Auto', 'Next turn']);
});

test('E6 a turn whose message has scrolled away is told in the next one’s', async () => {
  const { gm, ann, channel, last } = await openSkirmish(GOBLIN);
  await gm.press('Next turn');
  await ann.type('/roll dice:1d6');
  const count = channel().length;
  await gm.press('Auto');
  expect(channel()).toHaveLength(count + 1);
  expect(last().text).toMatch(/Goblin attacks.*It is Ann’s turn/s);
  expect(last()).toMatchObject({ pings: [ann.id], buttons: expect.arrayContaining(['Auto', 'Undo']) });
});

test.each<[string, (table: Table) => Promise<unknown>]>([
  ['a counter', ({ ann }) => ann.press('Counter')],
  ['a pass', ({ ann }) => ann.press('Pass')],
  ['its deadline', (table) => table.advance(20)],
  ['Resolve', ({ gm }) => gm.press('More').then(() => gm.press('Resolve'))],
  ['its deadline, over a restart', (table) => table.restart(60)],
])('E6 Auto waits for a window that ends by %s, and one undo takes it all back', async (_how, close) => {
  const { table, gm, ann, last, turn } = await openSkirmish(HEXER);
  await gm.press('Next turn');
  const message = last();
  const before = await sheets(table, 'Ann', 'Bo', 'Goblin Hexer');
  await gm.press('Auto');
  expect(last().buttons).toContain('Counter');
  expect(table.current(message).text).toContain('Auto goes on once the counter window closes.');
  expect((await gm.press('Auto', message)).allText).toContain('Auto is already playing this turn');
  expect(turn()).toBe('Round 1: Goblin Hexer');

  await close(table);
  expect(turn()).toBe('Round 1: Ann');
  expect(last().pings).toEqual([ann.id]);

  expect((await gm.type('/undo')).text).toContain('Undo “Goblin Hexer’s turn, on Auto”?');
  await gm.press('Undo');
  await table.advance(60);
  expect(turn()).toBe('Round 1: Goblin Hexer');
  expect(await sheets(table, 'Ann', 'Bo', 'Goblin Hexer')).toEqual(before);
});

test('E6 by post, the result of Auto’s spell pings nobody, and comes before the next turn', async () => {
  const { table, gm, ann, channel } = await openSkirmish(`${HEXER} auto-turn:always`);
  await gm.type('/settings set setting:pace value:slow');
  await gm.press('Next turn');
  await table.advance(2);
  const count = channel().length;
  await ann.press('Pass');
  await table.advance(2);
  expect(channel().slice(count)).toMatchObject([
    { text: expect.stringContaining('goes off'), pings: [], buttons: ['Undo'] },
    { text: expect.stringContaining('It is Ann’s turn'), pings: [ann.id] },
  ]);
});

test('E6 a turn that is undone while its window is open is not finished', async () => {
  const { table, gm, turn } = await openSkirmish(HEXER);
  await gm.press('Next turn');
  await gm.press('Auto');
  await gm.type('/undo');
  await gm.press('Undo');
  await table.advance(60);
  expect(turn()).toBe('Round 1: Goblin Hexer');
  expect((await gm.press('Auto')).refused).toBe(false);
});

test('E6 a choice that the spell opens does not hold the turn', async () => {
  const { gm, ann, channel, turn } = await openSkirmish('Witch template:mage squares:F2');
  const spells = 'name,mp,damage,area\nBoom,1,30,"radius 1, range 12"';
  await gm.type('/homebrew import file:spells.csv', { 'spells.csv': spells });
  await gm.type('/gm grant character:Witch spell:Boom');
  await gm.press('Next turn');
  await gm.press('Auto');
  // With no square, it may or may not be in the area.
  await gm.type('/gm npc name:Wolf');
  await gm.type('/encounter initiative character:Wolf value:10');
  await ann.press('Pass');
  expect(channel().filter(({ buttons }) => buttons.includes('Use the default'))).toHaveLength(1);
  expect(turn()).toBe('Round 1: Wolf');
});

test('E7 NPCs go on Auto in two presses, share messages that ping nobody, and come off it again', async () => {
  const { table, gm, ann, bo, channel, last, tracker, turn } =
    await openSkirmish('Goblin count:4 squares:D2');
  await gm.type('/settings set setting:pace value:slow');
  expect((await ann.press('Details', tracker())).buttons).toEqual([]);
  await gm.press('Details', tracker());
  expect((await gm.press('Put NPCs on Auto')).buttons).toEqual(['Take NPCs off Auto']);
  const count = channel().length;
  await gm.press('Next turn');
  await table.advance(8);
  expect(turn()).toBe('Round 1: Ann');
  expect(
    channel()
      .slice(count)
      .map(({ pings }) => pings),
  ).toEqual([[], [], [ann.id]]);
  expect(
    channel()
      .map(({ text }) => text)
      .join()
      .match(/Goblin \d attacks/g),
  ).toHaveLength(4);

  await gm.type('/gm panel');
  await gm.press('Take NPCs off Auto');
  await ann.press('Next turn', last());
  await bo.press('Next turn', last());
  await table.advance(60);
  expect(turn()).toBe('Round 2: Goblin 1');
});

test('E7 an undone automatic turn waits, and the run goes on from the next', async () => {
  const { table, gm, last, turn } = await openSkirmish('Goblin count:3 squares:D2 auto-turn:always');
  await gm.press('Next turn');
  await table.advance(4);
  expect((await gm.type('/undo')).text).toContain('Undo “Goblin 2’s turn, on Auto”?');
  await gm.press('Undo');
  await table.restart(600);
  expect(turn()).toBe('Round 1: Goblin 2');
  expect(last().text).toContain('Auto has stopped for the undo.');
  await gm.press('Auto');
  await table.advance(2);
  expect(turn()).toBe('Round 1: Ann');
});

test('E7 Stop Auto hands the turn to a person', async () => {
  const { table, gm, ann, last, turn } = await openSkirmish('Goblin count:3 squares:D2 auto-turn:always');
  await gm.press('Next turn');
  await table.advance(2);
  const run = last();
  expect((await ann.press('Stop Auto')).refused).toBe(true);
  await gm.press('Stop Auto', run);
  await table.advance(60);
  expect(turn()).toBe('Round 1: Goblin 2');
  expect(table.current(run).buttons).toEqual(['Undo']);
  expect(last().text).toContain('Auto has stopped for this turn.');
  expect(last().buttons).toContain('Attack');
});

async function playThemselves({ ann, bo, gm }: Table) {
  await gm.type('/settings set setting:counterspell value:off');
  await ann.type('/character set field:auto-turn value:always');
  await bo.press('Details');
  await bo.pick('Bo: always Auto');
}

test('E7 a run stops when one side is down', async () => {
  const { table, gm, last } = await openSkirmish(`${GOBLIN} auto-turn:always`);
  await playThemselves(table);
  await gm.press('Next turn');
  await table.advance(3600);
  expect(last().text).toContain('only one side is seen standing');
  expect(last().buttons).toContain('End fight');
});

test('E7 a run stops after a round in which nobody does anything, and Auto sets it going again', async () => {
  const { table, gm, last, turn } = await openSkirmish(`${GOBLIN} auto-turn:always`);
  await gm.type('/gm effect character:Goblin, Ann, Bo effect:helpless');
  await playThemselves(table);
  await gm.press('Next turn');
  await table.advance(3600);
  expect(turn()).toBe('Round 2: Goblin');
  expect(last().text).toContain('nobody was seen to do anything for a whole round');
  expect(last().buttons).toEqual(expect.arrayContaining(['Move', 'Auto', 'End fight']));
  await gm.press('Auto');
  await table.advance(2);
  expect(turn()).toBe('Round 2: Bo');
});

test('E7 a run stops after 50 turns, and Auto sets it going again', async () => {
  const { table, gm, last, turn } = await openSkirmish(`${GOBLIN} hp:9000 auto-turn:always`);
  await gm.type('/gm effect character:Goblin, Ann effect:helpless');
  await playThemselves(table);
  await gm.press('Next turn');
  await table.advance(3600);
  expect(turn()).toBe('Round 17: Bo');
  expect(last().text).toContain('Auto has stopped after 50 turns in a row. Press Auto to go on.');
  await gm.press('Auto');
  await table.advance(2);
  expect(turn()).toBe('Round 18: Ann');
});

test('E7 a turn that the rules refuse is left to a person, with nothing of it played', async () => {
  let isRefusing = false;
  const rollDie = () => {
    if (isRefusing) throw new Refusal('No dice.');
    return 1;
  };
  const { table, gm, last, turn } = await skirmishAt(
    await openTable({ bot: { rollDie } }),
    'Goblin squares:G2 auto-turn:always',
  );
  await gm.press('Next turn');
  isRefusing = true;
  await table.advance(600);
  expect(last().text).toContain('Auto could not play this turn.');
  expect((await gm.press('Details')).text).toContain('Goblin · G2');
  await gm.press('Next turn');
  expect(turn()).toBe('Round 1: Ann');
});

test('E7, S4 a hidden NPC stays off the GM’s button, and when put on Auto strikes in its place', async () => {
  const { table, gm, ann, channel, tracker, turn } = await openSkirmish(
    'Orc Raider squares:D2 hidden:true',
    'Wolf squares:D3',
  );
  await gm.press('Details', tracker());
  await gm.press('Put NPCs on Auto');
  expect((await sheets(table, 'Orc Raider'))[0]).not.toContain('auto-turn');
  await gm.type('/character set field:auto-turn value:always as:Orc Raider');
  await gm.press('Next turn', tracker());
  await table.advance(2);
  expect(turn()).toBe('Round 1: Ann');
  const told = channel()
    .map(({ text }) => text)
    .join();
  expect(told.match(/Orc Raider is revealed|Orc Raider attacks/g)).toHaveLength(2);
  expect((await ann.type('/log')).text).toContain('Orc Raider attacks');
});

test('S4 Auto plays an unseen NPC from its picker, once a round', async () => {
  const { gm, tracker, turn } = await openSkirmish('Orc Raider squares:D2 hidden:true');
  await gm.press('Next turn', tracker());
  await gm.press('Details', tracker());
  const picker = await gm.pick('Orc Raider');
  expect((await gm.press('Auto', picker)).allText).toContain('Orc Raider attacks');
  expect((await gm.press('Auto', picker)).allText).toContain('has already acted this round');
  expect(turn()).toBe('Round 1: Ann');
});
