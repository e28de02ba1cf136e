import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import { inTurnOrder, placesIn, type Encounter } from '../model/encounter.js';
import { Refusal } from '../refusal.js';
import { combatantOf, fighters } from '../scene/encounter.js';
import { allOf } from '../text.js';
import { takesTurns } from './turns.js';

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
  const waiting = yetToAct(game, encounter);
  const initiative = value ?? places[0]?.initiative ?? 0;
  let arrival = Math.max(...placesIn(encounter).map((place) => place.arrival));
  for (const place of places) Object.assign(place, { initiative, arrival: ++arrival });
  encounter.combatants.sort(inTurnOrder);
  const current = characters.find(({ id }) => id === encounter.turnId);
  if (current) confirmSkipping(game, encounter, current, waiting);
  game.emit({ type: 'initiative', members: characters.map(who), initiative });
}

function yetToAct(game: RulesContext, encounter: Encounter): Character[] {
  const order = fighters(game, encounter);
  return order.slice(order.findIndex(({ id }) => id === encounter.turnId) + 1).filter(takesTurns);
}

/** Play goes on from the new place of whoever has the turn, which may be past some who were `waiting`. */
function confirmSkipping(
  game: RulesContext,
  encounter: Encounter,
  current: Character,
  waiting: Character[],
): void {
  const stillWaiting = yetToAct(game, encounter);
  const skipped = waiting.filter((each) => !stillWaiting.includes(each));
  if (!skipped.length) return;
  game.confirm({
    key: `skip:${skipped.map(({ id }) => id).join()}`,
    title: 'Skip some turns?',
    lines: [
      `Play goes on from ${current.name}’s new place, so ${allOf(skipped.map(({ name }) => name))} would miss this round.`,
      'To skip nobody, cancel, press Next turn, and set it then.',
    ],
    accept: 'Set it now',
  });
}
