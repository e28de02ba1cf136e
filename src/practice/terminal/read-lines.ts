import { createInterface } from 'node:readline/promises';
import type { StandIn } from '../stand-in/index.js';
import { complete } from './completion.js';
import type { PracticeTable } from './practice-table.js';
import type { Output, Screen } from './screen.js';

export type Input = NodeJS.ReadableStream & { isTTY?: boolean };

export async function playScript(
  table: PracticeTable,
  lines: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  for await (const line of lines) {
    await table.playScripted(line);
    if (table.isOver) return;
  }
}

export async function playPipe(table: PracticeTable, input: Input): Promise<void> {
  const lines = createInterface({ input, crlfDelay: Infinity });
  try {
    await playScript(table, lines);
  } finally {
    lines.close();
  }
}

export async function playPrompt(
  table: PracticeTable,
  { input, output, screen, discord }: { input: Input; output: Output; screen: Screen; discord: StandIn },
): Promise<void> {
  const lines = createInterface({ input, output, completer: (line) => complete(discord, table.seat, line) });
  const ask = () => {
    screen.prompt = lines.terminal ? lines : undefined;
    lines.setPrompt(table.prompt);
    lines.prompt(true);
  };
  // Ctrl-C and Ctrl-D both close the interface.
  lines.on('close', () => {
    if (screen.prompt) output.write('\n');
    screen.prompt = undefined;
    table.quit();
  });
  try {
    ask();
    for await (const line of lines) {
      screen.prompt = undefined;
      await table.play(line);
      if (table.isOver) return;
      ask();
    }
  } finally {
    lines.close();
  }
}
