import { z } from 'zod';
import { priceOf } from '../../rules/casting/boost.js';
import type { Character } from '../../rules/model/character.js';
import type { ActionContext } from '../context.js';
import { findOwnSpell } from '../lookup/things.js';
import { requireOwnTurn } from '../lookup/turns.js';
import { affordableExtras } from '../odds.js';
import { id, text } from './args.js';
import { castingActions } from './casting.js';
import { characterActions } from './characters.js';
import { anyone, defineAction } from './define.js';
import { encounterActions } from './encounters.js';
import { fightActions } from './fights.js';
import { mapActions } from './maps.js';

export const DEEDS = ['cast', 'attack', 'move', 'door', 'stand'] as const;

function chooseBoost(game: ActionContext, caster: Character, spellId: string): number | undefined {
  const spell = findOwnSpell(game, caster, spellId);
  if (spell.boost === null || !game.on('mana')) return undefined;
  const steps = affordableExtras(
    Math.floor((caster.pools.mp - priceOf(game, caster, spell, 0)) / spell.boost),
  );
  if (steps.length < 2) return undefined;
  const [picked] = game.ask({
    key: 'boost',
    title: `Boost ${spell.name}?`,
    lines: [`Each step costs ${spell.boost} MP, and ${caster.name} has ${caster.pools.mp}.`],
    options: steps.map((step) => ({
      value: String(step),
      label: step ? `Boost ${step}` : 'No boost',
      description: `${priceOf(game, caster, spell, step)} MP`,
    })),
    menu: 1,
    decline: 'Cancel',
  });
  return Number(picked);
}

export const turnActions = {
  /** What was picked in a turn's picker. `using` is a spell or an attack, and `at` its targets or a square. */
  playTurn: defineAction({
    args: z.object({ turnId: id, deed: z.enum(DEEDS), using: text(), at: text(500) }),
    who: anyone,
    run(game, { turnId, deed, using, at }, ledger) {
      const { actor } = requireOwnTurn(game, turnId);
      const as = actor.id;
      game.fromPicker = true;
      switch (deed) {
        case 'cast': {
          const boost = chooseBoost(game, actor, using);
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
