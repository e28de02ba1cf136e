import { expect, test, vi } from 'vitest';
import { openTable } from '../support/table.js';

vi.mock('../../src/main.js', async () => ({ startBot: (await import('./toy-bot.js')).startToyBot }));
vi.mock('../support/database.js', () => ({ scratchDatabaseUrl: () => Promise.resolve('file:unused') }));

test('a reply describes its main message and lists the rest', async () => {
  const table = await openTable();
  const { ann, bo, elsewhere } = table;
  const cast = await ann.type('/cast spell:Fireball target:@bo');
  expect(cast).toMatchObject({ private: false, buttons: ['Counter', 'Pass'], pings: [bo.id] });
  expect(cast.text).toContain('@bo\nCast Fireball\nLands in 20 seconds');
  expect(await bo.press('Counter')).toMatchObject({
    private: true,
    options: ['Option 1', 'Option 2', 'Option 3'],
  });
  const counter = await bo.pick(3);
  expect(counter.text).toBe('Countered with 3');
  expect(counter.allText).toBe('Done.\nCountered with 3\n@bo\nWindow closed');
  expect(table.current(cast).buttons).toEqual([]);
  expect(ann.sees).toHaveLength(2);
  expect(elsewhere.ann.sees).toEqual([]);
  expect((await bo.press('Counter', cast)).text).toBe('How much?');
  expect((await ann.forge('anything')).text).toBe('How much?');
});

test('suggestions, forms and attachments', async () => {
  const { ann } = await openTable();
  expect(await ann.suggest('/cast spell:Fro')).toEqual([
    { name: 'Frost Lance (3 MP)', value: 'id-Frost Lance' },
  ]);
  expect((await ann.type('/homebrew create')).form.title).toBe('New spell');
  expect((await ann.submit({ Name: 'Frost' })).text).toBe('Made Frost []');
  const { files } = await ann.type('/homebrew shout file:a.txt', { 'a.txt': 'quiet' });
  expect(files[0].data.toString()).toBe('QUIET');
});

test('advancing the clock runs what is due', async () => {
  const table = await openTable();
  const cast = await table.ann.type('/cast Fireball');
  await table.advance(19);
  expect(table.current(cast).text).toContain('in 1 second');
  await table.advance(1);
  expect(table.current(cast).text).toBe('Window closed');
});

test('queued dice come first, across a restart, and must fit their die', async () => {
  const table = await openTable();
  table.dice(20, 3, 7);
  await table.restart();
  const replies = await table.replies([table.ann.send.type('/roll 20'), table.bo.send.type('/roll 6')]);
  expect(replies.map(({ text }) => text)).toEqual(['Rolled 20', 'Rolled 3']);
  await expect(table.ann.type('/roll 6')).rejects.toThrow('A queued 7 was rolled on a d6.');
  expect((await table.ann.type('/roll 6')).text).toMatch(/^Rolled [1-6]$/);
});

test('closing fails on faults and logged errors', async () => {
  const table = await openTable();
  await table.ann.type('/crash');
  table.expectFault(/never happens/);
  await expect(table.close()).rejects.toThrow(/never answered[^]*never happens[^]*it crashed/);
});

test('closing passes when they were expected', async () => {
  const table = await openTable();
  table.expectFault(/never answered/);
  table.expectError(/it crashed/);
  await table.ann.type('/crash');
});
