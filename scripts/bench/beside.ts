import type { Bot } from './bot.js';
import { inMs, type Row } from './report.js';
import { interleaved } from './sampling.js';

export type Jobs = Record<string, () => Promise<unknown>>;

/** The stand-in must remember a long job's interaction for all the rolls beside it. */
export const KEPT_BESIDE_JOBS = 30_000;

/** The first server rolls dice without a pause while each job runs once, in order. */
export async function rollBeside(
  bot: Bot,
  jobs: Jobs,
  { warmUp, samples }: { warmUp: number; samples: number },
): Promise<Row[]> {
  const roll = (): Promise<number> => bot.roll(bot.table(0));
  await interleaved(warmUp, { roll });
  const idle = await interleaved(samples, { roll });
  const rows: Row[] = [];
  for (const [name, job] of Object.entries(jobs)) {
    const state = { isRunning: true, slowest: 0 };
    const rolling = async (): Promise<void> => {
      while (state.isRunning) state.slowest = Math.max(state.slowest, await roll());
    };
    await Promise.all([rolling(), job().finally(() => (state.isRunning = false))]);
    rows.push(inMs(`Slowest \`/roll\` during ${name}`, state.slowest, 'idle median', idle.roll, 15));
  }
  return rows;
}
