import { z } from 'zod';
import { pressAuto, stopAuto } from '../../rules/auto-turn.js';
import { npcsForAuto } from '../../rules/characters/runners.js';
import { who } from '../../rules/model/character.js';
import { title } from '../../rules/model/title.js';
import { Refusal } from '../../rules/refusal.js';
import { actingCharacter, controls, requireGm } from '../lookup/characters.js';
import { findEncounter } from '../lookup/things.js';
import { requireOwnTurn } from '../lookup/turns.js';
import { id } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';

export const autoActions = {
  autoTurn: defineAction({
    args: z.object({ turnId: id }),
    who: anyone,
    run(game, { turnId }) {
      const { encounter, actor } = requireOwnTurn(game, turnId);
      return pressAuto(game, findEncounter(game, encounter.id), actingCharacter(game, actor.id));
    },
  }),

  stopAuto: defineAction({
    args: z.object({ encounterId: id }),
    who: anyone,
    run(game, { encounterId }) {
      const fight = findEncounter(game, encounterId);
      const actor = game.records.character.peek(fight.turnId ?? '');
      if (!actor || !controls(game, actor)) requireGm(game, 'stop Auto on someone else’s turn');
      stopAuto(game, fight);
      return title`Auto is stopped`;
    },
  }),

  putNpcsOnAuto: defineAction({
    args: z.object({ encounterId: id, on: z.boolean() }),
    who: gmOnly('put NPCs on Auto'),
    isPrivate: true,
    run(game, { encounterId, on }) {
      const found = npcsForAuto(game, findEncounter(game, encounterId), on);
      const npcs = game.records.character.getMany(found.map((npc) => npc.id));
      if (!npcs.length)
        throw new Refusal(`This fight’s NPCs are already ${on ? 'on' : 'off'} Auto.`, '/encounter show');
      for (const npc of npcs) npc.autoTurn = on ? 'always' : 'ask';
      game.emit({ type: 'npcs-on-auto', members: npcs.map(who), on });
      return title`The NPCs ${on ? 'go on' : 'come off'} Auto`;
    },
  }),
};
