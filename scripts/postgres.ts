import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chown, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

/** `immediate` is a crash: no checkpoint, and recovery at the next start. */
type Shutdown = 'fast' | 'immediate';

export interface ThrowawayPostgres {
  /** A superuser's URL for the empty `postgres` database. */
  url: string;
  stop(mode?: Shutdown): Promise<void>;
  start(): Promise<void>;
  restart(mode?: Shutdown): Promise<void>;
  /** Stops the running server and deletes its files. */
  destroy(): Promise<void>;
}

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** Starts a durable PostgreSQL on loopback, from Debian's package or the programs in POSTGRES_BIN. */
export async function startPostgres(): Promise<ThrowawayPostgres> {
  const programs = process.env.POSTGRES_BIN ?? (await newestDebianPrograms());
  const folder = await mkdtemp(join(tmpdir(), 'tomekeeper-postgres-'));
  const owner = postgresAccount();
  if (owner) await chown(folder, owner.uid, owner.gid);
  const run = async (program: string, ...args: string[]) => {
    await promisify(execFile)(join(programs, program), ['--pgdata=data', ...args], { cwd: folder, ...owner });
  };

  const password = randomBytes(12).toString('hex');
  await writeFile(join(folder, 'password'), password);
  await run(
    'initdb',
    '-U',
    'postgres',
    '--pwfile=password',
    '--auth=scram-sha-256',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  );

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k '' -c max_connections=300`;
  const start = () => run('pg_ctl', 'start', '--log=log', '-o', settings);
  const stop = (mode: Shutdown = 'fast') => run('pg_ctl', 'stop', '-m', mode);
  await start();

  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    restart: (mode) => stop(mode).then(start),
    async destroy() {
      await stop('immediate');
      await rm(folder, { recursive: true });
    },
  };
}

/** Runs SQL on a connection of its own, outside any transaction. */
export async function query(url: string, sql: string): Promise<object[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<object>(sql).finally(() => client.end())).rows;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function newestDebianPrograms(): Promise<string> {
  const versions = (await readdir(DEBIAN_VERSIONS)).map(Number);
  return join(DEBIAN_VERSIONS, String(Math.max(...versions)), 'bin');
}

/** PostgreSQL refuses to run as root. */
export function postgresAccount(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
