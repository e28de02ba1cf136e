import { z } from 'zod';
import { chooseBoost } from '../lookup/boosts.js';
import { findOwnSpell } from '../lookup/things.js';
import { requireOwnTurn } from '../lookup/turns.js';
import { id, text } from './args.js';
import { castingActions } from './casting.js';
import { characterActions } from './characters.js';
import { anyone, defineAction } from './define.js';
import { encounterActions } from './encounters.js';
import { fightActions } from './fights.js';
import { mapActions } from './maps.js';
import { beginUnseenTurn } from '../../rules/scene/turn-budget.js';

export const DEEDS = ['cast', 'attack', 'move', 'door', 'stand'] as const;

export const turnActions = {
  /** What was picked in a turn's picker. `using` is a spell or an attack, and `at` its targets or a square. */
  playTurn: defineAction({
    args: z.object({ turnId: id, deed: z.enum(DEEDS), using: text(), at: text(500) }),
    who: anyone,
    run(game, { turnId, deed, using, at }, ledger) {
      const { encounter, actor } = requireOwnTurn(game, turnId);
      const as = actor.id;
      game.fromPicker = actor.id === encounter.turnId;
      if (!game.fromPicker) {
        game.unseenTurnId = turnId;
        beginUnseenTurn(game, actor);
      }
      switch (deed) {
        case 'cast': {
          const boost = chooseBoost(game, actor, findOwnSpell(game, actor, using));
          return castingActions.cast(game, { as, spell: using, target: at, boost }, ledger);
        }
        case 'attack':
          return fightActions.attack(game, { as, with: using, target: at, draw: true }, ledger);
        case 'move':
          return encounterActions.move(game, { as, square: at }, ledger);
        case 'door':
          return mapActions.door(game, { as, square: at }, ledger);
        case 'stand':
          return characterActions.stand(game, { as }, ledger);
      }
    },
  }),
};
