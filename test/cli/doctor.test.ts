import { execFile } from 'node:child_process';
import { readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { examine } from '../../src/cli/doctor/index.js';
import { parseEnvironment } from '../../src/cli/environment.js';
import { toDefinition } from '../../src/discord/command.js';
import { quiet } from '../store/rows.js';
import { scratchFolder, scratchSqliteUrl } from '../support/database.js';
import { startDiscord } from '../support/discord.js';

const install = (scopes, permissions) => ({
  install_params: { scopes, permissions },
  integration_types_config: { 0: { oauth2_install_params: { scopes, permissions } } },
});

async function readyApp(options = {}) {
  const discord = await startDiscord(options);
  Object.assign(discord.registry.portal, install(['applications.commands', 'bot'], '274879073280'));
  discord.registry.overwrite(COMMANDS.map(toDefinition));
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: await scratchSqliteUrl(),
  };
  const problems = async (changes = {}) =>
    (await examine(parseEnvironment({ ...env, ...changes }), quiet))
      .filter(({ verdict }) => verdict === 'problem')
      .map(({ subject, text }) => `${subject}: ${text}`);
  return { discord, env, problems };
}

test('the executable exits 0 when all is well and 1 on a problem, and changes nothing', async () => {
  const { discord, env } = await readyApp();
  discord.registry.enableActivities();
  const cwd = await scratchFolder();
  const methods = new Set();
  discord.intercept(({ method }) => void methods.add(method));
  const run = () =>
    promisify(execFile)(process.execPath, [resolve('dist/src/cli/index.js'), 'doctor'], {
      cwd,
      env: { ...env, DATABASE_URL: 'file:games/bot.db' },
    });

  expect((await run()).stdout).toMatch(
    /bot\.db will be set up at the first start\.\n\nReady to go live\.\n$/,
  );

  discord.registry.commands = [];
  const failure = await run().catch((error) => error);
  expect(failure.code).toBe(1);
  expect(failure.stdout).toMatch(/PROBLEM {2}Commands .*Start the bot.*1 problem to mend/s);
  expect(failure.stdout).not.toContain(discord.token);
  expect([[...methods], discord.gateway.identifies, await readdir(cwd)]).toEqual([['GET'], 0, []]);
});

test.each([
  [
    install(['applications.commands'], '0'),
    /^Install: .*add the scope "bot" and these permissions: View Channel,/,
  ],
  [install(['bot'], '274878024704'), /^Install: .*add these permissions: Connect\.$/],
  [{ integration_types_config: { 1: {} } }, /^Install: .*tick Guild Install/],
  [{ bot_require_code_grant: true }, /^Public Bot: .*turn off Requires OAuth2 Code Grant/],
  [{ interactions_endpoint_url: 'https://example.com' }, /^Endpoint: .*clear Interactions Endpoint URL/],
])('the portal setting %j is a problem, with its remedy', async (settings, remedy) => {
  const { discord, problems } = await readyApp();
  Object.assign(discord.registry.portal, settings);

  expect(await problems()).toEqual([expect.stringMatching(remedy)]);
});

test('a private bot with no install link is fine', async () => {
  const { discord, problems } = await readyApp();
  Object.assign(discord.registry.portal, install(['applications.commands'], '0'), {
    bot_public: false,
    install_params: undefined,
  });

  expect(await problems()).toEqual([]);
});

test('a changed command is named', async () => {
  const { discord, problems } = await readyApp();
  discord.registry.commands.find(({ name }) => name === 'cast').description = 'An older wording';

  expect(await problems()).toEqual([expect.stringContaining("this version's in /cast.")]);
});

test('a bad token does not hide a wrong clock or a damaged database', async () => {
  const { problems } = await readyApp({ now: () => Date.now() + 3_600_000 });
  const file = join(await scratchFolder(), 'notes.txt');
  await writeFile(file, 'Remember the milk. '.repeat(50));

  expect(await problems({ DISCORD_TOKEN: 'wrong', DATABASE_URL: `file:${file}` })).toEqual([
    expect.stringMatching(/^Token: Discord rejected DISCORD_TOKEN/),
    expect.stringMatching(/^Clock: This host's clock is about 1 hour behind Discord's/),
    expect.stringMatching(/^Database: .*not a SQLite file/),
  ]);
  expect(await problems({ DISCORD_TOKEN: '', DATABASE_URL: `file:${file}/bot.db` })).toEqual([
    expect.stringMatching(/^Token: Set DISCORD_TOKEN/),
    expect.stringMatching(/^Clock: /),
    expect.stringMatching(/^Backups: This user cannot write in/),
    expect.stringMatching(/^Database: .*not a file that this user can write/),
  ]);
});
