import { StandIn } from '../stand-in/index.js';
import { GAME_NIGHT } from './game-night.js';
import { PracticeTable } from './practice-table.js';
import { playPipe, playPrompt, playScript, type Input } from './read-lines.js';
import { Screen, type Output } from './screen.js';
import { seatEveryone } from './seats.js';

export interface PracticeOptions {
  /** Starts the bot against the stand-in. */
  connect(discord: {
    token: string;
    apiUrl: string;
  }): Promise<{ idle(): Promise<void>; stop(): Promise<void> }>;
  input: Input;
  output: Output;
  /** Plays a game night first, on a fresh server. After it, only a terminal is read. */
  tour: boolean;
  /** Where the files that the bot sends are saved. */
  filesDir: string;
}

const WELCOME = 'The table is yours. Type / and press Tab twice for the commands, or "help" for the rest.';

/** Runs the practice table until the input ends or the user quits. */
export async function runPractice(options: PracticeOptions): Promise<void> {
  const { input, output, tour, filesDir } = options;
  const discord = await StandIn.start();
  try {
    // The kept server is always there, or the bot would think it had been removed and in time erase it.
    const kept = seatEveryone(discord, 'kept');
    const seating = tour ? seatEveryone(discord, 'fresh') : kept;
    const bot = await options.connect({ token: discord.token, apiUrl: discord.apiUrl });
    try {
      const screen = new Screen(output);
      const table = new PracticeTable({ ...seating, discord, screen, filesDir, idle: () => bot.idle() });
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
