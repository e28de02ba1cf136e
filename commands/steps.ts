import { optionsGiven, readLine } from '../src/discord/command-line.js';
import type { Command, Controls } from '../src/discord/command.js';
import { Refusal } from '../src/rules/refusal.js';

/** A step's button runs its command as whoever presses it, with every check that typing it would meet. */
export const stepControls = (commands: readonly Command[]) =>
  ({
    async run(context, { line }) {
      const read = readLine(commands, line);
      const given = read && optionsGiven(read);
      if (!read || !given) throw new Refusal('That control does nothing here.', '/help');
      const reply = await read.runnable.run(context, given);
      // A look is for whoever pressed, even where typing it shows the table.
      return 'kind' in reply ? reply : { ...reply, private: true };
    },
  }) satisfies Controls;
