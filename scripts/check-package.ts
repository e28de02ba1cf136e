// Installs Tomekeeper outside the checkout and uses it: the bot, the practice table, backup and restore.
// It checks what `npm pack` makes, or with --git, the last commit from a git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { StandIn } from '../src/practice/stand-in/index.js';
import { freePort } from './postgres.js';

const PATIENCE_MS = 120_000;
const LARGEST_INSTALL_MB = 200;

const folder = await mkdtemp(join(tmpdir(), 'tomekeeper-package-'));
const prefix = join(folder, 'prefix');
const executable = join(prefix, 'bin/tomekeeper');
const home = join(folder, 'home');
/** A new user's shell, with none of this checkout's settings. */
const env = { PATH: process.env.PATH, HOME: home };

function npm(...args: string[]): string {
  return execFileSync('npm', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

function tomekeeper(args: string[], input = ''): string {
  return execFileSync(executable, args, { cwd: folder, env, input, encoding: 'utf8', timeout: PATIENCE_MS });
}

function install(): void {
  const source = process.argv.includes('--git')
    ? `git+${pathToFileURL('.').href}`
    : join(folder, npm('pack', '--silent', '--pack-destination', folder));
  const allowScripts = '--allow-scripts=better-sqlite3';
  npm('install', '--global', '--prefix', prefix, '--install-links', allowScripts, source);
}

/** Leaves out what a compiler leaves behind where SQLite has no prebuilt binary. */
async function megabytesIn(path: string): Promise<number> {
  const files = (await readdir(path, { recursive: true })).filter(
    (file) => !/build\/Release\/(obj|.*\.a$)/.test(file),
  );
  const sizes = await Promise.all(files.map(async (file) => (await lstat(join(path, file))).size));
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1e6);
}

async function untilHealthy(port: number, isRunning: () => boolean): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => undefined))?.ok) {
    assert(isRunning() && Date.now() < giveUpAt, 'The bot did not come up.');
    await sleep(200);
  }
}

async function serveAndBackUp(): Promise<void> {
  const discord = await StandIn.start({ acknowledgeWithinMs: PATIENCE_MS });
  const server = discord.servers.add();
  const player = { member: discord.servers.addMember(server, { name: 'ann' }), channel: server.general };
  const port = await freePort();
  const bot = spawn(executable, ['serve'], {
    cwd: folder,
    env: {
      ...env,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      MONITOR_PORT: String(port),
    },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  const exited = once(bot, 'exit');
  try {
    await untilHealthy(port, () => bot.exitCode === null);
    const creation = discord.people.command(player, 'character create', { name: 'Quillon' });
    await creation.settled;
    assert.match(JSON.stringify(creation.main?.embeds), /Quillon/);
    assert.deepEqual(discord.faults, []);
    assert.match(tomekeeper(['backup', 'saved.jsonl.gz']), /^Saved 1 server/);
  } finally {
    bot.kill('SIGTERM');
    await exited;
    await discord.close();
  }
  assert.equal(bot.exitCode, 0, 'The bot did not stop cleanly.');
}

try {
  install();
  const size = await megabytesIn(prefix);
  assert(size < LARGEST_INSTALL_MB, `The install takes ${size} MB.`);
  assert.match(tomekeeper(['--version']), /^\d+\.\d+\.\d+/);
  await serveAndBackUp();
  assert.match(tomekeeper(['restore', 'saved.jsonl.gz', '--replace']), /^Restored 1 server/);
  assert.match(tomekeeper(['practice'], '/character create name:Mira\n'), /MP.*\d+\/\d+/s);

  const homeFiles = await readdir(home, { recursive: true });
  assert(
    homeFiles.some((file) => file.endsWith('tomekeeper.db')),
    "The database is not in the user's data folder.",
  );
  assert(!existsSync(join(prefix, 'lib/node_modules/tomekeeper/data')), 'Data was written into the package.');
  console.log(`The installed package works, and takes ${size} MB.`);
} finally {
  await rm(folder, { recursive: true, force: true });
}
