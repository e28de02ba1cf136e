import { openCastsBy } from '../casting/cast.js';
import { coolDown } from '../casting/cooldowns.js';
import { land } from '../casting/landing.js';
import { passRound } from '../effects/timing.js';
import { Refusal } from '../refusal.js';
import { isNpc, who, type Character } from '../sheet/character.js';
import { isDead, isDown } from '../sheet/conditions.js';
import type { Game } from '../state/game.js';
import { fighters, type Encounter } from './encounter.js';

/** A downed player keeps their turn, to talk or be helped. A downed NPC would only cost the GM a click. */
const takesTurns = (character: Character): boolean =>
  !isDead(character) && !(isNpc(character) && isDown(character));

export function nextTurn(game: Game, encounter: Encounter): void {
  if (!encounter.combatants.length)
    throw new Refusal('Nobody has joined this encounter yet.', '/encounter join');
  if (!fighters(game, encounter).some(takesTurns))
    throw new Refusal('Nobody in this encounter is left standing.', '/encounter end');
  passTurn(game, encounter);
}

/** Gives the turn to whoever stands at `place` in the order, or the first after them who takes turns. */
export function passTurn(game: Game, encounter: Encounter, place = placeAfterCurrent(encounter)): void {
  const order = fighters(game, encounter);
  encounter.turnId = null;
  encounter.turnCount++;
  for (let step = 0; step < order.length; step++) {
    const index = (place + step) % order.length;
    const character = order[index];
    if (!character) continue;
    if (encounter.round === 0 || place + step === order.length) beginRound(game, encounter, order);
    if (takesTurns(character)) {
      encounter.turnId = character.id;
      game.emit({ type: 'turn', who: who(character) });
    }
    // Those who are passed over still count down what they cast.
    beginTurn(game, character, order);
    if (encounter.turnId) return;
  }
}

const placeAfterCurrent = ({ combatants, turnId, round }: Encounter): number =>
  turnId === null && round > 0 ? combatants.length : combatants.findIndex(({ id }) => id === turnId) + 1;

function beginRound(game: Game, encounter: Encounter, order: Character[]): void {
  encounter.round++;
  game.emit({ type: 'round', round: encounter.round });
  if (encounter.round === 1) return;
  for (const character of order) coolDown(game, character);
}

/** E4, then K2: a spell that lands now must not lose a round at once. */
function beginTurn(game: Game, character: Character, order: Character[]): void {
  const present = new Set(order.map(({ id }) => id));
  for (const bearer of order) {
    for (const effect of [...bearer.effects]) {
      const countedBy =
        effect.sourceId !== null && present.has(effect.sourceId) ? effect.sourceId : bearer.id;
      if (countedBy === character.id) passRound(game, bearer, effect);
    }
  }
  for (const cast of openCastsBy(game, character)) {
    if (cast.deadline === null) land(game, cast);
  }
}
