import { expect, test } from 'vitest';
import { openTable } from '../../support/table.js';
import { holdRequests, NO_DEADLINE, stallDatabase, titles, until } from './support.js';

const BUSY = 'Tomekeeper is very busy, so nothing was changed. Please try again in a moment.';
const flood = (seat, count) => Array.from({ length: count }, () => seat.send.type('/roll 1d20'));
const turnedAway = (replies) => replies.filter(({ text }) => text === BUSY);

test('overload is refused while the database is still stalled, and changes nothing', async () => {
  const table = await openTable({ discord: NO_DEADLINE });
  const release = await stallDatabase(table.databaseUrl);

  const exchanges = flood(table.ann, 30);
  await Promise.all(exchanges.slice(25).map(({ settled }) => settled));
  expect(await titles(table.databaseUrl)).toHaveLength(0);
  await release();

  const refusals = turnedAway(await table.replies(exchanges));
  expect(refusals.map((reply) => reply.private)).toEqual([true, true, true, true, true]);
  expect(await titles(table.databaseUrl)).toHaveLength(25);
  expect((await table.ann.type('/roll 1d20')).text).toContain('1d20');
});

test.each([
  { noisy: ['ann'], quiet: (table) => table.bo, refused: 5 },
  { noisy: ['ann', 'bo', 'cy'], quiet: (table) => table.elsewhere.eve, refused: 30 },
])('while $noisy are at their limit, another is served', async ({ noisy, quiet, refused }) => {
  const table = await openTable({ discord: NO_DEADLINE });
  const exchanges = noisy.flatMap((name) => flood(table[name], 30));
  const { held, release } = holdRequests(table.discord, ({ path }) =>
    exchanges.some(({ id }) => path.includes(id)),
  );
  await until(() => held.length === exchanges.length);

  const served = quiet(table).send.type('/roll 1d6');
  await served.settled;
  release();

  expect((await table.reply(served)).text).toContain('1d6');
  expect(turnedAway(await table.replies(exchanges))).toHaveLength(refused);
});

test('a quiet server’s action does not queue behind a noisy one’s backlog', async () => {
  const rolled = [];
  const table = await openTable({
    discord: NO_DEADLINE,
    bot: { rollDie: (sides) => (rolled.push(sides), 1) },
  });
  const { ann, bo, cy, elsewhere } = table;
  // Opens a second connection to Postgres beforehand.
  await table.replies([...flood(ann, 1), ...flood(elsewhere.eve, 1)]);

  await table.replies([
    ...[ann, bo, cy].flatMap((seat) => flood(seat, 20)),
    elsewhere.eve.send.type('/roll 1d6'),
  ]);

  expect(rolled).toHaveLength(63);
  expect(rolled.at(-1)).toBe(20);
});
