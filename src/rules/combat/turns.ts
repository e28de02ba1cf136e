import { slowCastBy } from '../open-casts/find.js';
import { coolDown } from '../learning/cooldowns.js';
import { closeWindow } from '../casting/window.js';
import { passRound } from '../effects/timing.js';
import { Refusal } from '../refusal.js';
import { isNpc, who, type Character } from '../model/character.js';
import { incapacity, isDead, isDown, isWasting } from '../sheet/conditions.js';
import type { RulesContext } from '../context.js';
import { allOf } from '../text.js';
import { encounterOf, fighters } from '../scene/encounter.js';
import { placesIn, type Encounter } from '../model/encounter.js';
import { raisePool, roomIn } from '../effects/pools.js';
import { endCastsBy } from '../open-casts/ending.js';
import { beginTurnInZones } from '../casting/zones.js';
import { repeatSaves } from '../effects/early-ends.js';
import { isInTheOpen } from '../secrecy.js';
import { actedUnseen } from '../scene/turn-budget.js';

/** A downed player keeps their turn, to talk or be helped. A downed NPC would only cost the GM a click. */
export const takesTurns = (character: Character): boolean =>
  !isDead(character) && !(isNpc(character) && isDown(character));

export function nextTurn(game: RulesContext, encounter: Encounter): void {
  const inSight = fighters(game, encounter).filter(isInTheOpen);
  if (!inSight.length) throw new Refusal('Nobody in sight has joined this encounter yet.', '/encounter join');
  if (!inSight.some(takesTurns))
    throw new Refusal('Nobody in this encounter is left standing.', '/encounter end');
  if (encounter.turnId !== null) resolveFastSpells(game, encounter);
  passTurn(game, encounter);
}

/** Taking out whoever has the turn ends it, as Next turn would. */
export function resolveBeforeLeaving(game: RulesContext, characters: Character[]): void {
  for (const character of characters) {
    const encounter = encounterOf(game, character);
    if (encounter?.turnId === character.id) resolveFastSpells(game, encounter);
  }
}

/** Their own spells go with them, and are not waited for. */
export function resolveBeforeVanishing(game: RulesContext, characters: Character[]): void {
  for (const character of characters) endCastsBy(game, character, { why: 'caster-gone' });
  resolveBeforeLeaving(game, characters);
}

/** K1: a Fast spell takes effect within its turn, so the turn waits for its window. Only a GM cuts that short. */
function resolveFastSpells(game: RulesContext, encounter: Encounter): void {
  const open = game.records.cast.filter(
    (cast) => cast.encounterId === encounter.id && cast.deadline !== null,
  );
  if (!open.length) return;
  const spells = allOf(open.map(({ caster, spell }) => `${caster.name}’s ${spell.name}`));
  const unresolved = `${spells} ${open.length === 1 ? 'has' : 'have'} yet to resolve.`;
  if (!game.isGm)
    throw new Refusal(
      `${unresolved} The turn can pass once the counter window closes, or a GM resolves it.`,
      '/rules topic:counterspell',
    );
  game.confirm({
    key: `resolve:${open.map(({ id }) => id).join()}`,
    title: 'End the turn now?',
    lines: [unresolved, 'Whoever has not answered loses the chance to counter.'],
    accept: 'Resolve and go on',
    decline: 'Wait',
  });
  for (const cast of open) closeWindow(game, cast);
}

/** Gives the turn to the next in the order who takes turns. */
export function passTurn(game: RulesContext, encounter: Encounter): void {
  const order = fighters(game, encounter);
  const places = placesIn(encounter).map(({ id }) => id);
  const next = encounter.turnId === null ? places.length : places.indexOf(encounter.turnId) + 1;
  const last = order.find(({ id }) => id === encounter.turnId);
  if (last) repeatSaves(game, last);
  encounter.turnId = null;
  encounter.turnCount++;
  for (const id of [...places.slice(next), ...places.slice(0, next)]) {
    if (id === places[0]) beginRound(game, encounter, order);
    const character = order.find((each) => each.id === id);
    const taker = character && takesTurns(character) ? character : undefined;
    if (taker) {
      // S4: the public order passes over an unseen combatant, and one that showed itself by acting this round.
      const isPassedOver = taker.hidden || actedUnseen(encounter, taker);
      if (!isPassedOver) encounter.turnId = id;
      game.emit({ type: 'turn', who: who(taker), ...(isPassedOver && { unseen: true }) });
      catchBreath(game, taker);
    }
    // E4, E5, then K2: a spell that lands now must not lose a round at once.
    countEffects(game, id, places, order);
    if (taker) beginTurnInZones(game, encounter, taker);
    const slow = character && slowCastBy(game, character);
    if (slow) closeWindow(game, slow);
    if (taker && !encounter.turnId) repeatSaves(game, taker);
    if (encounter.turnId) break;
  }
  encounter.vacated = encounter.vacated.filter(
    ({ id }) =>
      game.records.character.peek(id) !== undefined ||
      order.some(({ effects }) => effects.some(({ sourceId }) => sourceId === id)),
  );
}

export const STAMINA_A_ROUND = 1;

/** A little Stamina comes back each round, but not to the sick, and not so as to wake anyone. */
function catchBreath(game: RulesContext, character: Character): void {
  if (roomIn(character, 'stamina') && !incapacity(character) && !isWasting(character))
    raisePool(game, character, 'stamina', STAMINA_A_ROUND);
}

function beginRound(game: RulesContext, encounter: Encounter, order: Character[]): void {
  encounter.round++;
  game.emit({ type: 'round', round: encounter.round });
  for (const character of order) coolDown(game, character);
}

/** An effect counts at its source's place, even an empty one, or else at its bearer's. */
function countEffects(game: RulesContext, place: string, places: string[], order: Character[]): void {
  for (const bearer of order) {
    for (const effect of [...bearer.effects]) {
      const countedAt = places.find((id) => id === effect.sourceId) ?? bearer.id;
      if (countedAt === place) passRound(game, bearer, effect);
    }
  }
}
