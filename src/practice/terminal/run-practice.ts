import { StandIn } from '../stand-in/index.js';
import { GAME_NIGHT } from './game-night.js';
import { readKeptTable, restoreChannels, writeKeptTable } from './kept-table.js';
import { PracticeTable } from './practice-table.js';
import { playPipe, playPrompt, playScript, type Input } from './read-lines.js';
import { Screen, type Output } from './screen.js';
import { seatEveryone } from './seats.js';
import { SkippingClock } from './skipping-clock.js';

export interface PracticeOptions {
  /** Starts the bot against the stand-in. */
  connect(discord: {
    token: string;
    apiUrl: string;
    clock: Pick<SkippingClock, 'now' | 'wakeAt'>;
  }): Promise<{ idle(): Promise<void>; stop(): Promise<void> }>;
  input: Input;
  output: Output;
  /** Plays a game night first, on a fresh server. After it, only a terminal is read. */
  tour: boolean;
  /** Where the files that the bot sends are saved. */
  filesDir: string;
  /** Where channels and skipped time are kept for the next run, if they are. */
  keptFile?: string;
  /** Reads a length of time as the bot does. Gives seconds, or NaN. */
  parseDuration: (text: string) => number;
}

const WELCOME = 'The table is yours. Type / and press Tab twice for the commands, or "help" for the rest.';

/** Runs the practice table until the input ends or the user quits. */
export async function runPractice(options: PracticeOptions): Promise<void> {
  const { input, output, tour, filesDir, keptFile, parseDuration } = options;
  const lastTime = readKeptTable(keptFile);
  const clock = new SkippingClock(lastTime.skippedMs);
  const discord = await StandIn.start({ now: clock.now });
  try {
    // The kept server is always there, or the bot would think it had been removed and in time erase it.
    const kept = seatEveryone(discord, 'kept');
    restoreChannels(discord, kept.server, lastTime);
    const keep = () => {
      if (keptFile !== undefined) writeKeptTable(keptFile, kept.server, clock.skippedMs);
    };
    const seating = tour ? seatEveryone(discord, 'fresh') : kept;
    const bot = await options.connect({ token: discord.token, apiUrl: discord.apiUrl, clock });
    try {
      const screen = new Screen(output);
      const table = new PracticeTable({
        ...seating,
        discord,
        screen,
        filesDir,
        clock,
        parseDuration,
        keep,
        idle: () => bot.idle(),
      });
      if (tour) await playScript(table, GAME_NIGHT.split('\n'));
      if (input.isTTY) {
        screen.narrate(WELCOME);
        await playPrompt(table, { input, output, screen, discord });
      } else if (!tour) {
        await playPipe(table, input);
      }
    } finally {
      await bot.stop();
    }
  } finally {
    await discord.close();
  }
}
