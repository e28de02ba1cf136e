import { dirname, join, resolve } from 'node:path';
import dotenv from 'dotenv';
import envPaths from 'env-paths';
import { z } from 'zod';
import type { HostPages } from '../discord/links.js';
import { StartupError } from '../startup-error.js';
import type { BackupPolicy } from '../store/automatic-backups.js';
import { locate } from '../store/location.js';
import type { Shards } from '../store/store.js';
import { manifestPath } from './manifest.js';

export interface Environment {
  token: string | undefined;
  databaseUrl: string;
  dataDir: string;
  /** The automatic ones. */
  backups: BackupPolicy & { isOn: boolean; chosenFolder: string | undefined };
  apiUrl: string | undefined;
  hostPages: HostPages;
  logLevel: string | undefined;
  shards: Shards | undefined;
  monitor: { host: string; port: number } | undefined;
}

export const NO_TOKEN =
  'Set DISCORD_TOKEN to the token from the Bot page of your application at https://discord.com/developers/applications.';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

const wholeNumber = (lowest: number, highest: number) => {
  const error = `must be a whole number from ${lowest} to ${highest}`;
  return z.coerce.number({ error }).int({ error }).min(lowest, { error }).max(highest, { error });
};

const webAddress = z.url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https URL' });
/** It must fit in /help. */
const hostPage = webAddress.max(300, { error: 'must be at most 300 characters' }).optional();

const variables = z.object({
  DISCORD_TOKEN: z.string().optional(),
  DATABASE_URL: z.string().optional(),
  DATA_DIR: z.string().optional(),
  BACKUPS: z.stringbool({ error: 'must be on or off' }).optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_DAYS: wholeNumber(1, 3650).default(7),
  BACKUP_MAX_MB: wholeNumber(1, 10_000_000).default(2048),
  DISCORD_API_URL: webAddress.optional(),
  PRIVACY_URL: hostPage,
  CONTACT_URL: hostPage,
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, { error: `must be one of ${LOG_LEVELS.join(', ')}` }))
    .optional(),
  SHARD_COUNT: wholeNumber(1, 65_535).optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\d+(\s*,\s*\d+)*$/, { error: 'must be numbers with commas between them, such as 0,1' })
    .transform((ids) => [...new Set(ids.split(',').map(Number))])
    .optional(),
  MONITOR_PORT: wholeNumber(1, 65_535).optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
});

/** Variables that are already set win over the .env file. */
export function loadEnvironment(): Environment {
  dotenv.config({ quiet: true });
  // discord.js and pg read the environment for themselves, and take a blank for a value.
  for (const [name, value] of Object.entries(process.env)) {
    if (!value?.trim()) Reflect.deleteProperty(process.env, name);
  }
  return parseEnvironment(process.env);
}

/** @throws StartupError, which names the variable and never quotes it. */
export function parseEnvironment(env: NodeJS.ProcessEnv): Environment {
  // A line such as `DISCORD_TOKEN=` means that it is not set.
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${path.join()} ${message}`);
    throw new StartupError(`${problems.join('; ')}.`);
  }

  const isOwnNpmScript = env.npm_package_json === manifestPath;
  const dataDir = resolve(
    data.DATA_DIR ?? (isOwnNpmScript ? 'data' : envPaths('tomekeeper', { suffix: '' }).data),
  );
  const databaseUrl = data.DATABASE_URL ?? `file:${join(dataDir, 'tomekeeper.db')}`;
  const isSqlite = /^file:./.test(databaseUrl);
  const chosenFolder = data.BACKUP_DIR && resolve(data.BACKUP_DIR);
  return {
    token: data.DISCORD_TOKEN,
    databaseUrl,
    dataDir,
    backups: {
      isOn: data.BACKUPS ?? isSqlite,
      chosenFolder,
      // Beside the file, which is a place that this user can write, and that no other bot prunes.
      folder: chosenFolder ?? join(isSqlite ? dirname(locate(databaseUrl).name) : dataDir, 'backups'),
      days: data.BACKUP_DAYS,
      mostBytes: data.BACKUP_MAX_MB * 2 ** 20,
    },
    apiUrl: data.DISCORD_API_URL?.replace(/\/+$/, ''),
    hostPages: { privacyUrl: data.PRIVACY_URL, contactUrl: data.CONTACT_URL },
    logLevel: data.LOG_LEVEL,
    shards: shardsFrom(data.SHARD_COUNT, data.SHARD_IDS),
    monitor: data.MONITOR_PORT ? { host: data.MONITOR_HOST, port: data.MONITOR_PORT } : undefined,
  };
}

function shardsFrom(count: number | undefined, ids: number[] | undefined): Shards | undefined {
  if (count === undefined) {
    if (ids) throw new StartupError('SHARD_IDS needs SHARD_COUNT, the total of shards in all processes.');
    return undefined;
  }
  if (ids?.some((id) => id >= count))
    throw new StartupError(`SHARD_IDS must each be from 0 to ${count - 1}.`);
  return { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}
