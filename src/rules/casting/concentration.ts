import type { RulesContext } from '../context.js';
import { endEffects, endSustained } from '../effects/effect-list.js';
import type { Character } from '../model/character.js';
import type { Effect } from '../model/effect.js';
import type { SpellDesign } from '../model/spell.js';
import { hasFallen, defenselessBy } from '../sheet/conditions.js';
import type { Activation } from './activation.js';
import { anchor } from './impact.js';

const isConcentration = ({ substance }: Effect): boolean => substance.kind === 'concentration';

/** A caster holds one concentration spell at a time, and lets it go on beginning another. */
export function shiftConcentration(game: RulesContext, caster: Character, spell: SpellDesign): void {
  if (spell.concentration) endEffects(game, caster, isConcentration, 'crowded-out');
}

/** Once an activation has left something on the caster or on those it caught, it takes concentrating on. */
export function keepUp(game: RulesContext, activation: Activation, caught: Character[]): void {
  const { caster, cast } = activation;
  const isOwn = ({ spellId, sourceId }: Effect): boolean =>
    spellId === cast.spell.id && sourceId === caster.id;
  const isAtWork = [caster, ...caught].some(({ effects }) => effects.some(isOwn));
  if (cast.spell.concentration && isAtWork && !caster.effects.filter(isOwn).some(isConcentration)) {
    shiftConcentration(game, caster, cast.spell);
    const isOpenEnded = [caster, ...caught].some(({ effects }) =>
      effects.some((effect) => isOwn(effect) && effect.rounds === null),
    );
    anchor(
      game,
      isOpenEnded ? { ...activation, lasting: { ...activation.lasting, rounds: null } } : activation,
      {
        kind: 'concentration',
      },
    );
  }
  // O4, E4: a spell goes off though it felled its caster, who then cannot keep it up.
  if (hasFallen(caster)) endSustained(game, caster);
  else if (defenselessBy(caster)) endEffects(game, caster, isConcentration, 'unsustained');
}
