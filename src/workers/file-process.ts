import { fork, type ChildProcess } from 'node:child_process';
import { Mutex } from 'async-mutex';
import { Refusal } from '../rules/refusal.js';
import { BUILD } from './build.js';
import { valueOf, type Job } from './entry.js';
import { FILE_PROCESS } from './file-limits.js';
import type { Answer } from './file-process-entry.js';
import { serverTurns } from './turns.js';

// Files are read and written in a process of their own, one at a time. So all uploads share one limit
// on memory, a crash costs only the file that caused it, and the threads that draw stay free.

const IDLE_MS = 120_000;
/** A process that has grown past this is ended, which gives its memory back and the next job a full share. */
const KEPT_UP_TO_MB = 110;

const inTurn = serverTurns('files');
const oneAtATime = new Mutex();
let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;

function takeProcess(): ChildProcess {
  const { child, timer } = idle ?? {};
  clearTimeout(timer);
  idle = undefined;
  if (child?.connected && !child.killed) return child;
  const started = fork(new URL('src/workers/file-process-entry.js', BUILD), {
    execArgv: [`--max-old-space-size=${FILE_PROCESS.heapMb}`, '--max-semi-space-size=4'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A job's timer keeps the bot alive for as long as it needs to be.
  started.unref();
  started.channel?.unref();
  return started;
}

/** Undefined when the process crashed, or passed a limit. */
function ask(child: ChildProcess, job: Job): Promise<Answer | undefined> {
  const timer = setTimeout(() => child.kill('SIGKILL'), FILE_PROCESS.seconds * 1000);
  return new Promise<Answer | undefined>((resolve, reject) => {
    child.on('message', resolve).on('error', reject);
    child.on('exit', () => {
      resolve(undefined);
    });
    // Sending fails only when the process has ended, which `exit` reports.
    child.send(job, () => undefined);
  }).finally(() => {
    clearTimeout(timer);
    for (const event of ['message', 'error', 'exit']) child.removeAllListeners(event);
  });
}

async function run(job: Job): Promise<Answer | undefined> {
  const child = takeProcess();
  const answer = await ask(child, job);
  const end = (): boolean => child.kill('SIGKILL');
  if (answer && answer.memoryMb <= KEPT_UP_TO_MB) idle = { child, timer: setTimeout(end, IDLE_MS).unref() };
  else end();
  return answer;
}

/**
 * Wraps an exported function so that it runs in the file process, in its server's turn. Arguments and
 * the result are copied, so they must be plain data. A `Refusal` arrives as one.
 * @param path The module's path from the package's root, ending in `.js`.
 * @param command Offered when the file is too much for the process.
 */
export function inFileProcess<Task extends (...args: never[]) => unknown>(
  path: `src/${string}.js`,
  name: string,
  command: `/${string}`,
): (guildId: string, ...args: Parameters<Task>) => Promise<Awaited<ReturnType<Task>>> {
  const moduleUrl = new URL(path, BUILD).href;
  return async (guildId, ...args): Promise<Awaited<ReturnType<Task>>> => {
    const answer = await inTurn(guildId, () => oneAtATime.runExclusive(() => run({ moduleUrl, name, args })));
    if (!answer) {
      throw new Refusal(
        `That file is damaged, or needs more than the limit of ${FILE_PROCESS.memoryMb} MB of memory or ${FILE_PROCESS.seconds} seconds. Nothing was changed. Try a smaller one.`,
        command,
      );
    }
    if ('error' in answer.outcome) throw answer.outcome.error;
    return valueOf(answer.outcome) as Awaited<ReturnType<Task>>;
  };
}
