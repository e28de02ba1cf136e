import { expect, test, vi } from 'vitest';
import { systemClock } from '../../../src/service/state/clock.js';
import { tableOfTwo, titles } from './support.js';

const HOUR = 3600;
const DAY = 24 * HOUR;

/** A table whose bot runs on a host clock that is `error.seconds` away from Discord's. */
async function tableOnWrongClock(seconds) {
  const error = { seconds };
  const options = { bot: {} };
  const table = await tableOfTwo(options);
  options.bot.clock = {
    now: () => table.clock.now() + error.seconds * 1000,
    wakeAt: (time, wake) => table.clock.wakeAt(time - error.seconds * 1000, wake),
  };
  await table.restart();
  const warnings = () => table.logs.map(({ msg }) => msg).filter((msg) => msg.includes('clock'));
  return { table, error, warnings };
}

test.each([
  [2, 'about 2 seconds ahead of'],
  [-HOUR, 'about 1 hour behind'],
  [365 * DAY, 'about 365 days ahead of'],
])(
  'with the host %i s out, play and history are as usual, and the host is warned once',
  async (seconds, words) => {
    const { table, warnings } = await tableOnWrongClock(seconds);

    expect(await titles(table.databaseUrl)).toHaveLength(2);
    expect((await table.gm.type('/homebrew create')).form).toBeDefined();
    expect((await table.ann.type('/roll 1d20')).messages).toHaveLength(1);
    const cast = await table.ann.type('/cast spell:Fireball target:Bo');
    expect(cast.text).toContain('in 20 seconds');
    await table.advance(19);
    expect(table.current(cast).buttons).toContain('Counter');
    await table.advance(1);
    expect(table.current(cast).buttons).not.toContain('Counter');

    expect(warnings()).toEqual([expect.stringContaining(words)]);
  },
);

test('a right clock gets no warning, and one that leaps while Discord is silent deletes nothing', async () => {
  const { table, error, warnings } = await tableOnWrongClock(0);
  table.discord.servers.removeBot(table.server);
  await table.idle();
  expect(warnings()).toEqual([]);

  table.discord.intercept(() => ({ status: 503 }));
  error.seconds = 365 * DAY;
  await table.advance(7 * HOUR);
  table.discord.intercept();
  await table.advance(7 * HOUR);

  expect(await titles(table.databaseUrl)).toHaveLength(2);
});

test('a host that slept catches up at the next interaction', async () => {
  const { table, error } = await tableOnWrongClock(0);
  error.seconds = -HOUR;

  expect((await table.ann.type('/cast spell:Fireball target:Bo')).text).toContain('in 20 seconds');
});

test('setting the host’s clock back does not move the bot’s', () => {
  const before = systemClock.now();
  const setBack = vi.spyOn(Date, 'now').mockReturnValue(before - HOUR * 1000);
  const after = systemClock.now();
  setBack.mockRestore();

  expect(after).toBeGreaterThanOrEqual(before);
});
