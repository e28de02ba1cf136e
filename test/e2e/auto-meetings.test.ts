import { expect, test } from 'vitest';
import { openTable, type Table } from '../support/table.js';
import { openSkirmish, skirmishAt } from './auto-table.js';

// What Auto does when the rest of the game gets in its way.

const GOBLINS = 'Goblin count:3 squares:D2 auto-turn:always';
const HEXER = 'Goblin Hexer squares:F2';

const timesTold = ({ ann }: Table, pattern: RegExp) =>
  ann.sees
    .map(({ text }) => text)
    .join()
    .match(pattern)?.length ?? 0;

test('E7, S4 a hidden NPC who is last in the order gets one turn in each round', async () => {
  const { table, gm, ann, bo, last, tracker } = await openSkirmish(
    'Orc Raider squares:D2 hidden:true auto-turn:always',
  );
  await gm.type('/encounter initiative character:Orc Raider value:-9');
  await gm.press('Next turn', tracker());
  for (const round of [1, 2]) {
    await ann.press('Next turn', tracker());
    await bo.press('Next turn', last());
    await table.advance(2);
    expect(timesTold(table, /Orc Raider attacks/g)).toBe(round);
  }
});

test('S4 an unseen NPC that Auto only moves has had its turn too', async () => {
  const { gm, tracker } = await openSkirmish('Wolf squares:T18 hidden:true');
  await gm.press('Next turn', tracker());
  await gm.press('Details', tracker());
  const picker = await gm.pick('Wolf');
  expect((await gm.press('Auto', picker)).allText).toContain('moves');
  expect((await gm.press('Auto', picker)).allText).toContain('has already acted this round');
});

test('E7 by post, the result of a hidden NPC’s spell on Auto pings nobody', async () => {
  const { table, gm, ann, last, tracker } = await openSkirmish(`${HEXER} hidden:true auto-turn:always`);
  await gm.type('/settings set setting:pace value:slow');
  await gm.press('Next turn', tracker());
  await table.advance(2);
  await ann.press('Pass');
  expect(last()).toMatchObject({ text: expect.stringContaining('goes off'), pings: [] });
});

test('E7 a saved encounter keeps who is on Auto', async () => {
  const { table, gm } = await openSkirmish('Goblin squares:D2 auto-turn:always', 'Wolf squares:D3');
  await gm.type('/encounter save name:Den');
  await gm.type('/gm damage character:Goblin, Wolf amount:1');
  const den = gm.in(table.addChannel('den'));
  await den.type('/encounter start saved:Den');
  expect((await den.type('/character show name:Goblin 1')).text).toContain('auto-turn always');
  expect((await den.type('/character show name:Wolf 1')).text).toMatch(/^(?![^]*auto-turn)[^]*Wolf 1/);
});

test('E7 an NPC on Auto who is given to a player waits for them', async () => {
  const { table, gm, bo, turn } = await openSkirmish('Goblin squares:D2 auto-turn:always');
  await gm.type(`/gm assign character:Goblin player:${bo.id}`);
  await gm.press('Next turn');
  await table.advance(60);
  expect(turn()).toBe('Round 1: Goblin');
});

async function inNamedCampaign(...enemies: string[]) {
  const table = await openTable();
  await table.gm.type('/campaign create name:Saga');
  return skirmishAt(table, ...enemies);
}

test('E7 a run waits while its campaign is archived, and goes on when it is reopened', async () => {
  const { table, gm, turn } = await inNamedCampaign(GOBLINS);
  await gm.press('Next turn');
  await gm.type('/campaign archive');
  await table.advance(60);
  expect(turn()).toBe('Round 1: Goblin 1');
  await gm.type('/campaign archive reopen:true');
  await table.advance(10);
  expect(turn()).toBe('Round 1: Ann');
});

test('E8 a turn gets its whole time again when its campaign is reopened', async () => {
  const { table, gm, turn } = await inNamedCampaign('Goblin squares:D2');
  await gm.type('/settings set setting:turn-deadline value:1m');
  await gm.press('Next turn');
  await gm.type('/campaign archive');
  await table.advance(600);
  await gm.type('/campaign archive reopen:true');
  await table.advance(50);
  expect(turn()).toBe('Round 1: Goblin');
  await table.advance(20);
  expect(turn()).toBe('Round 1: Ann');
});

test.each([
  ['a run', GOBLINS],
  ['a window', `${HEXER} auto-turn:always`],
])('E7 a campaign exported in %s plays on, both at home and where it is imported', async (_when, enemies) => {
  const { table, gm } = await openSkirmish(enemies);
  await gm.press('Next turn');
  await table.advance(2);
  const [file] = (await gm.type('/campaign export')).files;
  await table.elsewhere.gm.type('/campaign import file:c.gz name:Moved', { 'c.gz': file!.data });
  await table.advance(60);
  for (const { sees } of [table.ann, table.elsewhere.ann])
    expect(sees.filter(({ buttons }) => buttons.includes('Auto'))).toMatchObject([
      { text: expect.stringContaining('It is Ann’s turn') },
    ]);
});

test.each([
  ['leaves the fight', '/encounter leave as:Goblin Hexer'],
  ['falls', '/gm damage character:Goblin Hexer amount:99'],
  ['is hidden', '/gm hide character:Goblin Hexer'],
  ['is deleted', '/character delete name:Goblin Hexer'],
])('E6 the turn passes once when its creature %s while Auto waits', async (_how, command) => {
  const { table, gm, turn } = await openSkirmish(HEXER, 'Wolf squares:D3');
  await gm.press('Next turn');
  await gm.press('Auto');
  let reply = await gm.type(command);
  while (reply.buttons.some((label) => label === 'Cancel' || label === 'Wait'))
    reply = await gm.press(reply.buttons[0]!);
  expect(reply.refused).toBe(false);
  await table.advance(60);
  expect(turn()).toBe('Round 1: Wolf');
});

test('E7 nothing is played after the fight ends in mid-run', async () => {
  const { table, gm, ann } = await openSkirmish(GOBLINS);
  await gm.press('Next turn');
  await table.advance(2);
  const { buttons } = await gm.type('/encounter end');
  if (buttons.includes('Cancel')) await gm.press(buttons[0]!);
  await table.advance(60);
  expect(timesTold(table, /Goblin \d attacks/g)).toBe(1);
  expect(ann.sees.flatMap((shown) => shown.buttons)).not.toContain('Stop Auto');
});

test('E7 a slow spell on Auto lands at its caster’s next turn, and the run goes on', async () => {
  const { table, gm, ann, bo, last, turn } = await openSkirmish(
    'Witch template:mage squares:F2 auto-turn:always',
  );
  const spells = 'name,mp,speed,damage,area\nDoom,1,slow,35,"radius 1, range 12"';
  await gm.type('/homebrew import file:spells.csv', { 'spells.csv': spells });
  await gm.type('/gm grant character:Witch spell:Doom');
  await gm.type('/settings set setting:counterspell value:off');
  await gm.press('Next turn');
  await table.advance(10);
  expect(timesTold(table, /Doom goes off/g)).toBe(0);
  await ann.press('Next turn', last());
  await bo.press('Next turn', last());
  await table.advance(10);
  expect((await ann.type('/character show')).text).toContain('5/40');
  expect(timesTold(table, /begins casting Doom/g)).toBe(2);
  expect(turn()).toBe('Round 2: Ann');
});

test.each([
  ['unconscious', 0],
  ['silenced', 1],
])('E7 a caster on Auto who is %s casts nothing, and the turn passes', async (effect, attacks) => {
  const { table, gm, turn } = await openSkirmish(`${HEXER} auto-turn:always`);
  expect((await gm.type(`/gm effect character:Goblin Hexer effect:${effect}`)).refused).toBe(false);
  await gm.press('Next turn');
  await table.advance(2);
  expect([timesTold(table, /Hexer casts/g), timesTold(table, /Hexer attacks/g)]).toEqual([0, attacks]);
  expect(turn()).toBe('Round 1: Ann');
});
