// Postgres as providers run it: behind TLS, or behind PgBouncer. Everything listens on loopback.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { freePort, postgresAccount, query, startPostgres } from '../../scripts/postgres.js';

const PGBOUNCER = process.env.PGBOUNCER_BIN ?? '/usr/sbin/pgbouncer';

async function serverFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'tomekeeper-hosted-'));
  const owner = postgresAccount();
  if (owner) await chown(folder, owner.uid, owner.gid);
  return { folder, owner };
}

/**
 * Its certificate is for 127.0.0.1 alone, from an authority of its own. Each user has a rule in pg_hba.conf:
 * `postgres` needs TLS, `plain` may not use it, `certified` needs a client certificate, and `banned` is refused.
 */
export async function startTlsPostgres() {
  const { folder, owner } = await serverFolder();
  const issue = (name: string, more = '') =>
    promisify(execFile)(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt ${more}`
        .trim()
        .split(' '),
      { cwd: folder, ...owner },
    );
  const signed = '-CA authority.crt -CAkey authority.key';
  await issue('authority');
  await issue('stranger');
  await issue('server', `${signed} -addext subjectAltName=IP:127.0.0.1`);
  await issue('certified', signed);

  const postgres = await startPostgres();
  const file = (name: string) => join(folder, name);
  const rules = [
    'hostssl all postgres all scram-sha-256',
    'hostnossl all plain all trust',
    'hostssl all certified all cert',
    'host all banned all reject',
  ];
  await writeFile(file('hba.conf'), rules.join('\n'));
  await query(postgres.url, 'CREATE USER plain SUPERUSER; CREATE USER certified SUPERUSER');
  const settings = {
    ssl: 'on',
    ssl_cert_file: file('server.crt'),
    ssl_key_file: file('server.key'),
    ssl_ca_file: file('authority.crt'),
    hba_file: file('hba.conf'),
  };
  for (const [name, value] of Object.entries(settings)) {
    await query(postgres.url, `ALTER SYSTEM SET ${name} = '${value}'`);
  }
  await postgres.restart();
  return {
    url: postgres.url,
    file,
    async destroy() {
      await postgres.destroy();
      await rm(folder, { recursive: true });
    },
  };
}

/** Pools one database, with PgBouncer's defaults, until the test ends. Returns the URL to use in its place. */
export async function behindPgBouncer(databaseUrl: string, settings: Record<string, string | number>) {
  const { folder, owner } = await serverFolder();
  const url = new URL(databaseUrl);
  const port = await freePort();
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: port,
    unix_socket_dir: '',
    auth_type: 'scram-sha-256',
    auth_file: 'users.txt',
    ...settings,
  };
  const lines = [
    '[databases]',
    `games = host=${url.hostname} port=${url.port} dbname='${url.pathname.slice(1)}'`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  await writeFile(join(folder, 'users.txt'), `"${url.username}" "${url.password}"\n`);
  await writeFile(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);

  const child = spawn(PGBOUNCER, ['pgbouncer.ini'], { cwd: folder, ...owner });
  const ended = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
    await rm(folder, { recursive: true });
  });
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve(line));
    ended.then(() => reject(new Error('PgBouncer did not start.')), reject);
  });
  return Object.assign(url, { port, pathname: 'games' }).href;
}
