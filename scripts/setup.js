// Installs, generates and builds whatever is missing or stale. It runs before anything is installed,
// so it is plain JavaScript with no imports but Node's.
// The `start` script that follows it uses `exec`, so that signals reach the bot. Windows has none, and runs its second half.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

const INSTALLED = 'node_modules/.package-lock.json';
/** npm hands its own flags down to scripts, and they could install elsewhere, or not at all. */
const IN_THIS_FOLDER = ['--global=false', '--prefix=.', '--dry-run=false'];
const SCHEMAS = ['prisma/schema.prisma', 'prisma/schema.postgresql.prisma'];
/** The map needs one font of a 12 MB package, so the build carries that one and its licence. */
const FONT = ['ttf/DejaVuSansCondensed-Bold.ttf', 'LICENSE'].map(
  (file) => `node_modules/dejavu-fonts-ttf/${file}`,
);

/**
 * Leaves stdin and stdout alone: they may be a practice script, or `npm pack --json`.
 * @param {string | undefined} script
 * @param {string[]} args
 */
function runNode(script, args) {
  if (!script) throw new Error('Run this through npm, as `npm run build`.');
  const { status } = spawnSync(process.execPath, [script, ...args], {
    stdio: ['ignore', 2, 2],
    env: {
      ...process.env,
      CHECKPOINT_DISABLE: '1',
      TOMEKEEPER_SETTING_UP: '1',
      // Handed down from a global install, and an error within a project.
      npm_config_allow_scripts: undefined,
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} lockFile */
function packagesIn(lockFile) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(lockFile, 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional === true || installed[path]?.version === version,
  );
}

/** @param {string} folder */
function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());
}

/**
 * @param {string} output The folder that `make` fills, where the inputs' fingerprint is kept.
 * @param {string[]} inputs
 * @param {() => void} make
 */
function whenStale(output, inputs, make) {
  const hash = createHash('sha256');
  for (const input of inputs.sort()) hash.update(input).update(readFileSync(input));
  const fingerprint = hash.digest('hex');
  const stamp = join(output, '.fingerprint');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(stamp, { force: true });
  make();
  writeFileSync(stamp, fingerprint);
}

function install() {
  console.error('Installing dependencies. This takes a few minutes if SQLite has to be compiled.');
  // An install that was cut short leaves no list, and only a clean one repairs it.
  const command = existsSync(INSTALLED) ? ['install', '--no-save'] : ['ci'];
  runNode(process.env.npm_execpath, [...command, '--include=dev', ...IN_THIS_FOLDER]);
}

/** Its binary fits one major version of Node. Another process tries it, since a failed load cannot be taken back. */
function rebuildSqliteIfStale() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  if (spawnSync(process.execPath, ['--eval', probe], { stdio: 'ignore' }).status !== 1) return;
  console.error(
    `Rebuilding SQLite for Node ${process.version}. This takes a few minutes if it has to be compiled.`,
  );
  runNode(process.env.npm_execpath, ['rebuild', 'better-sqlite3', ...IN_THIS_FOLDER]);
}

function generate() {
  for (const schema of SCHEMAS) {
    runNode('node_modules/prisma/build/index.js', ['generate', '--no-hints', '--schema', schema]);
  }
}

function build() {
  console.error('Building.');
  runNode('node_modules/typescript/bin/tsc', ['--project', 'tsconfig.build.json']);
  for (const output of filesUnder('dist').filter((path) => path.endsWith('.js'))) {
    if (!existsSync(output.slice('dist/'.length).replace(/\.js$/, '.ts'))) rmSync(output);
  }
  for (const file of FONT) cpSync(file, join('dist/font', basename(file)));
  chmodSync('dist/src/cli/index.js', 0o755);
}

// npm would report success, and leave a link to the temporary clone that it then deletes.
const { _PACOTE_NO_PREPARE_: gitSource, npm_config_global, npm_config_install_links } = process.env;
if (gitSource && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install Tomekeeper globally from git, add --install-links.');
  process.exit(1);
}

// Installing runs this script again, as npm's `prepare` step.
if (!process.env.TOMEKEEPER_SETTING_UP) {
  if (!isInstalled()) install();
  rebuildSqliteIfStale();
  whenStale('src/store/generated', [...SCHEMAS, 'node_modules/prisma/package.json'], generate);
  const settings = ['tsconfig.json', 'tsconfig.build.json', 'node_modules/typescript/package.json'];
  whenStale('dist', [...filesUnder('src'), ...filesUnder('commands'), ...FONT, ...settings], build);
}
