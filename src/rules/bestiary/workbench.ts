import { isDeepStrictEqual } from 'node:util';
import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { terrainOn } from '../maps/board.js';
import {
  creatureDesignSchema,
  type CreatureDesign,
  type SavedEncounter,
  type SavedNpc,
} from '../model/creature.js';
import { ENEMY_SIDE, PARTY_SIDE } from '../model/encounter.js';
import type { Square } from '../model/grid.js';
import { Refusal } from '../refusal.js';
import { copyStem } from '../characters/names.js';
import { sweepRetired } from '../spells/homebrew.js';
import { nameKey } from '../text.js';
import { requireRoom, sizeIn } from './layout.js';
import { spellIdsOf } from '../spells/catalog.js';

// Editing a saved encounter in place. Nothing here touches a character, a channel or a map.

const COMMAND = '/encounter edit';

/** It begins with this channel's map and fog. */
export function newSavedEncounter(game: RulesContext, name: string, id = game.newId()): SavedEncounter {
  const { savedEncounter, scene } = game.records;
  requireWithin(
    savedEncounter.peekAll().length + 1,
    LIMITS.savedEncounters,
    'saved encounters',
    '/encounter delete',
  );
  const { mapId = null, fog = false } = scene.peek(game.channelId) ?? {};
  return savedEncounter.put({ id, name, mapId, fog, creatures: [], npcs: [], party: [] });
}

/** Squares on one map mean nothing on another, so every place is cleared. */
export function chooseMap(saved: SavedEncounter, mapId: string | null): void {
  if (saved.mapId === mapId) return;
  saved.mapId = mapId;
  saved.party = [];
  for (const npc of saved.npcs) npc.square = null;
}

function requireSeats({ npcs, party }: SavedEncounter): void {
  // A party with no marks needs a seat too.
  const seats = npcs.length + Math.max(1, party.length);
  requireWithin(seats, LIMITS.combatants, 'combatants in an encounter, with the party', COMMAND);
}

/** A lone one has the plain name, until a second makes it number 1. */
function nameForNext({ npcs }: SavedEncounter, stem: string): string {
  const holder = (name: string): SavedNpc | undefined =>
    npcs.find((npc) => nameKey(npc.name) === nameKey(name));
  const numbered = (): string => {
    const short = stem.slice(0, LIMITS.nameLength - 4).trim();
    let number = 1;
    while (holder(`${short} ${number}`)) number++;
    return `${short} ${number}`;
  };
  const lone = holder(stem);
  if (lone) lone.name = numbered();
  const isCopy = lone ?? npcs.some(({ name }) => nameKey(copyStem(name)) === nameKey(stem));
  return isCopy ? numbered() : stem;
}

/** It has no square yet. */
export function addNpc(
  game: RulesContext,
  saved: SavedEncounter,
  creature: CreatureDesign,
  { name = creature.name, hidden = false, side = ENEMY_SIDE, minParty, onAuto }: Partial<SavedNpc> = {},
): SavedNpc {
  const design = creatureDesignSchema.parse(creature);
  const known = saved.creatures.findIndex((each) => isDeepStrictEqual(each, design));
  const npc = {
    characterId: game.newId(),
    side,
    square: null,
    creature: known < 0 ? saved.creatures.push(design) - 1 : known,
    name: nameForNext(saved, copyStem(name)),
    hidden,
    ...(minParty !== undefined && { minParty }),
    ...(onAuto && { onAuto }),
  };
  saved.npcs.push(npc);
  requireSeats(saved);
  return npc;
}

export function copyNpc(game: RulesContext, saved: SavedEncounter, npc: SavedNpc): SavedNpc {
  const design = saved.creatures[npc.creature];
  if (!design) throw new Refusal(`${npc.name} has no sheet to copy.`, COMMAND);
  return addNpc(game, saved, design, npc);
}

export function placeNpc(game: RulesContext, saved: SavedEncounter, npc: SavedNpc, square: Square): void {
  npc.square = null;
  requireRoom(terrainOn(game, saved.mapId), saved, square, sizeIn(saved, npc));
  npc.square = square;
}

/** Its sheet goes with the last NPC that uses it. */
export function removeNpc(game: RulesContext, saved: SavedEncounter, npc: SavedNpc): void {
  saved.npcs = saved.npcs.filter((other) => other !== npc);
  if (saved.npcs.some(({ creature }) => creature === npc.creature)) return;
  const unused = saved.creatures.splice(npc.creature, 1);
  for (const other of saved.npcs) if (other.creature > npc.creature) other.creature--;
  sweepRetired(game, unused.flatMap(spellIdsOf));
}

/** Takes the place of any earlier marks. */
export function markStart(game: RulesContext, saved: SavedEncounter, squares: readonly Square[]): void {
  saved.party = [];
  for (const square of squares) {
    requireRoom(terrainOn(game, saved.mapId), saved, square, 1);
    saved.party.push({ characterId: '', side: PARTY_SIDE, square });
  }
  requireSeats(saved);
}
