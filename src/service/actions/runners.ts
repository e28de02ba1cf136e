import { z } from 'zod';
import { assignRunner } from '../../rules/characters/runners.js';
import { isLent, isNpc, isPlayedBy, type Character } from '../../rules/model/character.js';
import { title, type Title } from '../../rules/model/title.js';
import { possibleBorrowers } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { findCharacter, findCharacters, requireGm } from '../lookup/characters.js';
import type { ActionContext } from '../state/context.js';
import { id, names } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';

function assign(game: ActionContext, characters: Character[], player: string | null): Title {
  for (const character of characters) assignRunner(game, character, player);
  if (characters.every(isNpc)) return title`${player ? 'A player' : 'The GM'} runs ${characters}`;
  return characters.some(isLent)
    ? title`A player stands in for ${characters}`
    : title`The loan of ${characters} ends`;
}

/** Who plays a character in place of the GM or its owner. */
export const runnerActions = {
  /** Without a `player` it takes them back, which either side of a loan may do too. */
  assignNpcs: defineAction({
    args: z.object({ character: names, player: id.optional() }),
    who: anyone,
    run(game, { character, player = null }) {
      if (player !== null) requireGm(game, 'hand a character to a player');
      const characters = findCharacters(game, character);
      if (!characters.every((each) => !isNpc(each) && isPlayedBy(each, game.userId)))
        requireGm(game, 'take back a character that is someone else’s');
      return assign(game, characters, player);
    },
  }),

  lend: defineAction({
    args: z.object({ characterId: id }),
    who: gmOnly('lend a character'),
    run(game, { characterId }) {
      const character = findCharacter(game, characterId);
      const options = possibleBorrowers(game, character).map(({ userId, name }) => ({
        value: userId,
        label: `${name}’s player`,
      }));
      if (!options.length) {
        const lent = isLent(character) ? `${character.name} is already lent. ` : '';
        throw new Refusal(`${lent}The party has no other player.`, '/gm assign');
      }
      const [player] = game.ask({
        key: `lend:${character.id}`,
        title: `Who plays ${character.name} for now?`,
        lines: [`${character.name}’s own player is told, and can take them back at any time.`],
        options,
        menu: options.length > 1 ? 1 : undefined,
        decline: 'Cancel',
      });
      return assign(game, [character], player);
    },
  }),
};
