import { command, required, text, type Controls, type Family } from '../src/discord/command.js';
import { partyCard } from '../src/discord/views/party.js';
import { party as members } from '../src/rules/scene/party.js';
import { controls } from '../src/service/lookup/characters.js';
import { suggestCharacters, suggestSeveral } from './options.js';
import { redrawAfter } from './panels.js';

/** Suggests those whom the caller may move, from inside the party or outside it. */
const character = (inside: boolean): ReturnType<typeof text> =>
  text('Who, separated by commas; your active character by default', {
    longest: 1000,
    suggest: (typing) => {
      const ids = new Set(members(typing.game).map(({ id }) => id));
      return suggestSeveral(
        suggestCharacters((game, one) => controls(game, one) && ids.has(one.id) === inside),
      )(typing);
    },
  });

export const party = {
  name: 'party',
  description: 'Who travels, rests and fights together',
  subcommands: [
    command({
      name: 'show',
      description: 'List the party',
      run: (context) => context.read(partyCard),
    }),
    command({
      name: 'move',
      description: 'Move the whole party to a square on the map, between fights',
      options: { square: required(text('A column and a row, such as C7', { longest: 10 })) },
      run: (context, options) => context.act('moveParty', options),
    }),
    command({
      name: 'add',
      description: 'Put your character in the party, or as a GM anyone',
      options: { character: character(false) },
      run: (context, options) => context.act('addToParty', options),
    }),
    command({
      name: 'remove',
      description: 'Take your character out of the party, or as a GM anyone',
      options: { character: character(true) },
      run: (context, options) => context.act('removeFromParty', options),
    }),
  ],
} satisfies Family;

export const partyControls = {
  async 'party-edit'(context, { change, characterId: character = context.picked[0] ?? '' }) {
    const outcome = await context.act(change === 'add' ? 'addToParty' : 'removeFromParty', { character });
    return redrawAfter(outcome, partyCard);
  },
} satisfies Controls;
