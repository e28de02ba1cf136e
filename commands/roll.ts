import { choice, command, required, text, type Controls } from '../src/discord/command.js';
import { narrate } from '../src/discord/views/narration/index.js';
import { COLOURS } from '../src/discord/views/style.js';
import { Refusal } from '../src/rules/refusal.js';
import { findAction } from '../src/service/history/log.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { as } from './options.js';

export const roll = command({
  name: 'roll',
  description: 'Roll dice',
  options: {
    dice: required(text('Such as 1d20+6 dex save, 4d6kh3 or 2d8+P', { longest: 300 })),
    secret: choice('Self: shown only to you, and to a GM in /log. Blind: only a GM can see it', [
      'self',
      'blind',
    ]),
    as,
  },
  run: (context, options) => context.act('roll', options),
});

export const rollControls = {
  reveal: (context, [number]) =>
    context.read(async (game, reader) => {
      requireGm(game, 'open a blind roll');
      const action = await findAction(reader, game, Number(/^\d{1,9}$/.exec(number ?? '')?.[0] ?? 0));
      const rolls = action?.events.filter((event) => event.type === 'roll') ?? [];
      if (!rolls.length) throw new Refusal('That roll is no longer in the history.', '/log');
      const roller = rolls[0]?.who?.name;
      return {
        title: roller ? `${roller}’s blind roll` : 'A blind roll',
        colour: COLOURS.plain,
        lines: narrate(rolls, game),
        private: true,
      };
    }),
} satisfies Controls;
