import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';
import { openSkirmish, skirmishAt } from './auto-table.js';

const HOUR = 3600;

async function openTimed(enemy = 'Goblin hp:900 squares:D2') {
  const skirmish = await openSkirmish(enemy);
  await skirmish.gm.type('/settings set setting:turn-deadline value:1h');
  await skirmish.gm.press('Next turn');
  return skirmish;
}

test('E8 a turn has no deadline until a GM picks one, and loses it again', async () => {
  const { table, gm, last, turn } = await openSkirmish('Goblin squares:D2');
  await gm.press('Next turn');
  const message = last();
  expect(message.text).toBe('Round 1 begins.\n▶️ It is Goblin’s turn.');
  await gm.type('/gm panel');
  await gm.press('Settings');
  await gm.press('Pace and dice');
  await gm.pick('Turn Deadline');
  await gm.pick('12 hours');
  expect(table.current(message).text).toContain('Auto plays this turn in 12 hours');
  expect((await gm.type('/settings set setting:turn-deadline value:8 days')).refused).toBe(true);
  await gm.type('/settings set setting:turn-deadline value:off');
  await table.advance(200 * HOUR);
  expect(table.current(message).text).toBe(message.text);
  expect(turn()).toBe('Round 1: Goblin');
});

test('E8 a late NPC is played, and a late player passed unless they chose otherwise', async () => {
  const { table, ann, bo, last, turn } = await openTimed();
  const goblins = last();
  await table.advance(HOUR - 1);
  expect(turn()).toBe('Round 1: Goblin');
  await table.advance(1);
  expect(table.current(goblins).text).toMatch(/Time is up, so Auto plays Goblin’s turn.*Goblin attacks/s);
  const anns = last();
  expect(anns).toMatchObject({
    text: expect.stringContaining('This turn passes in 1 hour'),
    pings: [ann.id],
  });
  await bo.press('Play for me if late');
  await table.advance(HOUR);
  const bos = last();
  expect(bos.text).toMatch(/Time is up, so Ann’s turn passes.*It is Bo’s turn.*Auto plays this turn/s);
  await table.advance(HOUR);
  expect(table.current(bos).text).toContain('Bo attacks Goblin');
});

test('E8 the count stands still while a counter window is open', async () => {
  const { table, gm, last, turn } = await openTimed('Goblin Hexer squares:F2');
  const message = last();
  await gm.type('/settings set setting:counter-window value:2h');
  await table.advance(HOUR - 600);
  await gm.type('/cast spell:Shadow Lash target:Ann');
  expect(table.current(message).text).toContain('deadline waits while the counter window is open');
  await table.advance(2 * HOUR + 599);
  expect(turn()).toBe('Round 1: Goblin Hexer');
  await table.advance(1);
  expect(turn()).toBe('Round 1: Ann');
});

test('E8 whoever is lent the character gets the whole time', async () => {
  const { table, gm, turn } = await openTimed();
  await table.advance(2 * HOUR - 1);
  await gm.type('/gm assign character:Ann player:@bo');
  await table.advance(HOUR - 1);
  expect(turn()).toBe('Round 1: Ann');
});

test('E8 after an outage only the running turn has run out', async () => {
  const { table, turn } = await openTimed();
  await table.restart(50 * HOUR);
  await table.advance(HOUR - 1);
  expect(turn()).toBe('Round 1: Ann');
});

test('E8 a table where everyone is absent stops after a round, until someone plays', async () => {
  const { table, gm, last, turn } = await openTimed();
  await table.advance(500 * HOUR);
  expect(turn()).toBe('Round 2: Goblin');
  expect(last().text).toContain('Nobody has played for a whole round');
  await gm.press('Next turn');
  await table.advance(HOUR);
  expect(turn()).toBe('Round 2: Bo');
});

test('E8 an undone lapse gives the turn its whole time again', async () => {
  const { table, gm, turn } = await openTimed();
  await table.advance(2 * HOUR);
  expect((await gm.type('/undo')).text).toContain('Undo “Ann’s turn runs out”?');
  await gm.press('Undo');
  await table.advance(HOUR - 1);
  expect(turn()).toBe('Round 1: Ann');
  await table.advance(1);
  expect(turn()).toBe('Round 1: Bo');
});

test('E8 no turn runs out in an archived campaign', async () => {
  const table = await openTable();
  await table.gm.type('/campaign create name:Saga');
  const { gm, turn } = await skirmishAt(table, 'Goblin squares:D2');
  await gm.type('/settings set setting:turn-deadline value:1h');
  await gm.press('Next turn');
  expect((await gm.type('/campaign archive')).text).toContain('archived');
  await table.advance(5 * HOUR);
  expect(turn()).toBe('Round 1: Goblin');
});
