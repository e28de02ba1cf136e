import { endCast } from '../open-casts/ending.js';
import { land } from '../casting/landing.js';
import { catchUp } from '../effects/timing.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import { allFights, combatantOf, encounterIn, encounterOf, fighters } from '../scene/encounter.js';
import { hasOpenWindow, isTurnHeld } from './held-turn.js';
import { passTurn } from './turns.js';
import {
  inTurnOrder,
  PARTY_SIDE,
  placesIn,
  type Combatant,
  type Encounter,
  type TurnSlot,
} from '../model/encounter.js';
import { hide, reveal, isInTheOpen } from '../secrecy.js';
import { awaited } from '../casting/window.js';
import { withdrawFromRituals } from '../mana/rituals.js';
import { renewUses } from '../learning/use-limits.js';
import { openStage, tokenOf, tokenOn, usualSide } from '../maps/stage.js';
import { boardIn } from '../maps/board.js';
import { leaveSpellsBehind, removeBystanders } from '../map-edits/leaving.js';

// Who is in a fight: starting, joining, leaving and ending.

/** E1: a channel has one encounter at a time. */
export function startEncounter(game: RulesContext): Encounter {
  if (encounterIn(game, game.channelId))
    throw new Refusal('This channel already has an encounter.', '/encounter show');
  requireWithin(
    allFights(game).length + 1,
    LIMITS.encountersPerCampaign,
    'encounters in a campaign',
    '/encounter end',
  );
  const encounter = openStage(game);
  delete encounter.exploring;
  game.emit({ type: 'encounter', how: 'started' });
  return encounter;
}

/** W3: the party's side of the map joins. Its enemies do so as they are seen. */
export function seatPartyOnMap(game: RulesContext, encounter: Encounter): void {
  const ids = encounter.bystanders.filter(({ side }) => side === PARTY_SIDE).map(({ id }) => id);
  const free = game.records.character.getMany(ids).filter((each) => !each.encounterId && !isDead(each));
  for (const member of free.slice(0, Math.max(0, LIMITS.combatants - encounter.combatants.length)))
    joinEncounter(game, encounter, member, PARTY_SIDE, { unseen: member.hidden });
}

/** Joining reveals a hidden NPC, unless it is seated `unseen`. W1: one who is on the map keeps their square. */
export function joinEncounter(
  game: RulesContext,
  encounter: Encounter,
  character: Character,
  side = tokenOn(encounter, character.id)?.side ?? usualSide(character),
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
  const token = tokenOn(encounter, character.id);
  const combatant = { square: null, ...token, ...takePlace(game, encounter, character, side), side };
  encounter.bystanders = encounter.bystanders.filter((other) => other !== token);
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
function takePlace(game: RulesContext, encounter: Encounter, character: Character, side: number): TurnSlot {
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
  if (encounter.round === 0) seatPartyOnMap(game, encounter);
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
  const token = tokenOf(game, character);
  if (!token) throw new Refusal(`${character.name} is not in an encounter.`, '/encounter join');
  token.side = side;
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
  leaveSpellsBehind(game, encounter, character);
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
  const hasMap = boardIn(game, encounter.channelId) !== undefined;
  const staying = encounter.combatants.filter(({ square }) => hasMap && square);
  for (const character of fighters(game, encounter)) {
    if (!staying.some(({ id }) => id === character.id)) leaveSpellsBehind(game, encounter, character);
    standDown(game, character);
  }
  goBackToExploring(encounter, staying);
  if (!hasMap || !encounter.bystanders.length) removeBystanders(game, encounter);
}

/** W1: tokens keep their squares. `turnCount` runs on, so that no button of one fight works in the next. */
function goBackToExploring(encounter: Encounter, staying: Combatant[]): void {
  const tokens = staying.map(({ id, side, square, sighting }) => ({
    id,
    side,
    square,
    ...(sighting && { sighting }),
  }));
  encounter.bystanders.unshift(...tokens);
  for (const zone of encounter.zones) zone.actedIn = {};
  Object.assign(encounter, { exploring: true, round: 0, turnId: null, combatants: [], vacated: [] });
  encounter.turnCount++;
}

/** D3, E4: cooldowns end with the fight, and effects go back to the campaign's clock. */
function standDown(game: RulesContext, character: Character): void {
  character.encounterId = null;
  character.actedIn = null;
  character.cooldowns = [];
  renewUses(game, character, 'fight');
  for (const effect of character.effects) effect.since = game.now;
}
