import { expect, test } from 'vitest';
import { offering, startFight, tableOfTwo } from './support.js';

test('no file travels in a callback, where its upload would count against the 3 s', async () => {
  const table = await tableOfTwo();
  await startFight(table);
  await table.gm.type('/encounter move square:C3 as:Ann');
  const inCallbacks = [];
  table.discord.intercept(
    ({ path, uploads }) => void (path.endsWith('/callback') && inCallbacks.push(...uploads)),
  );

  const exported = await table.ann.type('/data export');
  const moved = await table.gm.type('/encounter show');
  await table.ann.press('Next turn', moved);

  expect(inCallbacks).toEqual([]);
  expect(exported).toMatchObject({ private: true, files: [{ name: 'tomekeeper-data.json' }] });
  expect(offering(table.bo, 'Join')).toMatchObject([
    { text: expect.stringContaining('Bo’s turn'), files: [{ name: 'map.png' }] },
  ]);
});

test.each([
  ['a first answer', '/help', ({ path }) => path.endsWith('/callback'), 400],
  ['a form', '/homebrew create', ({ path }) => path.endsWith('/callback'), 400],
  ['an upload', '/data export', ({ uploads }) => uploads.length > 0, 413],
])('%s that Discord rejects is followed by an error card', async (_, line, matches, status) => {
  const table = await tableOfTwo();
  const failures = [{ status }];
  table.discord.intercept((request) => (matches(request) ? failures.pop() : undefined));

  const reply = await table.gm.type(line);

  expect(reply).toMatchObject({ private: true, text: expect.stringContaining('Discord did not take') });
});
