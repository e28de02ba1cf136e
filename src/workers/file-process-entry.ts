import runJob, { type Job, type Outcome } from './entry.js';
import { FILE_PROCESS } from './file-limits.js';

// What the file process runs.

export interface Answer {
  outcome: Outcome | { error: unknown };
  memoryMb: number;
}

const WATCH_MS = 10;

const memoryMb = (): number => process.memoryUsage.rss() / 2 ** 20;
/** An ordinary exit would wait for a decoder's thread. */
const stop = (): boolean => process.kill(process.pid, 'SIGKILL');

async function answer(job: Job): Promise<void> {
  // The limit on the heap does not count what a picture's decoder takes.
  const watch = setInterval(() => memoryMb() > FILE_PROCESS.memoryMb && stop(), WATCH_MS);
  const outcome = await runJob(job).catch((error: unknown) => ({ error }));
  clearInterval(watch);
  process.send?.({ outcome, memoryMb: memoryMb() } satisfies Answer);
}

process.on('message', (job: Job) => void answer(job));
process.on('disconnect', stop);
