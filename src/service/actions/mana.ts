import { LONG_REST_HOURS, rest, restTogether } from '../../rules/mana/rest.js';
import { siphonAlly, siphonItem, siphonLeyline } from '../../rules/mana/siphon.js';
import { sacrifice, spend } from '../../rules/mana/spending.js';
import { party } from '../../rules/party.js';
import { Refusal } from '../../rules/refusal.js';
import { counted, tidyLine } from '../../rules/text.js';
import { actingCharacter, findCharacter, requireGm } from '../lookup/characters.js';
import { findReservoir } from '../lookup/things.js';
import type { ActionContext } from '../context.js';
import type { Acting } from './characters.js';

export const manaActions = {
  rest(
    game: ActionContext,
    args: Acting & { length?: 'short' | 'long'; hours?: number; party?: boolean },
  ): string {
    const hours = args.hours ?? (args.length === 'long' ? LONG_REST_HOURS : 1);
    if (args.length === 'long' && hours < LONG_REST_HOURS)
      throw new Refusal(`A long rest takes at least ${LONG_REST_HOURS} hours.`, '/rest length:long');
    if (!args.party) {
      const character = actingCharacter(game, args.as);
      rest(game, character, hours);
      return `${character.name} rests for ${counted(hours, 'hour')}`;
    }
    requireGm(game, 'rest the whole party');
    const members = party(game);
    if (!members.length)
      throw new Refusal(
        'No player has used the bot in this channel in the last 12 hours, so there is no party to rest.',
        '/rest as:',
      );
    restTogether(game, members, hours);
    return `The party rests for ${counted(hours, 'hour')}`;
  },

  spend(
    game: ActionContext,
    { as, amount, reason = '' }: Acting & { amount: number; reason?: string },
  ): string {
    game.requireOn('mana');
    const character = actingCharacter(game, as);
    spend(game, character, amount, tidyLine(reason) || null);
    return `${character.name} spends ${amount} MP`;
  },

  sacrifice(game: ActionContext, { as, victim = '' }: Acting & { victim?: string }): string {
    game.requireOn('mana');
    const character = actingCharacter(game, as);
    sacrifice(game, character, tidyLine(victim) || null);
    return `${character.name} makes a sacrifice`;
  },

  siphonAlly(game: ActionContext, args: Acting & { ally: string }): string {
    game.requireOn('mana');
    const taker = actingCharacter(game, args.as);
    const ally = findCharacter(game, args.ally);
    siphonAlly(game, taker, ally);
    return `${taker.name} siphons ${ally.name}`;
  },

  siphonItem(game: ActionContext, args: Acting & { item: string }): string {
    game.requireOn('mana');
    const taker = actingCharacter(game, args.as);
    const item = findReservoir(game, taker, args.item);
    siphonItem(game, taker, item);
    return `${taker.name} siphons ${item.name}`;
  },

  siphonLeyline(game: ActionContext, { as }: Acting): string {
    game.requireOn('mana');
    const taker = actingCharacter(game, as);
    siphonLeyline(game, taker);
    return `${taker.name} siphons the leyline`;
  },
};
