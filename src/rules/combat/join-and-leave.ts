import { endCast } from '../casting/ending.js';
import { land } from '../casting/landing.js';
import { catchUp } from '../effects/timing.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isNpc, who, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import { combatantOf, encounterIn, encounterOf, fighters } from './encounter.js';
import { hasOpenWindow, isTurnHeld } from './held-turn.js';
import { passTurn } from './turns.js';
import { inTurnOrder, placesIn, type Combatant, type Encounter, type Place } from '../model/encounter.js';
import { hide, reveal, isInTheOpen } from '../secrecy.js';
import { endEffects } from '../effects/effect-list.js';
import { awaited } from '../casting/window.js';
import { withdrawFromRituals } from '../casting/rituals.js';
import { renewUses } from '../casting/use-limits.js';

// Who is in a fight: starting, joining, leaving and ending.

/** E1: a channel has one encounter at a time. */
export function startEncounter(game: RulesContext): Encounter {
  if (encounterIn(game, game.channelId))
    throw new Refusal('This channel already has an encounter.', '/encounter show');
  requireWithin(
    game.records.encounter.peekAll().length + 1,
    LIMITS.encountersPerCampaign,
    'encounters in a campaign',
    '/encounter end',
  );
  game.emit({ type: 'encounter', how: 'started' });
  return game.records.encounter.put({
    id: game.newId(),
    channelId: game.channelId,
    round: 0,
    turnId: null,
    turnCount: 0,
    combatants: [],
    vacated: [],
    spellWalls: [],
    zones: [],
  });
}

/** Joining reveals a hidden NPC, unless it is seated `unseen`. */
export function joinEncounter(
  game: RulesContext,
  encounter: Encounter,
  character: Character,
  side = isNpc(character) ? 1 : 0,
  { unseen = false } = {},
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
  (unseen ? hide : reveal)(game, character);
  catchUp(game, character);
  const combatant = { ...takePlace(game, encounter, character, side), side, square: null };
  encounter.combatants.push(combatant);
  encounter.combatants.sort(inTurnOrder);
  encounter.vacated = encounter.vacated.filter(({ id }) => id !== character.id);
  for (const cast of game.records.cast.filter(({ escaped }) => escaped.includes(character.id)))
    cast.escaped = cast.escaped.filter((id) => id !== character.id);
  character.encounterId = encounter.id;
  withdrawFromRituals(game, character);
  return combatant;
}

/** E1: initiative is 1d20 + Speed, and whoever rejoins keeps theirs. */
function takePlace(game: RulesContext, encounter: Encounter, character: Character, side: number): Place {
  const kept = encounter.vacated.find(({ id }) => id === character.id);
  if (kept) {
    game.emit({ type: 'seated-again', who: who(character), initiative: kept.initiative, side });
    return kept;
  }
  const roll = game.roll('1d20');
  const speed = statOf(character, 'speed');
  const initiative = roll.total + speed;
  game.emit({ type: 'joined', who: who(character), roll, speed, initiative, side });
  const arrival = 1 + Math.max(0, ...placesIn(encounter).map((place) => place.arrival));
  return { id: character.id, initiative, arrival };
}

export const sideAgainst = (side: number): number => (side === 0 ? 1 : 0);

/** Alive, and not in a fight somewhere else. */
export const canFightHere = (game: RulesContext, character: Character): boolean =>
  !isDead(character) && (encounterOf(game, character)?.channelId ?? game.channelId) === game.channelId;

/** Seats an attacker and their victims on opposing sides, in this channel's encounter or a new one. */
export function joinAsRivals(game: RulesContext, attacker: Character, victims: Character[]): Encounter {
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
export function startFightWith(game: RulesContext, attacker: Character, victims: Character[]): void {
  const encounter = joinAsRivals(game, attacker, victims);
  const leader = combatantOf(game, attacker);
  if (encounter.round > 0 || !leader) return;
  leader.initiative = Math.max(
    ...fighters(game, encounter)
      .filter(isInTheOpen)
      .map((each) => combatantOf(game, each)?.initiative ?? 0),
  );
  leader.arrival = Math.min(...encounter.combatants.map(({ arrival }) => arrival)) - 1;
  encounter.combatants.sort(inTurnOrder);
  passTurn(game, encounter);
}

export function changeSide(game: RulesContext, character: Character, side: number): void {
  const combatant = combatantOf(game, character);
  if (!combatant) throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  combatant.side = side;
  game.emit({ type: 'side', who: who(character), side });
}

/** Takes them all out before the turn moves on, so that it never passes to one who is leaving too. */
export function leaveEncounter(game: RulesContext, ...characters: Character[]): void {
  const encounters = new Set(characters.flatMap((character) => encounterOf(game, character) ?? []));
  for (const character of characters) vacate(game, character);
  for (const encounter of encounters) {
    if (encounter.round === 0) continue;
    if (!fighters(game, encounter).some(isInTheOpen)) endEncounter(game, encounter);
    else if (isTurnHeld(encounter) && !hasOpenWindow(game, encounter)) passTurn(game, encounter);
  }
}

function vacate(game: RulesContext, character: Character): void {
  const encounter = encounterOf(game, character);
  const combatant = combatantOf(game, character);
  if (!encounter || !combatant) return;
  const { id, initiative, arrival, square } = combatant;
  const left = { type: 'left', who: who(character) } as const;
  game.emit(left);
  for (const cast of game.records.cast.filter(({ encounterId }) => encounterId === encounter.id)) {
    // Its message names those who can counter, and so has to change.
    if (awaited(game, cast).includes(character)) cast.story.push(left);
    // An area that followed them comes down where they last stood.
    if ((cast.spell.area?.range || cast.spell.area?.shape) && cast.targets[0]?.id === id)
      cast.square ??= square;
    if (cast.deadline !== null) continue;
    if (cast.caster.id === id) endCast(game, cast, 'fizzled', { why: 'caster-left' });
    else if (cast.targets.some((target) => target.id === id)) cast.escaped.push(id);
  }
  encounter.combatants = encounter.combatants.filter((other) => other !== combatant);
  encounter.vacated.push({ id, initiative, arrival });
  standDown(game, character);
}

/** Of the slow spells under way, a harmless one simply happens (K5), and a hostile one must not strike after the peace. */
export function endEncounter(game: RulesContext, encounter: Encounter): void {
  game.emit({ type: 'encounter', how: 'ended' });
  for (const cast of game.records.cast.filter(({ encounterId }) => encounterId === encounter.id)) {
    if (cast.deadline !== null) continue;
    if (isHostile(cast.spell)) endCast(game, cast, 'fizzled', { why: 'fight-over' });
    else land(game, cast);
  }
  for (const character of fighters(game, encounter)) standDown(game, character);
  game.records.encounter.delete(encounter.id);
}

/** D3, E4: cooldowns end with the fight, and effects go back to the campaign's clock. */
function standDown(game: RulesContext, character: Character): void {
  // Walls and zones are on the encounter's map, and cannot be carried off it.
  endEffects(
    game,
    character,
    ({ substance }) => substance.kind === 'wall' || substance.kind === 'zone',
    'left-behind',
  );
  character.encounterId = null;
  character.cooldowns = [];
  renewUses(game, character, 'fight');
  for (const effect of character.effects) effect.since = game.now;
}
