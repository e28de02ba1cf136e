import { expect, test } from 'vitest';
import { shardOf } from '../../../src/practice/stand-in/index.js';
import { scratchDatabaseUrl, testProvider, unmigratedDatabaseUrl } from '../../support/database.js';
import { startDiscord } from '../../support/discord.js';
import { show } from '../../support/table-reply.js';
import { holdRequests, launch, ledger, seatTwo, stored, titles, until } from './support.js';

const FIREBALL = '/cast spell:Fireball target:Bo';
const WINDOW_SECONDS = 300;
const deadlinesMet = async (url) => (await ledger(url)).filter(({ cause }) => cause.startsWith('deadline:'));
/** The dice are real, so the spell may miss. */
const landings = (discord, seat) =>
  seat.messages
    .map((message) => show(discord, message))
    .filter(({ text, buttons }) => text.includes('Ann casts Fireball') && !buttons.includes('Counter'));

const posted = async (url) => (await stored(url, 'post')).filter(({ messageId }) => messageId);

/** The bot goes by Discord's time, so no window ends until `endWindows` moves that on. */
async function discordWithClock() {
  let skipped = 0;
  const discord = await startDiscord({ now: () => Date.now() + skipped });
  /** A running bot learns the time from an interaction, so each of `seats` sends one that does nothing. */
  async function endWindows(...seats) {
    skipped += WINDOW_SECONDS * 1000;
    await Promise.all(seats.map((seat) => seat.suggest('/cast spell:').settled));
  }
  return { discord, endWindows };
}

async function running() {
  const [{ discord, endWindows }, url] = [await discordWithClock(), await scratchDatabaseUrl()];
  const server = discord.servers.add();
  const bot = launch(discord, url);
  await bot.ready;
  return { discord, endWindows, url, bot, ...(await seatTwo(discord, server, WINDOW_SECONDS)) };
}

test('a window that was open at kill -9 resolves after the restart, in its own message', async () => {
  const { discord, endWindows, url, bot, ann, bo } = await running();
  const cast = ann.type(FIREBALL);
  await until(async () => (await posted(url)).length);
  const { id } = cast.main;

  expect(await bot.kill('SIGKILL')).toBe('SIGKILL');
  expect(await stored(url, 'cast')).toHaveLength(1);
  await launch(discord, url).ready;
  await endWindows(bo);
  await until(() => landings(discord, bo).length);

  expect(landings(discord, bo)).toMatchObject([{ buttons: [], message: { id } }]);
  expect(await deadlinesMet(url)).toHaveLength(1);
});

test('a cast committed just before kill -9, and never shown, is posted when it lands', async () => {
  const { discord, endWindows, url, bot, ann, bo } = await running();
  const { held } = holdRequests(discord, () => true);
  ann.type(FIREBALL);
  await until(async () => held.length && (await stored(url, 'cast')).length);

  await bot.kill('SIGKILL');
  discord.intercept();
  await endWindows();
  launch(discord, url);
  await until(() => landings(discord, bo).length);

  expect(landings(discord, bo)[0].text).toContain('Ann casts Fireball at Bo');
});

test('SIGTERM turns new work away, finishes what is in flight, and exits 0', async () => {
  const { discord, url, bot, ann, bo } = await running();
  const cast = ann.type(FIREBALL);
  const { held, release } = holdRequests(discord, ({ path }) => path.includes(cast.id));
  await until(() => held.length);

  const ended = bot.kill('SIGTERM');
  await until(async () => {
    const late = bo.type('/character show');
    await late.settled;
    return show(discord, late.main).text.startsWith('Tomekeeper is restarting, so nothing was changed.');
  });
  release();

  expect(await ended).toBe(0);
  expect(show(discord, cast.main).buttons).toContain('Counter');
  expect((await titles(url)).at(-1)).toBe('Ann casts Fireball at Bo');
  expect(await stored(url, 'post')).toMatchObject([{ messageId: cast.main.id }]);
});

test.runIf(testProvider === 'postgresql')(
  'two processes start on one unmigrated Postgres, and each meets its own servers’ deadlines once',
  async () => {
    const [{ discord, endWindows }, url] = [await discordWithClock(), await unmigratedDatabaseUrl()];
    const servers = Array.from({ length: 6 }, () => discord.servers.add());
    const launchShard = (id) => launch(discord, url, { SHARD_COUNT: '2', SHARD_IDS: String(id) });
    const bots = [launchShard(0), launchShard(1)];
    await Promise.all(bots.map(({ ready }) => ready));
    const tables = await Promise.all(servers.map((server) => seatTwo(discord, server, WINDOW_SECONDS)));
    const onShard = (id) => tables.filter(({ ann }) => shardOf(ann.channel.serverId, 2) === id);
    const shardsMet = async () => (await deadlinesMet(url)).map(({ campaignId }) => shardOf(campaignId, 2));

    // The second process's windows are the first to end, and it is dead by then.
    await Promise.all(onShard(1).map(({ ann }) => ann.type(FIREBALL).settled));
    await until(async () => (await posted(url)).length === 3);
    await bots[1].kill('SIGKILL');
    await Promise.all(onShard(0).map(({ ann }) => ann.type(FIREBALL).settled));
    await endWindows(onShard(0)[0].bo);
    await until(() => onShard(0).every(({ bo }) => landings(discord, bo).length));
    expect(await shardsMet()).toEqual([0, 0, 0]);

    await launchShard(1).ready;
    await until(() => tables.every(({ bo }) => landings(discord, bo).length));
    expect((await shardsMet()).sort()).toEqual([0, 0, 0, 1, 1, 1]);

    // And with both alive.
    await Promise.all(tables.map(({ bo }) => bo.type('/cast spell:Fireball target:Ann').settled));
    await endWindows(onShard(0)[0].bo, onShard(1)[0].bo);
    await until(async () => ![...(await stored(url, 'cast')), ...(await stored(url, 'post'))].length);
    expect(await shardsMet()).toHaveLength(12);
    expect(tables.map(({ bo }) => landings(discord, bo).length)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(discord.faults).toEqual([]);
  },
  // Two migrations and three start-ups, on a busy machine.
  300_000,
);
