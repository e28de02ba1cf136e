import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../scripts/postgres.js';
import { contents, open, put, record } from '../store/rows.js';
import { scratchDatabaseUrl, scratchFolder } from '../support/database.js';

const EXECUTABLE = resolve('dist/src/cli/index.js');

async function tomekeeper(args, { env = {}, cwd = undefined, input = '' } = {}) {
  return spawnSync(process.execPath, [EXECUTABLE, ...args], {
    cwd: cwd ?? (await scratchFolder()),
    env: { PATH: process.env.PATH, DATA_DIR: 'data', ...env },
    input,
    encoding: 'utf8',
    timeout: 100_000,
  });
}

function expectOneSentence({ status, stderr }, words) {
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(stderr).toContain(words);
  expect(status).toBe(1);
}

test('--help and --version', async () => {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));

  expect(await tomekeeper(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect((await tomekeeper(['restore', '--help'])).stdout).toContain('Usage: tomekeeper');
});

test.each([
  [['dance'], 'no command named dance'],
  [['serve', '--tour'], 'does not take --tour'],
  [['restore'], 'needs a backup file'],
  [['restore', 'old.gz', '--replace=no'], 'does not take a value for --replace'],
  [['restore', 'missing.gz'], 'missing.gz is not a readable'],
  [['backup'], 'no database'],
  [['serve'], 'Set DISCORD_TOKEN'],
])('%j is refused in one sentence', async (args, words) => {
  expectOneSentence(await tomekeeper(args), words);
});

test('an unreachable database is refused without its password', async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const result = await tomekeeper(['serve'], {
    env: {
      DISCORD_TOKEN: 'token',
      DISCORD_API_URL: `http://${nowhere}/api`,
      DATABASE_URL: `postgres://ann:hunter2@${nowhere}/tomes`,
      LOG_LEVEL: 'debug',
    },
  });

  expectOneSentence(result, 'cannot be reached');
  expect(result.stdout + result.stderr).not.toContain('hunter2');
});

test('backup reads .env and saves to the data folder, and restore loads it', async () => {
  const [cwd, source, target] = [
    await scratchFolder(),
    await scratchDatabaseUrl(),
    await scratchDatabaseUrl(),
  ];
  await put(await open(source), '1', [record('mira')]);
  await writeFile(join(cwd, '.env'), `DATABASE_URL=${source}\n`);

  expect((await tomekeeper(['backup'], { cwd })).stdout).toMatch(
    /^Saved 1 server, 1 record and 0 ledger entries/,
  );
  const [file] = await readdir(join(cwd, 'data/backups'));
  const restored = await tomekeeper(['restore', `data/backups/${file}`], {
    cwd,
    env: { DATABASE_URL: target },
  });

  expect(restored.status).toBe(0);
  expect((await contents(await open(target), '1')).records).toEqual([record('mira')]);
});

test('practice never opens the real database, and remembers a game only with --keep', async () => {
  const cwd = await scratchFolder();
  const play = (flags, input) =>
    tomekeeper(['practice', ...flags], { cwd, input, env: { DATABASE_URL: 'file:real.db' } });

  expect((await play(['--keep'], '/character create name:Quillon\n')).status).toBe(0);

  expect((await play(['--keep'], '/character list\n')).stdout).toContain('Quillon');
  expect((await play([], '/character list\n')).stdout).not.toContain('Quillon');
  expect(existsSync(join(cwd, 'real.db'))).toBe(false);
});
