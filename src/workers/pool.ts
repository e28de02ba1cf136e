import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { BUILD } from './build.js';
import { valueOf, type Job, type Outcome } from './entry.js';
import { serverTurns } from './turns.js';

// Threads for the short jobs that play waits on: maps and odds. Files have a process of their own.

/** Two at least, so that one long job leaves a thread for everyone else. */
const THREADS = Math.max(2, Math.min(4, availableParallelism() - 1));
const IDLE_MS = 10 * 60_000;
const HEAP_MB = 512;
/** Only catches a job that would never end. */
const LONGEST_JOB_MS = 120_000;

let pool: Promise<Piscina<Job, Outcome>> | undefined;
const inTurn = serverTurns('drawing');

/** Threads start when first needed, and idle ones do not keep the process alive. */
async function startPool(): Promise<Piscina<Job, Outcome>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('src/workers/entry.js', BUILD).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    // Native memory is freed by a thread's event loop, which waiting on atomics would stop.
    atomics: 'disabled',
    execArgv: [],
  });
}

const run = async (job: Job): Promise<Outcome> =>
  (await (pool ??= startPool())).run(job, { signal: AbortSignal.timeout(LONGEST_JOB_MS) });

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
  return async (guildId, ...args): Promise<Awaited<ReturnType<Task>>> =>
    valueOf(await inTurn(guildId, () => run({ moduleUrl, name, args }))) as Awaited<ReturnType<Task>>;
}
