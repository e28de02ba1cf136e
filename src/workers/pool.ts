import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Mutex } from 'async-mutex';
import { Piscina } from 'piscina';
import { Refusal } from '../rules/refusal.js';
import type { Job, Outcome } from './entry.js';

/** Two at least, so that one long job leaves a thread for everyone else. */
const THREADS = Math.max(2, Math.min(4, availableParallelism() - 1));
const IDLE_MS = 10 * 60_000;
const HEAP_MB = 512;
/** Only catches a job that would never end. */
const LONGEST_JOB_MS = 120_000;

/** A worker cannot load TypeScript, so it runs the build, also under tests and scripts. */
const BUILD = new URL('dist/', pathToFileURL(createRequire(import.meta.url).resolve('#package.json')));

let pool: Piscina<Job, Outcome> | undefined;

/** Threads start when first needed, and idle ones do not keep the process alive. */
const startPool = (): Piscina<Job, Outcome> =>
  new Piscina({
    filename: new URL('src/workers/entry.js', BUILD).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    // Native memory is freed by a thread's event loop, which waiting on atomics would stop.
    atomics: 'disabled',
    execArgv: [],
  });

/** A server has one job in the pool's queue at most, so servers take turns however much each asks for. */
const lines = new Map<string, Mutex>();

async function run(guildId: string, job: Job): Promise<Outcome> {
  const line = lines.get(guildId) ?? new Mutex();
  lines.set(guildId, line);
  try {
    return await line.runExclusive(() =>
      (pool ??= startPool()).run(job, { signal: AbortSignal.timeout(LONGEST_JOB_MS) }),
    );
  } finally {
    if (!line.isLocked() && lines.get(guildId) === line) lines.delete(guildId);
  }
}

/**
 * Wraps an exported function so that it runs off the main thread, in its server's turn. Arguments and
 * the result are copied, so they must be plain data. A `Refusal` arrives as one.
 * @param path The module's path from the package's root, ending in `.js`.
 */
export function inWorker<Task extends (...args: never[]) => unknown>(
  path: `src/${string}.js`,
  name: string,
): (guildId: string, ...args: Parameters<Task>) => Promise<Awaited<ReturnType<Task>>> {
  const moduleUrl = new URL(path, BUILD).href;
  return async (guildId, ...args): Promise<Awaited<ReturnType<Task>>> => {
    const outcome = await run(guildId, { moduleUrl, name, args });
    if ('refused' in outcome) throw new Refusal(outcome.refused, ...outcome.next);
    return outcome.value as Awaited<ReturnType<Task>>;
  };
}
