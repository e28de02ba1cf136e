import { endCast } from '../casting/ending.js';
import { land } from '../casting/landing.js';
import { catchUp } from '../effects/timing.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isNpc, who, type Character } from '../sheet/character.js';
import { hasCondition, isDead } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { Game } from '../state/game.js';
import {
  combatantOf,
  encounterIn,
  encounterOf,
  fighters,
  type Combatant,
  type Encounter,
} from './encounter.js';
import { passTurn } from './turns.js';

// Who is in a fight: starting, joining, leaving and ending.

/** E1 */
export function startEncounter(game: Game): Encounter {
  if (encounterIn(game, game.channelId))
    throw new Refusal('This channel already has an encounter.', '/encounter show');
  requireWithin(
    game.tables.encounter.peekAll().length + 1,
    LIMITS.encountersPerServer,
    'encounters on a server',
    '/encounter end',
  );
  game.emit({ type: 'encounter', how: 'started' });
  return game.tables.encounter.put({
    id: game.newId(),
    channelId: game.channelId,
    round: 0,
    turnId: null,
    turnCount: 0,
    combatants: [],
  });
}

export function joinEncounter(
  game: Game,
  encounter: Encounter,
  character: Character,
  side = isNpc(character) ? 1 : 0,
): Combatant {
  if (character.encounterId === encounter.id)
    throw new Refusal(`${character.name} is already in this encounter.`, '/encounter show');
  if (character.encounterId)
    throw new Refusal(`${character.name} is in an encounter in another channel.`, '/encounter leave');
  if (isDead(character)) throw new Refusal(`${character.name} is dead and cannot fight.`, '/gm clear');
  requireWithin(
    encounter.combatants.length + 1,
    LIMITS.combatants,
    'combatants in an encounter',
    '/encounter leave',
  );
  catchUp(game, character);
  const roll = game.roll('1d20');
  const speed = Math.floor(statOf(character, 'speed') / (hasCondition(character, 'slowed') ? 2 : 1));
  const combatant = { id: character.id, initiative: roll.total + speed, side, square: null };
  // The sort is stable, so on a tie whoever joined first goes first.
  encounter.combatants.push(combatant);
  encounter.combatants.sort((a, b) => b.initiative - a.initiative);
  character.encounterId = encounter.id;
  game.emit({ type: 'joined', who: who(character), roll, speed, initiative: combatant.initiative, side });
  return combatant;
}

export const sideAgainst = (side: number): number => (side === 0 ? 1 : 0);

/** Seats an attacker and their victims on opposing sides, in this channel's encounter or a new one. */
export function seatRivals(game: Game, attacker: Character, victims: Character[]): Encounter {
  const encounter = encounterIn(game, game.channelId) ?? startEncounter(game);
  const seated = victims.find((victim) => victim.encounterId === encounter.id);
  const victimSide = seated && combatantOf(game, seated)?.side;
  const { side } =
    combatantOf(game, attacker) ??
    joinEncounter(game, encounter, attacker, victimSide === undefined ? undefined : sideAgainst(victimSide));
  for (const victim of victims) {
    if (!victim.encounterId && !isDead(victim)) joinEncounter(game, encounter, victim, sideAgainst(side));
  }
  return encounter;
}

/** E2: the attack opens the first round, so its caster leads the order. */
export function startFightWith(game: Game, attacker: Character, victims: Character[]): void {
  const encounter = seatRivals(game, attacker, victims);
  const leader = combatantOf(game, attacker);
  if (encounter.round > 0 || !leader) return;
  leader.initiative = Math.max(...encounter.combatants.map(({ initiative }) => initiative));
  encounter.combatants = [leader, ...encounter.combatants.filter((combatant) => combatant !== leader)];
  passTurn(game, encounter);
}

export function changeSide(game: Game, character: Character, side: number): void {
  const combatant = combatantOf(game, character);
  if (!combatant) throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  combatant.side = side;
  game.emit({ type: 'side', who: who(character), side });
}

export function leaveEncounter(game: Game, character: Character): void {
  const encounter = encounterOf(game, character);
  if (!encounter) return;
  game.emit({ type: 'left', who: who(character) });
  for (const cast of game.tables.cast.filter(
    ({ encounterId, deadline }) => encounterId === encounter.id && deadline === null,
  )) {
    if (cast.caster.id === character.id) endCast(game, cast, 'fizzled', 'the caster left the fight');
    else if (cast.targets.some(({ id }) => id === character.id)) cast.escaped.push(character.id);
  }
  const place = encounter.combatants.findIndex(({ id }) => id === character.id);
  encounter.combatants.splice(place, 1);
  standDown(game, character);
  if (encounter.round > 0 && !encounter.combatants.length) endEncounter(game, encounter);
  else if (encounter.turnId === character.id) passTurn(game, encounter, place);
}

/** Spells still waiting for their caster's turn land now, as outside combat a spell simply happens (K5). */
export function endEncounter(game: Game, encounter: Encounter): void {
  game.emit({ type: 'encounter', how: 'ended' });
  for (const cast of game.tables.cast.filter(({ encounterId }) => encounterId === encounter.id)) {
    if (cast.deadline === null) land(game, cast);
  }
  for (const character of fighters(game, encounter)) standDown(game, character);
  game.tables.encounter.delete(encounter.id);
}

/** D3, E4: cooldowns end with the fight, and effects go back to counting real time. */
function standDown(game: Game, character: Character): void {
  character.encounterId = null;
  character.cooldowns = [];
  for (const effect of character.effects) effect.since = game.now;
}
