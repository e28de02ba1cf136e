import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { inTurnOrder, placesIn, type Encounter } from '../model/encounter.js';
import { Refusal } from '../refusal.js';
import { combatantOf } from './encounter.js';

/**
 * Gives them all one initiative, by default the first one's, and places them next to each other in the order.
 * Whoever has the turn keeps it.
 */
export function setInitiative(
  game: RulesContext,
  encounter: Encounter,
  characters: Character[],
  value?: number,
): void {
  const places = characters.map((character) => {
    const place = character.encounterId === encounter.id && combatantOf(game, character);
    if (!place) throw new Refusal(`${character.name} is not in this encounter.`, '/encounter join');
    return place;
  });
  const initiative = value ?? places[0]?.initiative ?? 0;
  let arrival = Math.max(...placesIn(encounter).map((place) => place.arrival));
  for (const place of places) Object.assign(place, { initiative, arrival: ++arrival });
  encounter.combatants.sort(inTurnOrder);
  game.emit({ type: 'initiative', members: characters.map(who), initiative });
}
