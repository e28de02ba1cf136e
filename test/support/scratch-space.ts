import { mkdtemp, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import pg from 'pg';

const IN_MEMORY = '/dev/shm';
const ROOM_NEEDED = 2 ** 31;

/** In memory, no commit waits for a disk. */
async function quickestFolder() {
  const memory = await statfs(IN_MEMORY).catch(() => undefined);
  return memory && memory.bavail * memory.bsize > ROOM_NEEDED ? IN_MEMORY : tmpdir();
}

/** Vitest's global set-up: gives the run a folder, and afterwards deletes all that database.ts made. */
export default async function setUp() {
  const folder = await mkdtemp(join(await quickestFolder(), 'tomekeeper-test-'));
  process.env.TEST_RUN_FOLDER = folder;

  return async function tearDown() {
    await rm(folder, { recursive: true, force: true });
    if (!process.env.TEST_POSTGRES_URL) return;
    const client = new pg.Client(process.env.TEST_POSTGRES_URL);
    await client.connect();
    const { rows } = await client.query('SELECT datname FROM pg_database WHERE starts_with(datname, $1)', [
      basename(folder),
    ]);
    for (const { datname } of rows) await client.query(`DROP DATABASE "${datname}" WITH (FORCE)`);
    await client.end();
  };
}
