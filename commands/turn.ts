import type { Context, Controls } from '../src/discord/command.js';
import type { Card } from '../src/discord/card.js';
import type { ControlArgs } from '../src/discord/controls/index.js';
import { attackOffer } from '../src/discord/views/pickers/attack.js';
import { NO_TARGET } from '../src/discord/views/pickers/aims.js';
import { castOffer } from '../src/discord/views/pickers/cast.js';
import { moveOffer } from '../src/discord/views/pickers/move.js';
import { pickerCard } from '../src/discord/views/pickers/picker.js';
import { Refusal } from '../src/rules/refusal.js';
import { readOneOf } from '../src/rules/typed-values.js';
import { DEEDS } from '../src/service/actions/turns.js';
import { requireOwnTurn, unseenTurnIdOf } from '../src/service/lookup/turns.js';
import { findEncounter } from '../src/service/lookup/things.js';
import { requireGm } from '../src/service/lookup/characters.js';

const OFFERS = { cast: castOffer, attack: attackOffer, move: moveOffer };
const COMMAND = '/encounter show';

const picker = (
  context: Context,
  { turnId, picker: name, page = 0 }: ControlArgs<'open'> & { page?: number },
): Promise<Card> =>
  context.read((game) => {
    const turn = requireOwnTurn(game, turnId);
    return pickerCard(game, turn, name, OFFERS[name](game, turn), page);
  });

/** The buttons of a turn's message, and the pickers that they open. */
export const turnControls = {
  turn: picker,
  open: picker,

  picker: async (context, args) => ({ kind: 'replace', card: await picker(context, args) }),

  async 'unseen-turn'(context, { encounterId }) {
    const turnId = await context.read((game) => {
      requireGm(game, 'act for an NPC');
      return unseenTurnIdOf(findEncounter(game, encounterId), context.picked[0] ?? '');
    });
    return picker(context, { turnId, picker: 'move' });
  },

  'turn-pick'(context, { turnId, picker: name, using }) {
    const [first] = context.picked;
    if (first === undefined) throw new Refusal('Pick at least one target.', COMMAND);
    const [deed = '', at = ''] = name === 'move' ? first.split('/') : [name, context.picked.join(', ')];
    return context.act('playTurn', {
      turnId,
      deed: readOneOf(deed, DEEDS, 'A pick', COMMAND),
      using,
      at: at === NO_TARGET ? '' : at,
    });
  },
} satisfies Controls;
