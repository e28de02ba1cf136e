import { z } from 'zod';
import { LONG_REST_HOURS, rest, restTogether } from '../../rules/mana/rest.js';
import { siphonAlly, siphonItem, siphonLeyline } from '../../rules/mana/siphon.js';
import { requireMaySacrifice, sacrifice } from '../../rules/mana/sacrifice.js';
import { spend } from '../../rules/mana/spending.js';
import { requireParty } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { counted, tidyLine } from '../../rules/text.js';
import { actingCharacter, findCharacter, requireGm } from '../lookup/characters.js';
import { findReservoir } from '../lookup/things.js';
import { acting, flag, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';
import { reveal } from '../../rules/secrecy.js';
import { findTarget } from '../lookup/targets.js';
import { title } from '../../rules/model/title.js';

export const manaActions = {
  rest: defineAction({
    args: z.object({
      ...acting,
      length: z.enum(['short', 'long']).optional(),
      hours: wholeNumber(RANGES.restHours).optional(),
      party: flag,
    }),
    who: anyone,
    run(game, args) {
      const hours = args.hours ?? (args.length === 'long' ? LONG_REST_HOURS : 1);
      if (args.length === 'long' && hours < LONG_REST_HOURS)
        throw new Refusal(`A long rest takes at least ${LONG_REST_HOURS} hours.`, '/rest length:long');
      if (!args.party) {
        const character = actingCharacter(game, args.as);
        rest(game, character, hours);
        return title`${character} rests for ${counted(hours, 'hour')}`;
      }
      requireGm(game, 'rest the whole party');
      restTogether(game, requireParty(game), hours);
      return title`The party rests for ${counted(hours, 'hour')}`;
    },
  }),

  spend: defineAction({
    args: z.object({ ...acting, amount: wholeNumber(RANGES.mpSpent), reason: text().optional() }),
    who: anyone,
    run(game, { as, amount, reason = '' }) {
      game.requireOn('mana');
      const character = actingCharacter(game, as);
      spend(game, character, amount, tidyLine(reason) || null);
      return title`${character} spends ${amount} MP`;
    },
  }),

  sacrifice: defineAction({
    args: z.object({ ...acting, victim: text().optional() }),
    who: anyone,
    run(game, { as, victim = '' }) {
      game.requireOn('mana');
      const character = actingCharacter(game, as);
      requireMaySacrifice(game, character);
      const named = tidyLine(victim);
      const slain = named ? findTarget(game, character, named, 'Something else') : undefined;
      if (slain && slain.hidden !== character.hidden)
        for (const each of [character, slain]) reveal(game, each);
      sacrifice(game, character, slain ?? (named || null));
      return title`${character} makes a sacrifice`;
    },
  }),

  siphonAlly: defineAction({
    args: z.object({ ...acting, ally: text() }),
    who: anyone,
    run(game, args) {
      game.requireOn('mana');
      const taker = actingCharacter(game, args.as);
      const ally = findCharacter(game, args.ally);
      if (taker.hidden !== ally.hidden) for (const each of [taker, ally]) reveal(game, each);
      siphonAlly(game, taker, ally);
      return title`${taker} siphons ${ally}`;
    },
  }),

  siphonItem: defineAction({
    args: z.object({ ...acting, item: text() }),
    who: anyone,
    run(game, args) {
      game.requireOn('mana');
      const taker = actingCharacter(game, args.as);
      const item = findReservoir(game, taker, args.item);
      siphonItem(game, taker, item);
      return title`${taker} siphons ${item.name}`;
    },
  }),

  siphonLeyline: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      game.requireOn('mana');
      const taker = actingCharacter(game, as);
      siphonLeyline(game, taker);
      return title`${taker} siphons the leyline`;
    },
  }),
};
