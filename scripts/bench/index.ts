// Measures Tomekeeper against a baseline bot, and prints a Markdown table. docs/performance.md has the method.
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PACKAGE_ROOT } from '../../src/store/migrations.js';
import { startPostgres } from '../postgres.js';
import { Bot, type BotSetup } from './bot.js';
import { loadDataSets, withClient } from './data-sets.js';
import { measureRedraw } from './map-redraw.js';
import { measureCasts, measureLoad, measureSuggestions } from './measures.js';
import { FULL, QUICK } from './plan.js';
import { buildBaseline, TOMEKEEPER } from './programs.js';
import { count, hardware, markdownTable } from './report.js';
import { ENTRIES_PER_SERVER } from './seed.js';

const { values: flags } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    postgres: { type: 'boolean' },
    maps: { type: 'boolean' },
    profile: { type: 'string' },
  },
});
const plan = flags.quick ? QUICK : FULL;
const profiling = flags.profile ? ['--cpu-prof', `--cpu-prof-dir=${resolve(flags.profile)}`] : [];

const command = ['npm run bench', ...process.argv.slice(2)].join(' ').replace(' --', ' -- --');
const seconds = (): string => `${count(performance.now() / 1000)} s`;
const progress = (step: string): void => {
  console.error(`[${seconds()}] ${step}`);
};

// Not the system's temporary folder, which may be in memory, where a durable commit costs nothing.
await mkdir(join(PACKAGE_ROOT, 'data'), { recursive: true });
const folder = await mkdtemp(join(PACKAGE_ROOT, 'data', 'bench-'));
const postgres = flags.postgres ? await startPostgres() : undefined;
const running: Bot[] = [];

const setupFor = (name: string, program: string[], servers: number): BotSetup => ({
  program,
  servers,
  folder,
  databaseUrl: postgres ? `${postgres.url}?schema=${name}` : `file:${join(folder, `${name}.db`)}`,
});

async function start(setup: BotSetup): Promise<Bot> {
  const bot = await Bot.start(setup);
  running.push(bot);
  return bot;
}

async function cleanUp(): Promise<void> {
  await Promise.all(running.map((bot) => bot.stop()));
  await postgres?.destroy();
  await rm(folder, { recursive: true });
}

/** A reply alone does not prove that anything was stored. */
async function checkLedger({ databaseUrl, servers }: BotSetup, actions: number): Promise<void> {
  const stored = await withClient(databaseUrl, (client) => client.entry.count());
  const expected = servers * ENTRIES_PER_SERVER + actions;
  if (stored !== expected)
    throw new Error(`The ledger holds ${stored} entries, and should hold ${expected}.`);
}

async function run(): Promise<void> {
  const setups = {
    small: setupFor('small', [...profiling, ...TOMEKEEPER], plan.servers / 10),
    large: setupFor('large', TOMEKEEPER, plan.servers),
    baseline: setupFor('baseline', await buildBaseline(), plan.servers / 10),
  };
  progress('Loading the data');
  await loadDataSets(Object.values(setups), folder);
  const { caster, version } = await withClient(setups.baseline.databaseUrl, async (client) => ({
    caster: await client.record.findFirstOrThrow({
      where: { kind: 'character', data: { contains: '"Mage"' } },
    }),
    version: await (postgres
      ? client.$queryRaw<[{ v: string }]>`SELECT split_part(current_setting('server_version'), ' ', 1) AS v`
      : client.$queryRaw<[{ v: string }]>`SELECT sqlite_version() AS v`),
  }));

  progress('Starting the bots');
  const large = await start(setups.large);
  const small = await start(setups.small);
  const baseline = await start({ ...setups.baseline, env: { CASTER_ID: caster.id } });

  progress('Timing single casts');
  const { cast, growth } = await measureCasts({ small, large, baseline }, plan);
  await large.stop();
  progress('Timing autocomplete');
  const suggestions = await measureSuggestions(small, baseline, plan);
  progress('Casting under load');
  const { rate, memory } = await measureLoad(small, baseline, plan);

  await checkLedger(setups.large, large.casts);
  await checkLedger(setups.baseline, baseline.casts);
  // The homebrew import is an entry too.
  await checkLedger(setups.small, small.casts + 1);

  progress('Redrawing maps');
  const redraw = await measureRedraw(folder);

  const sizes = `${count(plan.servers)} servers and ${count(plan.servers * ENTRIES_PER_SERVER)} ledger entries`;
  console.log(
    `\`${command}\` took ${seconds()} on ${hardware()}, with ${postgres ? 'PostgreSQL' : 'SQLite'} ${version[0].v}. The large data set has ${sizes}.\n`,
  );
  console.log(markdownTable([cast, rate, ...suggestions, ...growth, ...memory, ...redraw]));
}

async function runMapsAlone(): Promise<void> {
  const rows = await measureRedraw(folder);
  console.log(`\`${command}\` took ${seconds()} on ${hardware()}.\n`);
  console.log(markdownTable(rows));
}

// Gigabytes of data and a Postgres server must not outlive an interrupted run.
const interrupted = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
try {
  await Promise.race([flags.maps ? runMapsAlone() : run(), interrupted.then(() => (process.exitCode = 1))]);
} finally {
  await cleanUp();
}
process.exit();
