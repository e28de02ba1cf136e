import type { Character } from '../sheet/character.js';
import type { CastEnding } from '../state/events.js';
import type { Game } from '../state/game.js';
import { openCastsBy, type Cast } from './cast.js';

/** C6, I4: however a cast ends, its cost and cooldown stand. */
export function endCast(game: Game, cast: Cast, how: CastEnding, reason?: string): void {
  game.tables.cast.delete(cast.id);
  game.within(cast, () => {
    game.emit({
      type: 'cast-ended',
      who: cast.caster,
      spell: cast.spell.name,
      school: cast.spell.school,
      how,
      reason,
    });
  });
}

export const isOpen = (game: Game, cast: Cast): boolean => game.tables.cast.peek(cast.id) !== undefined;

export function endCastsBy(game: Game, caster: Character, reason: string): void {
  for (const cast of openCastsBy(game, caster)) endCast(game, cast, 'fizzled', reason);
}
