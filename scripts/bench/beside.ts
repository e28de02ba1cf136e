import { setTimeout as sleep } from 'node:timers/promises';
import { squareName } from '../../src/rules/model/grid.js';
import type { Bot } from './bot.js';
import { count, inMs, type Row } from './report.js';
import { interleaved } from './sampling.js';
import { MONSTER } from './tables.js';

export type Jobs = Record<string, () => Promise<unknown>>;

/** The stand-in must remember a long job's interaction for all the rolls beside it. */
export const KEPT_BESIDE_JOBS = 30_000;

/** As multiples of the idle process's median. */
const TARGETS = { roll: 50, redraw: 3 };
/** A job that passes either has its bot killed, so that a fault cannot take the machine with it. */
const CAP = { megabytes: 1500, seconds: 600 };
const MEMORY_CHECK_MS = 100;
/** People take a moment, and drawing without a pause would take a core for itself. */
const BETWEEN_MOVES_MS = 250;
const USUAL_REDRAWS = 9;

type Probe = () => Promise<number>;

/** Starts a fight. Gives a probe that moves the monster to a square where it has not stood, so no picture repeats. */
export async function fightIn(bot: Bot, server: number): Promise<Probe> {
  const table = bot.table(server);
  const { gm, mage } = table;
  await bot.command(gm, 'encounter start', {}, /./);
  await bot.command(gm, 'encounter join', { as: `${mage.member.name}, ${MONSTER}` }, /./);
  await bot.command(gm, 'encounter move', { square: 'Z26', as: mage.member.name }, /Z26/);
  let moves = 0;
  return async () => {
    moves++;
    // The mage's corner and the monster's stay the same, and so does the picture's size.
    const square = squareName({ column: moves % 25, row: 9 + (Math.floor(moves / 25) % 16) });
    const ms = await bot.redraw(table, square);
    await sleep(BETWEEN_MOVES_MS);
    return ms;
  };
}

export interface Watched {
  ms: number;
  /** The highest that each probe gave, and the bot's resident megabytes. */
  worst: { roll: number; redraw: number; megabytes: number };
}

/** Runs the probes over and over for as long as the job takes. @throws past the cap */
export async function watch(
  bot: Bot,
  name: string,
  job: () => Promise<unknown>,
  redraw?: Probe,
): Promise<Watched> {
  const started = performance.now();
  const watched = { ms: 0, worst: { roll: 0, redraw: 0, megabytes: 0 } };
  const repeat = async (figure: keyof Watched['worst'], probe: Probe): Promise<void> => {
    do watched.worst[figure] = Math.max(watched.worst[figure], await probe());
    while (!watched.ms);
  };
  const memory = async (): Promise<number> => {
    const megabytes = await bot.residentMegabytes();
    const seconds = (performance.now() - started) / 1000;
    if (megabytes > CAP.megabytes || seconds > CAP.seconds) {
      bot.kill();
      throw new Error(
        `The bot was stopped at ${count(megabytes)} MB and ${count(seconds)} s, during ${name}.`,
      );
    }
    await sleep(MEMORY_CHECK_MS);
    return megabytes;
  };
  await Promise.all([
    job().finally(() => (watched.ms = performance.now() - started)),
    repeat('roll', () => bot.roll(bot.table(0))),
    repeat('megabytes', memory),
    redraw && repeat('redraw', redraw),
  ]);
  return watched;
}

/** Measures the idle process. Gives what turns a job's waits into rows. */
export async function rowsAgainstIdle(
  bot: Bot,
  { warmUp, samples }: { warmUp: number; samples: number },
  redraw?: Probe,
): Promise<(name: string, watched: Watched) => Row[]> {
  const roll = (): Promise<number> => bot.roll(bot.table(0));
  await bot.residentMegabytes();
  await interleaved(warmUp, { roll });
  const idle = await interleaved(samples, { roll });
  const usual = redraw && (await interleaved(USUAL_REDRAWS, { redraw })).redraw;
  return (name, { worst }) => [
    inMs(`Slowest \`/roll\` during ${name}`, worst.roll, 'idle median', idle.roll, TARGETS.roll),
    ...(usual
      ? [inMs('Slowest tracker meanwhile', worst.redraw, 'usual redraw', usual, TARGETS.redraw)]
      : []),
  ];
}

/** The first server rolls dice without a pause while each job runs once, in order. */
export async function rollBeside(
  bot: Bot,
  jobs: Jobs,
  plan: { warmUp: number; samples: number },
  redraw?: Probe,
): Promise<Row[]> {
  const rowsFor = await rowsAgainstIdle(bot, plan, redraw);
  const rows: Row[] = [];
  for (const [name, job] of Object.entries(jobs))
    rows.push(...rowsFor(name, await watch(bot, name, job, redraw)));
  return rows;
}
