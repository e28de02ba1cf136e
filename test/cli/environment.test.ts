import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseEnvironment } from '../../src/cli/environment.js';
import { StartupError } from '../../src/startup-error.js';

test('blank variables count as unset', () => {
  expect(parseEnvironment({ DISCORD_TOKEN: ' ', MONITOR_PORT: '', SHARD_COUNT: '' })).toMatchObject({
    token: undefined,
    monitor: undefined,
    shards: undefined,
  });
});

test("data is in the checkout only under the checkout's own npm scripts", () => {
  expect(parseEnvironment({ npm_package_json: resolve('package.json') }).databaseUrl).toBe(
    `file:${resolve('data/tomekeeper.db')}`,
  );
  for (const env of [{}, { npm_package_json: resolve('../other/package.json') }]) {
    expect(parseEnvironment(env).dataDir).not.toContain(join(process.cwd(), 'data'));
  }
  expect(parseEnvironment({ DATA_DIR: 'games' }).dataDir).toBe(resolve('games'));
});

test('a shard count alone means every shard', () => {
  expect(parseEnvironment({ SHARD_COUNT: '3' }).shards).toEqual({ count: 3, ids: [0, 1, 2] });
  expect(parseEnvironment({ SHARD_COUNT: '4', SHARD_IDS: '1, 3' }).shards).toEqual({ count: 4, ids: [1, 3] });
});

test('monitoring listens on loopback by default', () => {
  expect(parseEnvironment({ MONITOR_PORT: '9464' }).monitor).toEqual({ host: '127.0.0.1', port: 9464 });
});

test('backups are on for SQLite, beside its file, and off for Postgres', () => {
  const postgres = { DATABASE_URL: 'postgres://host/tomes', DATA_DIR: '/data' };
  expect(parseEnvironment({ DATABASE_URL: 'file:/srv/bot.db' }).backups).toMatchObject({
    ...{ isOn: true, folder: '/srv/backups', days: 7, mostBytes: 2 ** 31 },
  });
  expect(parseEnvironment({ BACKUPS: 'off' }).backups.isOn).toBe(false);
  expect(parseEnvironment(postgres).backups).toMatchObject({ isOn: false, folder: '/data/backups' });
  expect(parseEnvironment({ ...postgres, BACKUPS: 'on', BACKUP_DIR: '/mnt' }).backups).toMatchObject({
    isOn: true,
    folder: '/mnt',
  });
});

test.each([
  [{ BACKUPS: 'weekly' }, /^BACKUPS must be on or off/],
  [{ LOG_LEVEL: 'loud' }, /^LOG_LEVEL must be one of/],
  [{ MONITOR_PORT: 'http' }, /^MONITOR_PORT must be a whole number/],
  [{ DISCORD_API_URL: 'proxy:3000' }, /^DISCORD_API_URL must be/],
  [{ SHARD_IDS: '0' }, /^SHARD_IDS needs SHARD_COUNT/],
  [{ SHARD_COUNT: '2', SHARD_IDS: '2' }, /^SHARD_IDS must each be from 0 to 1\.$/],
  [{ SHARD_COUNT: '2', SHARD_IDS: '0-1' }, /^SHARD_IDS must be numbers/],
])('%j is refused by name', (env, sentence) => {
  expect(() => parseEnvironment(env)).toThrow(StartupError);
  expect(() => parseEnvironment(env)).toThrow(sentence);
});
