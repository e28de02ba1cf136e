import { expect, test } from 'vitest';
import { startBot } from '../../../src/main.js';
import { gate, quiet } from '../../store/rows.js';
import { scratchDatabaseUrl } from '../../support/database.js';
import { startDiscord } from '../../support/discord.js';
import { openTable } from '../../support/table.js';
import { holdRequests, launch, stored, tableOfTwo, titles, until } from './support.js';

const isRegistration = ({ path }) => path.endsWith('/commands');

test('commands are registered only when they differ from Discord’s', async () => {
  const table = await openTable();
  const methods = [];
  table.discord.intercept((request) => void (isRegistration(request) && methods.push(request.method)));

  await table.restart();
  expect(methods).toEqual(['GET']);

  table.discord.registry.commands.find(({ name }) => name === 'cast').description = 'An older wording';
  await table.restart();
  expect(methods).toEqual(['GET', 'GET', 'PUT']);
});

test('deadlines and deleted channels are seen to while registration is still waiting', async () => {
  const table = await tableOfTwo();
  const den = table.discord.servers.addChannel(table.server, 'den');
  await table.gm.in(den).type('/drop item');
  const cast = await table.ann.type('/cast spell:Fireball target:Bo');
  await table.stop();
  await table.advance(20);
  const { held, release } = holdRequests(table.discord, isRegistration);

  const started = table.start();
  await until(() => held.length);
  table.discord.servers.deleteChannel(den);

  await until(() => table.current(cast).buttons.length === 0);
  await until(async () => (await stored(table.databaseUrl, 'drop')).length === 0);
  release();
  await started;
});

test('start-up waits five seconds for a registration that Discord holds back, which then still counts', async () => {
  const table = await openTable();
  const { registry } = table.discord;
  registry.commands.find(({ name }) => name === 'cast').description = 'An older wording';
  await table.stop();
  const { held, release } = holdRequests(table.discord, ({ method }) => method === 'PUT');

  const started = table.start();
  await until(() => held.length);
  await table.clock.advance(5000);
  await started;

  expect(await table.bot.health()).toEqual({ gateway: true, database: true });
  expect(registry.overwrites).toBe(1);
  release();
  await until(() => registry.overwrites === 2);
});

async function starting(discord) {
  const { token, apiUrl } = discord;
  return startBot({
    token,
    apiUrl,
    databaseUrl: await scratchDatabaseUrl(),
    logger: quiet,
  });
}

test('a registration that fails leaves the bot playing, and is tried again', async () => {
  const table = await openTable();
  const { registry } = table.discord;
  registry.commands.find(({ name }) => name === 'cast').description = 'An older wording';
  table.discord.intercept(({ method }) => (method === 'PUT' ? { status: 503 } : undefined));
  table.expectError(/Could not register the commands/);

  await table.restart();
  expect((await table.ann.type('/roll 1d20')).private).toBe(false);
  await table.advance(60);
  table.discord.intercept();
  await table.advance(119);
  expect(registry.overwrites).toBe(1);
  await table.advance(1);
  expect(registry.overwrites).toBe(2);
});

test('an app with Activities keeps its Entry Point command', async () => {
  const table = await openTable();
  const { registry } = table.discord;
  registry.enableActivities();
  const { entryPoint } = registry;
  expect(() => registry.overwrite(registry.commands)).toThrow('Entry Point');

  await table.restart();
  expect(registry.overwrites).toBe(1);

  registry.commands.pop();
  await table.restart();
  expect(registry.overwrites).toBe(2);
  expect(registry.entryPoint).toEqual(entryPoint);
});

test('blank variables count as unset, even those that libraries read', async () => {
  const blanks = { SHARD_COUNT: '', SHARD_IDS: '', SHARDS: '', MONITOR_PORT: ' ', PGSSLMODE: '' };
  const discord = await startDiscord();

  await launch(discord, await scratchDatabaseUrl(), blanks).ready;

  expect(discord.gateway.connectedShards).toEqual([0]);
});

test('a fatal close while the servers are loading ends the start-up', async () => {
  const discord = await startDiscord();
  discord.servers.startOutage(discord.servers.add());
  const failure = starting(discord).catch((error) => error.message);
  await until(() => discord.gateway.identifies);
  await discord.gateway.delivered();

  discord.gateway.drop({ code: 4004 });

  expect(await failure).toMatch(/DISCORD_TOKEN/);
});

test('a fatal close later on is reported', async () => {
  const reasons = [];
  const table = await openTable({ bot: { onFatal: (reason) => reasons.push(reason) } });

  table.discord.gateway.drop({ code: 4004 });
  await until(() => reasons.length);

  expect(reasons).toEqual([expect.stringContaining('for good (code 4004)')]);
  expect(await table.bot.health()).toEqual({ gateway: false, database: true });
});

test.each([
  { how: 'a resume', code: undefined, identifies: 1 },
  { how: 'a new session', code: 4007, identifies: 2 },
])('health follows the gateway down, and up again after $how', async ({ code, identifies }) => {
  const table = await openTable();
  expect(await table.bot.health()).toEqual({ gateway: true, database: true });

  const outage = gate();
  table.discord.gateway.drop({ code, until: outage.opened });
  await until(async () => !(await table.bot.health()).gateway);
  outage.open();
  await until(async () => (await table.bot.health()).gateway);

  expect(table.discord.gateway.identifies).toBe(identifies);
  expect((await table.ann.type('/roll 1d20')).private).toBe(false);
});

test('an unexpected error shows a reference that finds it in the log', async () => {
  const rollDie = () => {
    throw new Error('The die fell off the table');
  };
  const table = await openTable({ bot: { rollDie } });
  table.expectError(/The die fell off the table/);

  const reply = await table.ann.type('/roll 1d20');

  const [, reference] = /under the reference (\w{8})\./.exec(reply.text);
  expect(reply.private).toBe(true);
  expect(reply.text).not.toContain('fell off');
  expect(table.logs.filter((line) => line.reference === reference)).toMatchObject([
    { command: '/roll', err: { message: 'The die fell off the table' } },
  ]);
  expect(await titles(table.databaseUrl)).toEqual([]);
});
