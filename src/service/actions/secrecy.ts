import { z } from 'zod';
import { isNpc } from '../../rules/model/character.js';
import { Refusal } from '../../rules/refusal.js';
import { hide, introduce } from '../../rules/secrecy.js';
import { findCharacters } from '../lookup/characters.js';
import { names } from './args.js';
import { defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';
import { allOf } from '../../rules/text.js';

export const secrecyActions = {
  hideNpcs: defineAction({
    args: z.object({ character: names }),
    who: gmOnly('hide an NPC'),
    run(game, { character }) {
      const named = findCharacters(game, character);
      const open = named.filter(({ hidden, fogged }) => !hidden || fogged);
      if (!open.length)
        throw new Refusal(
          `The players already cannot see ${allOf(named.map(({ name }) => name))}.`,
          '/gm reveal',
        );
      for (const npc of open) hide(game, npc);
      return title`Hidden: ${open}`;
    },
  }),

  revealNpcs: defineAction({
    args: z.object({ character: names }),
    who: gmOnly('reveal an NPC'),
    run(game, { character }) {
      const named = findCharacters(game, character);
      const unknown = named.filter((each) => isNpc(each) && (each.hidden || !each.introduced));
      if (!unknown.length)
        throw new Refusal(`The players can already see ${allOf(named.map(({ name }) => name))}.`, '/gm hide');
      for (const npc of unknown) introduce(game, npc);
      return title`Revealed: ${unknown}`;
    },
  }),
};
