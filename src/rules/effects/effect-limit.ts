import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import type { Character } from '../model/character.js';
import type { Effect } from '../model/effect.js';
import { Refusal } from '../refusal.js';
import { findSpell, isHostile } from '../spells/catalog.js';

/** What a new effect may push out at the limit, oldest first: the harmless spells that the bearer cast. */
export const expendable = (game: RulesContext, bearer: Character): Effect[] =>
  bearer.effects.filter(({ spellId, sourceId }) => {
    const spell = spellId !== null && sourceId === bearer.id && findSpell(game, spellId);
    return spell && !isHostile(spell);
  });

/** How many more effects the character can take. */
export const roomForEffects = (game: RulesContext, bearer: Character): number =>
  LIMITS.effectsPerCharacter - bearer.effects.length + expendable(game, bearer).length;

export function requireRoomForEffects(game: RulesContext, bearer: Character, count: number): void {
  if (count < 1 || count <= roomForEffects(game, bearer)) return;
  throw new Refusal(
    `${bearer.name} can have at most ${LIMITS.effectsPerCharacter} effects, and has no room for that. A GM can clear some.`,
    '/gm clear',
  );
}
