import { command, integer, text, type Suggest } from '../src/discord/command.js';
import { GOLD } from '../src/rules/items/stacks.js';
import { isNpc } from '../src/rules/model/character.js';
import { OWN_NUMBER } from '../src/rules/model/own-number.js';
import { party } from '../src/rules/scene/party.js';
import { severalCharacters, suggestExamples } from './options.js';

const suggestAwards: Suggest = (typing) => {
  const { game } = typing;
  const numbers = party(game).flatMap((member) => (isNpc(member) ? [] : member.numbers));
  const levels = game.on('dabbling') ? ['level', 'mage level'] : ['level'];
  return suggestExamples('XP', ...levels, GOLD, ...numbers.map(({ name }) => name))(typing);
};

export const award = command({
  name: 'award',
  description: 'Give the whole party XP, a level, gold or any other number',
  options: {
    amount: integer('How much each gets; a level needs none', ...OWN_NUMBER),
    what: text('XP by default; or level, gold pieces, or any number on a sheet', { suggest: suggestAwards }),
    character: severalCharacters('For whom, in place of the party'),
  },
  run: (context, options) => context.act('award', options),
});
