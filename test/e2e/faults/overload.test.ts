import { expect, onTestFinished, test, vi } from 'vitest';
import { PrismaStore } from '../../../src/store/prisma-store.js';
import { gate } from '../../store/rows.js';
import { openTable } from '../../support/table.js';
import { holdRequests, stallDatabase, titles, until } from './support.js';

const BUSY = 'Tomekeeper is very busy, so nothing was changed. Please try again in a moment.';
const flood = (seat, count) => Array.from({ length: count }, () => seat.send.type('/roll 1d20'));
const turnedAway = (replies) => replies.filter(({ text }) => text === BUSY);

test('overload is refused while the database is still stalled, and changes nothing', async () => {
  const table = await openTable();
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
  const table = await openTable();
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

/** Keeps one campaign's transactions from starting. `asked` lists the campaign of every transaction. */
function holdTransactions(heldId) {
  const asked = [];
  const { open, opened } = gate();
  const { transact } = PrismaStore.prototype;
  const spy = vi.spyOn(PrismaStore.prototype, 'transact').mockImplementation(async function (id, work) {
    asked.push(id);
    if (id === heldId) await opened;
    return transact.call(this, id, work);
  });
  onTestFinished(() => {
    open();
    spy.mockRestore();
  });
  return { asked, release: open };
}

test('a quiet server’s action does not queue behind a noisy one’s backlog', async () => {
  const rolled = [];
  const table = await openTable({ bot: { rollDie: (sides) => (rolled.push(sides), 1) } });
  const { ann, bo, cy, server, elsewhere } = table;
  // Once its campaign is cached, a roll is in the queue as soon as it has arrived.
  await ann.type('/roll 1d4');
  const { asked, release } = holdTransactions(server.id);
  const backlog = [ann, bo, cy].flatMap((seat) => flood(seat, 20));
  await table.discord.gateway.delivered();

  await elsewhere.eve.send.type('/roll 1d6').settled;

  expect(rolled).toEqual([4, 6]);
  // The whole backlog holds one place in the database's queue.
  expect(asked).toEqual([server.id, elsewhere.server.id]);
  release();
  await table.replies(backlog);
  expect(rolled.slice(2)).toEqual(Array(60).fill(20));
});
