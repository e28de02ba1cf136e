import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { startBot, type RunningBot } from '../main.js';
import { runPractice } from '../practice/index.js';
import { parseDuration } from '../rules/durations.js';
import type { Environment } from './environment.js';
import { stopSignal } from './stop-signal.js';

/** Runs the practice table on a database of its own, whatever DATABASE_URL says. */
export async function practice(
  { tour, keep }: { tour: boolean; keep: boolean },
  { dataDir }: Environment,
  logger: Logger,
): Promise<void> {
  const practiceDir = join(dataDir, 'practice');
  const databaseUrl = `file:${join(keep ? practiceDir : temporaryFolder(), 'practice.db')}`;
  const quiet = logger.child({}, { level: 'error' });

  let bot: RunningBot | undefined;
  await Promise.race([
    runPractice({
      connect: async ({ token, apiUrl, clock }) =>
        (bot = await startBot({ token, apiUrl, clock, databaseUrl, logger: quiet })),
      input: process.stdin,
      output: process.stdout,
      tour,
      filesDir: join(practiceDir, 'files'),
      keptFile: keep ? join(practiceDir, 'table.json') : undefined,
      parseDuration,
    }),
    stopSignal().then(() => bot?.stop()),
  ]);
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tomekeeper-practice-'));
  process.on('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}
