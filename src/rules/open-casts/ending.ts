import type { Character } from '../model/character.js';
import type { CastEnding } from '../model/events.js';
import type { RulesContext } from '../context.js';
import { openCastsBy } from './find.js';
import type { Cast } from '../model/cast.js';
import type { Fizzle } from '../model/events/casting.js';

/** C6, I4: however a cast ends, its cost and cooldown stand. */
export function endCast(game: RulesContext, cast: Cast, how: CastEnding, fizzle?: Fizzle): void {
  game.records.cast.delete(cast.id);
  game.within(cast, () => {
    game.emit({
      type: 'cast-ended',
      who: cast.caster,
      spell: cast.spell.name,
      school: cast.spell.school,
      how,
      fizzle,
      ...(cast.unattended && { unattended: true }),
    });
  });
}

export const isOpen = (game: RulesContext, cast: Cast): boolean =>
  game.records.cast.peek(cast.id) !== undefined;

export function endCastsBy(game: RulesContext, caster: Character, fizzle: Fizzle): void {
  for (const cast of openCastsBy(game, caster)) endCast(game, cast, 'fizzled', fizzle);
}
