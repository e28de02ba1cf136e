import { canGrow } from '../scene/growing.js';
import type { RulesContext } from '../context.js';
import { expendable, requireRoomForEffects } from '../effects/effect-limit.js';
import { isFrom } from '../effects/effect-list.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import { EFFECT_RULES, isCasters } from '../model/spell-effects.js';
import type { Spell } from '../model/spell.js';
import { rulesOf } from '../model/effect-kinds.js';
import { Refusal } from '../refusal.js';
import { effectsInForce } from '../spells/catalog.js';
import { mostOf } from '../effects/amounts.js';
import { lingers } from './activation.js';

/** Refuses, before anything is paid, a spell whose effects or growth the caster or a target has no room for. */
export function requireRoomToLand(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  targets: Character[],
  variables: Cast['variables'],
): void {
  const lasting = effectsInForce(spell, game.settings).filter((effect) =>
    EFFECT_RULES[effect.kind].lasts(effect),
  );
  const source = { name: spell.name, spellId: spell.id, sourceId: caster.id };
  for (const bearer of new Set([caster, ...targets])) {
    const isTarget = targets.includes(bearer);
    const effects = lasting.filter((effect) => (isCasters(effect) ? bearer === caster : isTarget));
    const renewed = bearer.effects.filter(
      (effect) => isFrom(source, effect) && !rulesOf(effect.substance).survivesRecast,
    );
    const marker = Number(isTarget && !lasting.length && lingers(spell) && !spell.zone);
    const anchors = bearer === caster ? Number(spell.zone) + Number(spell.concentration) : 0;
    const freed = renewed.filter((effect) => !expendable(game, bearer).includes(effect)).length;
    requireRoomForEffects(game, bearer, effects.length + marker + anchors - freed);

    const afresh = { ...bearer, effects: bearer.effects.filter((effect) => !renewed.includes(effect)) };
    for (const effect of effects) {
      if (effect.kind !== 'modify') continue;
      if (
        !canGrow(game, afresh, {
          kind: 'modifier',
          stat: effect.stat,
          amount: mostOf(effect.dice, variables),
        })
      )
        throw new Refusal(`${bearer.name} has no room to grow there.`, '/encounter move');
    }
  }
}
