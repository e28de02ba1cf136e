import type { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { controls } from './characters.js';

/** Names one turn of one fight, so that a press from an earlier turn is seen to be stale. */
export const turnIdOf = ({ id, turnCount }: Encounter): string => `${id}-${turnCount}`;

export const encounterAt = (game: RulesContext, turnId: string): Encounter | undefined =>
  game.records.encounter.peekAll().find((encounter) => turnIdOf(encounter) === turnId);

export interface Turn {
  encounter: Encounter;
  actor: Character;
}

/** The turn that a control belongs to, if it is still going on and is the caller's to play. */
export function requireOwnTurn(game: RulesContext, turnId: string): Turn {
  const encounter = encounterAt(game, turnId);
  if (!encounter) throw new Refusal('The turn has already moved on.', '/encounter show');
  const actor = game.records.character.peek(encounter.turnId ?? '');
  if (actor && controls(game, actor)) return { encounter, actor };
  throw new Refusal(
    `It is ${actor?.name ?? 'the GM'}’s turn, so these buttons are not yours yet.`,
    '/encounter show',
  );
}
