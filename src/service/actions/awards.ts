import { z } from 'zod';
import { goldText } from '../../rules/items/gold.js';
import { GOLD, thingKey } from '../../rules/items/stacks.js';
import { isNpc } from '../../rules/model/character.js';
import { OWN_NUMBER } from '../../rules/model/own-number.js';
import { isStat, statName } from '../../rules/model/stats.js';
import { title } from '../../rules/model/title.js';
import { requireLivingPlayers, requireParty } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { awardGold, awardLevel, awardNumber } from '../../rules/characters/awards.js';
import { ownNumber } from '../../rules/characters/own-numbers.js';
import { readName } from '../../rules/text.js';
import { asKey } from '../../rules/typed-values.js';
import { findCharacters } from '../lookup/characters.js';
import { names, text, wholeNumber } from './args.js';
import { defineAction, gmOnly } from './define.js';

const COMMAND = '/gm award';

export const awardActions = {
  award: defineAction({
    args: z.object({
      what: text().optional(),
      amount: wholeNumber(OWN_NUMBER).optional(),
      character: names.optional(),
    }),
    who: gmOnly('give awards'),
    run(game, { what = 'XP', amount, character }) {
      const members =
        character === undefined ? requireLivingPlayers(requireParty(game)) : findCharacters(game, character);
      game.isPrivate = members.every(isNpc);
      const key = asKey(what);
      if (key === 'level' || key === 'mage-level') {
        if ((amount ?? 1) !== 1)
          throw new Refusal(
            'Levels are given one at a time, as each may bring spells to choose from.',
            `${COMMAND} what:${key}`,
          );
        return title`A level for ${awardLevel(game, members, { mage: key === 'mage-level' })}`;
      }
      if (!amount) throw new Refusal(`How much ${what} does each get?`, `${COMMAND} amount:`);
      const kept = members.flatMap((member) => ownNumber(member, what)?.name ?? []).at(0);
      if (kept === undefined && thingKey(what) === GOLD) {
        awardGold(game, members, amount);
        return title`${goldText(amount)} for ${members}`;
      }
      const number = isStat(key) ? key : (kept ?? (key === 'xp' ? 'XP' : readName(what, COMMAND)));
      awardNumber(game, members, number, amount);
      return title`${amount} ${statName(number)} for ${members}`;
    },
  }),
};
