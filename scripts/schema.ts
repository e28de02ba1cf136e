// `migrate <name>` carries a change in prisma/schema.prisma into both providers' migrations.
// `check` fails if that has been forgotten.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Provider } from '../src/store/location.js';
import { migrationsFolder, readMigrations } from '../src/store/migrations.js';
import { startPostgres } from './postgres.js';
import { runPrisma } from './prisma-cli.js';

const SCHEMAS = { sqlite: 'prisma/schema.prisma', postgresql: 'prisma/schema.postgresql.prisma' };
const PROVIDERS = ['sqlite', 'postgresql'] as const;

async function derivePostgresSchema(): Promise<string> {
  const source = await readFile(SCHEMAS.sqlite, 'utf8');
  const notice = '// Derived from schema.prisma by `npm run schema migrate`. Do not edit.\n\n';
  return notice + source.replaceAll('sqlite"', 'postgresql"');
}

/** The SQL that each provider's migrations lack, according to Prisma. */
async function missingSql(): Promise<Record<Provider, string>> {
  const diff = async (provider: Provider, env: NodeJS.ProcessEnv) => {
    const range = ['--from-migrations', migrationsFolder(provider), '--to-schema', SCHEMAS[provider]];
    const sql = await runPrisma(['migrate', 'diff', ...range, '--script'], env);
    return sql.includes('This is an empty migration') ? '' : sql.trim();
  };
  const postgres = await startPostgres();
  try {
    // Prisma replays the migrations in the shadow database, and never opens the main one.
    return {
      sqlite: await diff('sqlite', { DATABASE_URL: `file:${join(tmpdir(), 'unopened.db')}` }),
      postgresql: await diff('postgresql', {
        DATABASE_URL: new URL('/unopened', postgres.url).href,
        SHADOW_DATABASE_URL: postgres.url,
      }),
    };
  } finally {
    await postgres.destroy();
  }
}

/** One transaction that also numbers the schema, so that start-up can tell which migrations it has had. */
function asTransaction(provider: Provider, sql: string, version: number): string {
  if (provider === 'postgresql') {
    return `BEGIN;\n\n${sql}\n\nCOMMENT ON TABLE "Guild" IS '${version}';\nCOMMIT;\n`;
  }
  // SQLite ignores this pragma inside a transaction, and rebuilding a table would then cascade its deletes.
  return `PRAGMA foreign_keys=OFF;\nBEGIN;\n\n${sql}\n\nPRAGMA user_version=${version};\nCOMMIT;\n`;
}

async function migrate(name: string): Promise<void> {
  await writeFile(SCHEMAS.postgresql, await derivePostgresSchema());
  const sql = await missingSql();
  for (const provider of PROVIDERS) {
    const version = (await readMigrations(provider)).length + 1;
    const folder = join(migrationsFolder(provider), `${String(version).padStart(4, '0')}_${name}`);
    await mkdir(folder);
    await writeFile(join(folder, 'migration.sql'), asTransaction(provider, sql[provider], version));
    console.log(`Wrote ${folder}`);
  }
}

async function check(): Promise<void> {
  const sql = await missingSql();
  const faults = PROVIDERS.filter((provider) => sql[provider]).map(
    (provider) => `The ${provider} migrations lack:\n${sql[provider]}`,
  );
  if ((await readFile(SCHEMAS.postgresql, 'utf8')) !== (await derivePostgresSchema())) {
    faults.push(`${SCHEMAS.postgresql} is out of date.`);
  }
  if (faults.length === 0) {
    console.log('Both providers match the schema.');
    return;
  }
  console.error([...faults, 'Run `npm run schema migrate <name>`.'].join('\n\n'));
  process.exitCode = 1;
}

const [action, name] = process.argv.slice(2);
if (action === 'check') await check();
else if (action === 'migrate' && name) await migrate(name);
else throw new Error('Usage: npm run schema check | npm run schema migrate <name>');
