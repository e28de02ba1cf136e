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
import { suggestById } from '../src/discord/suggestions.js';
import { SECRETS } from '../src/rules/model/events/dice.js';
import { RESTS } from '../src/rules/model/own-number.js';
import { party } from '../src/rules/scene/party.js';
import { numberInFull } from '../src/rules/characters/own-numbers.js';
import { numberNamed } from '../src/rules/sheet/variables.js';
import { nameKey, signed } from '../src/rules/text.js';
import { RANGES } from '../src/service/actions/args.js';
import { defaultActor } from '../src/service/lookup/characters.js';
import { numbersOn } from '../src/service/lookup/numbers.js';
import { actingCharacterFor, as, suggestExamples } from './options.js';

// Checks, and the numbers that a table adds to sheets for them.

const suggestNumbers: Suggest = (typing) => {
  const { game, given } = typing;
  // The stat comes first, so a GM may have yet to say that it is for the party.
  const character = given.as ? actingCharacterFor(typing) : defaultActor(game);
  const sheets = [...(character ? [character] : []), ...(game.isGm ? party(game) : [])];
  return suggestById(typing.text, numbersOn(game, sheets), ({ id }) =>
    character ? signed(numberNamed(character, id, game.settings)) : '',
  );
};

export const bonus = text('For this roll: +2, -1d4, advantage or disadvantage', {
  suggest: suggestExamples('advantage', 'disadvantage', '+2', '-2', '+1d4', '-1d4'),
  longest: 50,
});

export const check = command({
  name: 'check',
  description: 'Roll the check die plus a number on the sheet',
  options: {
    stat: required(text('Which number, such as Lore', { suggest: suggestNumbers })),
    difficulty: integer('The total to reach', ...RANGES.difficulty),
    party: flag('Ask the whole party, in one message (GM)'),
    secret: choice('Self: shown only to you, and to a GM in /log. Blind: only a GM can see it', SECRETS),
    as,
    bonus,
  },
  run: (context, options) => context.act('check', options),
});

export const checkControls = {
  check: (context, { checkId }) => context.act('answerCheck', { checkId }),
  'check-roll': (context, { checkId }) => context.act('answerCheck', { checkId }),
} satisfies Controls;

/** What was typed stays on top, as it may be a new name. */
const suggestOwnNumbers: Suggest = (typing) => {
  const typed = typing.text.trim();
  const numbers = actingCharacterFor(typing).numbers.map((number) => ({ ...number, id: number.name }));
  const known = suggestById(typed, numbers, numberInFull);
  const isNew = typed && !numbers.some(({ name }) => nameKey(name) === nameKey(typed));
  return isNew ? [{ name: typed, value: typed }, ...known] : known;
};

export const statCommand = command({
  name: 'stat',
  description: 'Add or change a number of the table’s own, such as Athletics, gold or rages',
  options: {
    name: required(text('What it is called', { suggest: suggestOwnNumbers })),
    value: required(text('4 sets it, +5 or -5 changes it, =-1 sets it below 0, and “none” removes it')),
    maximum: integer('Makes it a counter from 0 to this; 0 for no maximum', ...RANGES.maximum),
    refills: choice('The rest that refills it', [...RESTS, 'never']),
    as,
  },
  run: (context, options) => context.act('setNumber', options),
});
