// Plays against a real bot process while everything goes wrong, and then checks that nothing was lost.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { startPostgres } from '../postgres.js';
import { Soak, type Result } from './run.js';

const PROBLEMS_SHOWN = 10;

const flags = z.object({
  kills: z.coerce.number().int().min(1).default(6),
  seed: z.coerce.number().int().default(1),
  servers: z.coerce.number().int().min(1).default(4),
  database: z.enum(['sqlite', 'postgres']).default('sqlite'),
});

function print({ figures, problems }: Result): void {
  for (const [heading, tally] of Object.entries(figures)) {
    console.log(`\n${heading}`);
    for (const name of [...tally.keys()].sort())
      console.log(`${String(tally.get(name)).padStart(8)}  ${name}`);
  }
  console.log();
  for (const [promise, broken] of Object.entries(problems)) {
    console.log(broken.length ? `FAIL  ${promise} (${broken.length})` : `ok    ${promise}`);
    for (const problem of broken.slice(0, PROBLEMS_SHOWN)) console.log(`        ${problem}`);
  }
}

const options = Object.fromEntries(
  Object.keys(flags.shape).map((name) => [name, { type: 'string' } as const]),
);
const { data, error } = flags.safeParse(parseArgs({ options }).values);
if (error) {
  console.error(z.prettifyError(error));
  process.exit(2);
}

const { database, ...plan } = data;
const folder = await mkdtemp(join(tmpdir(), 'tomekeeper-soak-'));
const postgres = database === 'postgres' ? await startPostgres() : undefined;
const enough = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.on(signal, () => {
    console.log('Winding down.');
    enough.abort();
  });
}
const started = performance.now();
const seconds = (): number => Math.round((performance.now() - started) / 1000);
console.log(`${plan.kills} kills on ${database}, with ${plan.servers} servers and seed ${plan.seed}`);
try {
  const result = await Soak.run({
    ...plan,
    postgres,
    enough: enough.signal,
    databaseUrl: postgres?.url ?? `file:${join(folder, 'tomekeeper.db')}`,
    onKill(kills) {
      if (kills % 10 === 0) console.log(`${kills} kills in ${seconds()} s`);
    },
  });
  print(result);
  console.log(`\nTook ${seconds()} s.`);
  if (Object.values(result.problems).flat().length) {
    await writeFile(join(folder, 'evidence.json'), JSON.stringify(result.evidence));
    console.log(`The rows, the log and what each player saw are in ${folder}.`);
    process.exitCode = 1;
  } else {
    await rm(folder, { recursive: true });
  }
} finally {
  await postgres?.destroy();
}
