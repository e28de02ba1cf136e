import { z } from 'zod';
import { expireIdleWindows } from '../../rules/casting/window.js';
import { durationText, readDuration, SECONDS } from '../../rules/durations.js';
import { npcsAround, passStoryTime } from '../../rules/effects/story-time.js';
import type { Character } from '../../rules/model/character.js';
import { addToParty, removeFromParty } from '../../rules/scene/party-edits.js';
import { requireParty } from '../../rules/scene/party.js';
import type { ActionContext } from '../state/context.js';
import { actingCharacter, findCharacters, splitNames } from '../lookup/characters.js';
import { names, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';

const LONGEST_TIME = 365 * SECONDS.day;

/** A player may name only their own characters, and a GM anyone. */
function placesNamed(game: ActionContext, typed: string | undefined): Character[] {
  const named = typed === undefined ? [] : splitNames(game, typed);
  return named.length
    ? [...new Set(named.map((name) => actingCharacter(game, name)))]
    : [actingCharacter(game, typed)];
}

export const partyActions = {
  addToParty: defineAction({
    args: z.object({ character: names.optional() }),
    who: anyone,
    run(game, args) {
      const characters = placesNamed(game, args.character);
      for (const character of characters) addToParty(game, character);
      return title`The party gains ${characters}`;
    },
  }),

  removeFromParty: defineAction({
    args: z.object({ character: names.optional() }),
    who: anyone,
    run(game, args) {
      const characters = placesNamed(game, args.character);
      for (const character of characters) removeFromParty(game, character);
      expireIdleWindows(game);
      return title`The party loses ${characters}`;
    },
  }),

  passTime: defineAction({
    args: z.object({ amount: text(), character: names.optional() }),
    who: gmOnly('let time pass'),
    run(game, { amount, character }) {
      const seconds = readDuration(
        amount,
        [SECONDS.round, LONGEST_TIME],
        'amount',
        '/gm time amount:10 minutes',
      );
      const members = character === undefined ? requireParty(game) : findCharacters(game, character);
      passStoryTime(game, members, seconds, character === undefined ? npcsAround(game, members) : []);
      return title`Time passes: ${durationText(seconds)}`;
    },
  }),
};
