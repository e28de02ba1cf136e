import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchDatabaseUrl } from '../support/database.js';
import { startDiscord } from '../support/discord.js';

test.each(['SIGTERM', 'SIGINT'] as const)('%s sent to npm start stops the bot cleanly', async (signal) => {
  const discord = await startDiscord();
  const npm = spawn('npm', ['start', '--ignore-scripts'], {
    env: {
      PATH: process.env.PATH,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: await scratchDatabaseUrl(),
      LOG_LEVEL: 'info',
      npm_config_update_notifier: 'false',
    },
  });
  onTestFinished(() => void npm.kill());
  let output = '';
  npm.stdout.on('data', (chunk) => (output += chunk));
  const closed = once(npm, 'close');
  await vi.waitUntil(() => discord.gateway.connectedShards.length > 0 || npm.exitCode !== null, 60_000);

  npm.kill(signal);
  await closed;

  expect(output).toContain('"msg":"Stopped"');
  expect(output).not.toContain(discord.token);
  expect(npm.exitCode).toBe(0);
});
