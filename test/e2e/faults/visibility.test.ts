import { expect, test } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { freePort } from '../../../scripts/postgres.js';
import { toDefinition } from '../../../src/discord/command.js';
import { outdatedCommands } from '../../../src/discord/registration.js';
import { gate } from '../../store/rows.js';
import { scratchDatabaseUrl } from '../../support/database.js';
import { startDiscord } from '../../support/discord.js';
import { openTable } from '../../support/table.js';
import { launch, until } from './support.js';

const aboutGateway = ({ logs }) => logs.map(({ msg }) => msg).filter((msg) => /gateway/i.test(msg));

test('an outage is logged once as it begins and once as it ends, and a shutdown is none', async () => {
  const table = await openTable();
  const { gateway } = table.discord;
  expect(table.logs.find(({ msg }) => msg.startsWith('Ready'))).toMatchObject({ shards: [0], servers: 2 });

  const outage = gate();
  gateway.drop({ until: outage.opened });
  for (let tries = 0; tries < 2; tries++) {
    await until(() => [...gateway.sockets.clients].some(({ readyState }) => readyState === 1));
    for (const socket of gateway.sockets.clients) socket.terminate();
  }
  expect((await table.bot.figures()).shards).toMatchObject([{ id: 0, isReady: false }]);
  outage.open();
  await until(async () => (await table.bot.health()).gateway);
  await table.stop();

  expect(aboutGateway(table)).toEqual(['Lost the gateway, and trying again', 'The gateway is back']);
});

test('while the gateway is down at start-up, health blames it, and SIGTERM ends the wait', async () => {
  const discord = await startDiscord();
  discord.gateway.drop({ until: gate().opened });
  const port = await freePort();
  const bot = launch(discord, await scratchDatabaseUrl(), { MONITOR_PORT: String(port), BACKUPS: 'off' });
  await until(() => discord.gateway.sockets.clients.size);

  const health = await fetch(`http://127.0.0.1:${port}/healthz`);
  expect([health.status, await health.json()]).toEqual([503, { gateway: false, database: true }]);
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect(bot.output.at(-1)).toContain('"msg":"Stopped"');
});

test('a packet that discord.js cannot parse costs only itself', async () => {
  const table = await openTable();
  table.expectError(/Skipped a gateway event/);
  table.discord.gateway.dispatch(table.server.id, 'INTERACTION_CREATE', { type: 2 });

  expect((await table.ann.type('/roll 1d20')).private).toBe(false);
});

test('the GM role counts though the gateway never told of it', async () => {
  const table = await openTable();
  const role = table.discord.servers.addRole(table.server, 'Keepers');
  const keeper = table.join('keeper', { roles: [role] });
  await table.gm.type('/settings set setting:gm-role value:Keepers');
  // The bot forgets the role, as if it had missed the news of it.
  const { id } = table.server;
  table.discord.gateway.dispatch(id, 'GUILD_ROLE_DELETE', { guild_id: id, role_id: role.id });

  expect((await keeper.type('/drop tome spell:Gust')).buttons).toContain('Claim');
});

test('the figures count rate limits, and the results that nobody has seen', async () => {
  const table = await openTable();
  await table.ann.type('/roll 1d20');
  let isLimited = false;
  table.discord.intercept(() => (isLimited ? undefined : ((isLimited = true), { status: 429 })));
  await table.ann.type('/roll 1d20');
  table.discord.intercept(() => ({ status: 503 }));
  await table.ann.type('/roll 1d20');
  await table.advance(61);

  expect(await table.bot.figures()).toMatchObject({
    servers: 2,
    rateLimits: { refused: 1 },
    queues: { interactions: 0, database: 0 },
    messagesOwed: 1,
  });
  table.discord.intercept();
  await table.advance(61);
  expect((await table.bot.figures()).messagesOwed).toBe(0);
});

test.each([
  { default_member_permissions: '32' },
  { nsfw: true },
  { name_localizations: { fr: 'lancer' } },
  { options: [{ min_length: 2 }] },
  { options: [{ channel_types: [0] }] },
])('registration notices %j', (change) => {
  const registered = COMMANDS.map(toDefinition).map((command) => ({
    ...{ id: '1', version: '2', type: 1, dm_permission: true, nsfw: false, name_localizations: null },
    ...command,
  }));
  expect(outdatedCommands(registered, COMMANDS)).toEqual([]);

  const roll = registered.find(({ name }) => name === 'roll');
  const options = roll.options.map((option, at) => ({ ...option, ...change.options?.[at] }));
  Object.assign(roll, change, { options });
  expect(outdatedCommands(registered, COMMANDS)).toEqual(['roll']);
});
