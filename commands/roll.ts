import {
  choice,
  command,
  flag,
  integer,
  required,
  text,
  type Controls,
  type Suggest,
} from '../src/discord/command.js';
import { narrate } from '../src/discord/views/narration/index.js';
import { COLOURS } from '../src/discord/views/style.js';
import { Refusal } from '../src/rules/refusal.js';
import { findAction } from '../src/service/history/log.js';
import { requireOwnButton } from '../src/service/history/numbered-buttons.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { as } from './options.js';
import { suggestById } from '../src/discord/suggestions.js';
import { savedRoll, savedRolls } from '../src/rules/saved-rolls.js';
import { LIMITS } from '../src/rules/limits.js';
import { SECRETS } from '../src/rules/model/events/dice.js';
import { RANGES } from '../src/service/actions/args.js';
import { digestOf } from '../src/discord/views/saved-roll-button.js';

/** What was typed stays on top, or Enter would swap dice for a saved roll. */
const suggestSaved: Suggest = ({ game, text: typed }) => {
  const rolls = savedRolls(game).map((saved) => ({ ...saved, id: saved.name }));
  const saved = suggestById(typed, rolls, ({ dice, times }) => (times > 1 ? `${dice} × ${times}` : dice));
  return saved.length && typed.trim() && !savedRoll(game, typed) && /\d/.test(typed)
    ? [{ name: typed, value: typed }, ...saved]
    : saved;
};

export const roll = command({
  name: 'roll',
  description: 'Roll dice',
  options: {
    dice: required(
      text('Such as 1d20+6 dex save, 4d6kh3, 1d20+Lore, or a saved roll', {
        longest: 300,
        suggest: suggestSaved,
      }),
    ),
    secret: choice('Self: shown only to you, and to a GM in /log. Blind: only a GM can see it', SECRETS),
    as,
    times: integer('How many times to roll it', ...RANGES.repeats),
    saveAs: text('A name to keep it under', { longest: LIMITS.nameLength }),
    forget: flag('Delete that saved roll, and roll nothing'),
  },
  run: (context, { forget, ...options }) =>
    forget ? context.act('forgetRoll', { name: options.dice }) : context.act('roll', options),
});

export const rollControls = {
  async 'roll-saved'(context, { digest }) {
    const saved = await context.read((game) =>
      savedRolls(game).find(({ name }) => digestOf(name) === digest),
    );
    if (!saved) throw new Refusal('You have no saved roll of that name.', '/roll save-as:');
    return context.act('roll', { dice: saved.name });
  },

  reveal: (context, button) =>
    context.read(async (game, reader) => {
      requireGm(game, 'open a blind roll');
      await requireOwnButton(game, reader, button);
      const action = await findAction(reader, game, button.action);
      const rolls = action?.events.filter((event) => event.type === 'roll' || event.type === 'check') ?? [];
      if (!rolls.length)
        throw new Refusal('That roll has yet to be made, or is no longer in the history.', '/log');
      const [roller, another] = new Set(rolls.map(({ who }) => who?.name));
      return {
        title: roller && !another ? `${roller}’s blind roll` : 'A blind roll',
        colour: COLOURS.plain,
        lines: narrate(rolls, game),
        private: true,
      };
    }),
} satisfies Controls;
