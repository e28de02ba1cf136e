// Measures Tomekeeper against a baseline bot, and prints a Markdown table. docs/performance.md has the method.
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../../src/store/migrations.js';
import { startPostgres } from '../postgres.js';
import { measureCasts } from './casts.js';
import { withClient } from './data-sets.js';
import { measureFiles } from './files.js';
import { measureFloods } from './floods.js';
import { measureInstall } from './install.js';
import { measureLargest } from './largest.js';
import { measureLoad } from './load.js';
import { measureRedraw } from './map-redraw.js';
import { measureNeighbours } from './neighbours.js';
import { FULL, QUICK } from './plan.js';
import { count, hardware, markdownTable, type Row } from './report.js';
import { Rig } from './rig.js';
import { measureSight } from './sight.js';

/** Each is also a flag that runs it alone. */
const PARTS = {
  casts: measureCasts,
  load: measureLoad,
  largest: measureLargest,
  neighbours: measureNeighbours,
  floods: measureFloods,
  sight: measureSight,
  files: measureFiles,
  maps: measureRedraw,
  install: measureInstall,
} satisfies Record<string, (rig: Rig) => Promise<Row[]>>;

const SWITCH = { type: 'boolean' } as const;
const { values: flags } = parseArgs({
  options: {
    ...Object.fromEntries(Object.keys(PARTS).map((part) => [part, SWITCH])),
    quick: SWITCH,
    postgres: SWITCH,
    profile: { type: 'string' },
    job: { type: 'string' },
  },
});
const asked = Object.entries(PARTS).filter(([part]) => part in flags);

const command = ['npm run bench', ...process.argv.slice(2)].join(' ').replace(' --', ' -- --');
const seconds = (): string => `${count(performance.now() / 1000)} s`;

// Not the system's temporary folder, which may be in memory, where a durable commit costs nothing.
await mkdir(join(PACKAGE_ROOT, 'data'), { recursive: true });
const folder = await mkdtemp(join(PACKAGE_ROOT, 'data', 'bench-'));
const postgres = flags.postgres ? await startPostgres() : undefined;
const rig = new Rig({ ...(flags.quick ? QUICK : FULL), job: flags.job }, folder, {
  postgresUrl: postgres?.url,
  nodeFlags: flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(flags.profile)}`] : [],
});

let isInterrupted = false;

async function run(): Promise<void> {
  const rows: Row[] = [];
  for (const [part, measure] of asked.length ? asked : Object.entries(PARTS)) {
    if (isInterrupted) return;
    console.error(`[${seconds()}] --${part}`);
    try {
      rows.push(...(await measure(rig)));
    } catch (error) {
      // The other parts' minutes are not lost with it.
      console.error(`--${part} failed, and its rows are missing.`, error);
      process.exitCode = 1;
    }
    await rig.stopBots();
  }
  const [{ v: version }] = await withClient(rig.emptyDatabase(), (client) =>
    postgres
      ? client.$queryRaw<[{ v: string }]>`SELECT split_part(current_setting('server_version'), ' ', 1) AS v`
      : client.$queryRaw<[{ v: string }]>`SELECT sqlite_version() AS v`,
  );
  const database = `${postgres ? 'PostgreSQL' : 'SQLite'} ${version}`;
  console.log(`\`${command}\` took ${seconds()} on ${hardware()}, with ${database}.\n`);
  console.log(markdownTable(rows));
}

// Gigabytes of data and a Postgres server must not outlive an interrupted run.
const interrupted = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
try {
  await Promise.race([
    run(),
    interrupted.then(() => {
      isInterrupted = true;
      process.exitCode = 1;
    }),
  ]);
} finally {
  await rig.stopBots();
  await postgres?.destroy();
  await rm(folder, { recursive: true });
}
process.exit();
