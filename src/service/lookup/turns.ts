import type { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { controls } from './characters.js';

/** Names one turn of one fight, so that a press from an earlier turn is seen to be stale. */
export const turnIdOf = ({ id, turnCount }: Encounter): string => `${id}-${turnCount}`;

/** S4: the turn that a GM takes for an unseen combatant, during someone else's. */
export const unseenTurnIdOf = (encounter: Encounter, actorId: string): string =>
  `${turnIdOf(encounter)}+${actorId}`;

export const encounterAt = (game: RulesContext, turnId: string): Encounter | undefined =>
  game.records.encounter.peekAll().find((encounter) => turnIdOf(encounter) === turnId.split('+')[0]);

export interface Turn {
  id: string;
  encounter: Encounter;
  actor: Character;
}

/** The turn that a control belongs to, if it is still going on and is the caller's to play. */
export function requireOwnTurn(game: RulesContext, turnId: string): Turn {
  const encounter = encounterAt(game, turnId);
  if (!encounter) throw new Refusal('The turn has already moved on.', '/encounter show');
  const [, unseenId] = game.isGm ? turnId.split('+') : [];
  const actor = game.records.character.peek(unseenId ?? encounter.turnId ?? '');
  if (actor?.encounterId === encounter.id && controls(game, actor)) return { id: turnId, encounter, actor };
  if (unseenId) throw new Refusal('That NPC has left the fight.', '/encounter show');
  throw new Refusal(
    `It is ${actor && !actor.hidden ? actor.name : 'the GM'}’s turn, so these buttons are not yours yet.`,
    '/encounter show',
  );
}
