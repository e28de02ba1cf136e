import { isDeepStrictEqual } from 'node:util';
import { joinEncounter } from '../combat/join-and-leave.js';
import { createNpcs } from './npcs.js';
import { takeStartingSquare } from '../scene/placing.js';
import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { boardIn, gridIn, hasFog } from '../maps/board.js';
import { setFog, useMap } from '../map-edits/library.js';
import { isNpc, sizeOf, type Character } from '../model/character.js';
import type { CreatureDesign, SavedEncounter, SavedPlace } from '../model/creature.js';
import { PARTY_SIDE, type Stage } from '../model/encounter.js';
import { footprint, isOn } from '../model/grid.js';
import { POOLS } from '../model/stats.js';
import { party } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import { hide, hideInFog, reveal } from '../secrecy.js';
import { isDead } from '../sheet/conditions.js';
import { maxOf } from '../sheet/figures.js';
import { copyStem, isNameTaken, numberedNames } from '../characters/names.js';
import { nameKey } from '../text.js';
import { designOf } from './sheets.js';
import { sweepRetired } from '../spells/homebrew.js';
import { isSummoned } from '../sheet/summoned.js';
import { makeWay } from '../characters/copies.js';
import { spellIdsOf } from '../spells/catalog.js';
import { addBystander, charactersOn, stageIn, tokenOf, tokenOn } from '../maps/stage.js';
import { removeBystanders, removeFromOtherMaps } from '../map-edits/leaving.js';

export function saveEncounter(game: RulesContext, encounter: Stage, name: string): void {
  const old = game.records.savedEncounter.peekAll().find((each) => nameKey(each.name) === nameKey(name));
  const { mapId = null, fog = false } = game.records.scene.peek(encounter.channelId) ?? {};
  const saved: SavedEncounter = {
    id: old?.id ?? game.newId(),
    name,
    mapId,
    fog,
    creatures: [],
    npcs: [],
    party: [],
  };
  const seated = charactersOn(game, encounter);
  const members = party(game).map(({ id }) => id);
  for (const fighter of seated.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    if (isSummoned(game, fighter)) continue;
    const { side = 0, square = null } = tokenOn(encounter, fighter.id) ?? {};
    const place = { characterId: fighter.id, side, square };
    if (!isNpc(fighter) || members.includes(fighter.id)) {
      saved.party.push(place);
      continue;
    }
    const design = designOf(fighter);
    const known = saved.creatures.findIndex((each) => isDeepStrictEqual(each, design));
    const creature = known < 0 ? saved.creatures.push(design) - 1 : known;
    saved.npcs.push({
      ...place,
      creature,
      name: fighter.name,
      hidden: fighter.hidden && !fighter.fogged,
      ...(fighter.autoTurn === 'always' && { onAuto: true }),
    });
  }
  if (!saved.npcs.length) throw new Refusal('This encounter has no NPCs to save yet.', '/gm npc');
  if (old) {
    game.confirm({
      key: `replace:${old.id}`,
      title: `Replace ${old.name}?`,
      lines: ['There is already a saved encounter of that name.'],
      accept: 'Replace',
    });
  }
  requireWithin(
    saved.npcs.length + saved.party.length,
    LIMITS.combatants,
    'creatures in a saved encounter',
    '/encounter leave',
  );
  game.records.savedEncounter.put(saved);
  const total = game.records.savedEncounter.peekAll().length;
  requireWithin(total, LIMITS.savedEncounters, 'saved encounters', '/encounter delete');
  game.emit({ type: 'saved-encounter', how: 'saved', id: saved.id, name, npcs: saved.npcs.length });
}

export function deleteSavedEncounter(
  game: RulesContext,
  { id, name, npcs, creatures }: SavedEncounter,
): void {
  game.records.savedEncounter.delete(id);
  sweepRetired(game, creatures.flatMap(spellIdsOf));
  game.emit({ type: 'saved-encounter', how: 'deleted', name, npcs: npcs.length });
}

/** Comes before the encounter is started, as the first thing that the action does. */
export function setScene(game: RulesContext, saved: SavedEncounter): void {
  game.emit({ type: 'saved-encounter', how: 'started', name: saved.name, npcs: saved.npcs.length });
  const hasSquares = [...saved.npcs, ...saved.party].some(({ square }) => square);
  // With no map and no squares it suits any map.
  const needsItsMap = saved.mapId !== null || hasSquares;
  const map = game.records.map.peek(saved.mapId ?? '') ?? null;
  // S7: it may turn fog on, and never off.
  if (needsItsMap && (map || boardIn(game, game.channelId))) useMap(game, map, saved.fog || undefined);
  else if (saved.fog) setFog(game, 'on');
  // One that says where the party starts is a whole place, and takes over from the last.
  const stage = stageIn(game, game.channelId);
  if (stage?.exploring && saved.party.some(({ square }) => square)) removeBystanders(game, stage);
  if (saved.mapId === null || map) return;
  game.emit({ type: 'map-missing', fog: hasFog(game, game.channelId) });
}

/** Whether the workbench has marked where the party starts. Such a place belongs to no character. */
export const marksStart = ({ party }: SavedEncounter): boolean =>
  party.some(({ characterId }) => !characterId);

function takePlace(game: RulesContext, character: Character, { side, square }: SavedPlace): void {
  const token = tokenOf(game, character);
  if (!token) return;
  const grid = gridIn(game, game.channelId);
  const fits = square && footprint(square, sizeOf(character)).every((each) => isOn(grid, each));
  token.side = side;
  token.square = fits ? { ...square } : null;
}

/** The NPC that the encounter was laid out with is used, if play has not touched it, so that preparing leaves no doubles. */
const isUntouched = (game: RulesContext, npc: Character, design: CreatureDesign): boolean =>
  !npc.encounterId &&
  !npc.effects.length &&
  !npc.uses.length &&
  POOLS.every((pool) => npc.pools[pool] === maxOf(npc, pool)) &&
  isDeepStrictEqual(designOf(npc), design) &&
  !party(game).some(({ id }) => id === npc.id);

/** S7: without the walls that were to hide an enemy, the fog hides it wherever it is. */
function putOutOfSight(game: RulesContext, npc: Character): void {
  const token = tokenOf(game, npc);
  if (!token || token.side === PARTY_SIDE) return;
  token.sighting = 'out of sight';
  hideInFog(game, npc);
}

/** Its NPCs join the fight if one is on. W3: otherwise they wait on the map. */
export function seatSaved(game: RulesContext, encounter: Stage, saved: SavedEncounter): void {
  // Each member takes their own place if they had one, and else one that is left over.
  const inOrderOfArrival = encounter.combatants.toSorted((a, b) => a.arrival - b.arrival);
  const newcomers = encounter.bystanders.filter(({ square }) => !square);
  const members = game.records.character.getMany([...inOrderOfArrival, ...newcomers].map(({ id }) => id));
  const spare = saved.party.filter(({ characterId }) => !members.some(({ id }) => id === characterId));
  for (const member of members) {
    const own = saved.party.find(({ characterId }) => characterId === member.id);
    const place = marksStart(saved) ? undefined : (own ?? spare.shift());
    if (place) takePlace(game, member, place);
  }
  const hasLostMap = saved.mapId !== null && hasFog(game, game.channelId) && !boardIn(game, game.channelId);
  // A rehearsal with no party has them all.
  const partySize = party(game).filter((member) => !isDead(member)).length || Infinity;
  for (const { name, hidden, onAuto, minParty = 0, ...place } of saved.npcs) {
    const design = saved.creatures[place.creature];
    if (!design || partySize < minParty) continue;
    const original = game.records.character.get(place.characterId);
    const isReused = original && isUntouched(game, original, design);
    if (!isReused && copyStem(name) === name) makeWay(game, name);
    const isNumbered = copyStem(name) !== name || isNameTaken(game, name);
    const npcs = isReused
      ? [original]
      : createNpcs(
          game,
          design,
          isNumbered ? numberedNames(game, copyStem(name), 1) : [name],
          { hidden },
          'created',
        );
    for (const npc of npcs) {
      if (onAuto) npc.autoTurn = 'always';
      // One that is used again may still be standing where it was laid out.
      removeFromOtherMaps(game, npc, encounter);
      encounter.bystanders = encounter.bystanders.filter(({ id }) => id !== npc.id);
      if (encounter.exploring) {
        addBystander(encounter, npc, place.side);
        (hidden ? hide : reveal)(game, npc);
      } else joinEncounter(game, encounter, npc, place.side, { unseen: hidden });
      takePlace(game, npc, place);
      if (hasLostMap) putOutOfSight(game, npc);
    }
  }
  const starts = saved.party.flatMap(({ side, square }) =>
    square && side === PARTY_SIDE ? { ...square } : [],
  );
  if (starts.length) encounter.starts = starts;
  for (const member of members) takeStartingSquare(game, encounter, member);
}
