import { encounterIn } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { who } from '../model/character.js';
import { isOn } from '../model/grid.js';
import type { FOG_STATES, GameMap, MapLayout, Scene } from '../model/map.js';
import { Refusal } from '../refusal.js';
import { counted, nameKey, readName } from '../text.js';
import { boardIn, gridIn, hasFog, type Board } from '../maps/board.js';
import { squaresOf } from '../maps/sight.js';
import { removeBystanders } from './leaving.js';
import { peekStageIn, stageIn } from '../maps/stage.js';

// The campaign's maps, and which of them each channel plays on.

export const UNSEEN_STAY_HIDDEN = 'Enemies that the party cannot see stay hidden until you turn fog off.';

const isTaken = (game: RulesContext, name: string): boolean =>
  game.records.map.peekAll().some((map) => nameKey(map.name) === nameKey(name));

/** A name that the GM typed must be free. Without one, `fallback` is numbered until it is. */
export function nameForNewMap(game: RulesContext, typed: string | undefined, fallback: string): string {
  requireWithin(game.records.map.peekAll().length + 1, LIMITS.maps, 'maps', '/map delete');
  if (typed !== undefined) {
    const name = readName(typed, '/map list');
    if (!isTaken(game, name)) return name;
    throw new Refusal(
      `There is already a map called ${name}. Choose another name, or delete it.`,
      '/map delete',
    );
  }
  let name = fallback;
  for (let copy = 2; isTaken(game, name); copy++) name = `${fallback} ${copy}`;
  return name;
}

export function addMap(
  game: RulesContext,
  name: string,
  { doors, ...layout }: MapLayout,
  pictureId: string | null,
  id = game.newId(),
): GameMap {
  game.records.mapState.put({ id, doors, seen: '' });
  return game.records.map.put({ ...layout, id, name, pictureId });
}

export function requireBoard(game: RulesContext): Board {
  const board = boardIn(game, game.channelId);
  if (!board) throw new Refusal('This channel has no map. A GM can import, draw or choose one.', '/map use');
  return board;
}

function changeScene(game: RulesContext, id: string, change: Partial<Scene>): void {
  const scene = { id, mapId: null, fog: false, ...game.records.scene.peek(id), ...change };
  if (scene.mapId === null && !scene.fog) game.records.scene.delete(id);
  else game.records.scene.put(scene);
  const channels = game.records.scene.peekAll().length;
  requireWithin(channels, LIMITS.channelsWithMaps, 'channels with a map', '/map use name:none');
}

export const figuresOf = (game: RulesContext, { id, name, columns, rows, walls }: Readonly<GameMap>) => ({
  name,
  columns,
  rows,
  walls: walls.length,
  doors: game.records.mapState.peek(id)?.doors.length ?? 0,
});

/** Makes this the channel's map, or with null goes back to the blank grid. Fog stays as it is unless given. */
export function useMap(game: RulesContext, map: Readonly<GameMap> | null, fog?: boolean): void {
  const before = boardIn(game, game.channelId)?.map;
  changeScene(game, game.channelId, { mapId: map?.id ?? null, ...(fog === undefined ? {} : { fog }) });
  const foggy = hasFog(game, game.channelId);
  game.emit({ type: 'map-used', map: map && figuresOf(game, map), fog: foggy && map !== null });
  // W1: those outside a fight belong to the map that they were on.
  if (before?.id !== map?.id) clearBystanders(game, game.channelId);
  const encounter = encounterIn(game, game.channelId);
  // Those with a sighting were placed in fog, on a map that has since gone.
  const isElsewhere =
    map !== null &&
    (before ? before.id !== map.id : !!encounter?.combatants.some(({ sighting }) => sighting));
  // Squares from another map would put the party in some room of this one, and light it up.
  takeOffMap(game, game.channelId, foggy && isElsewhere);
  if (encounter && isElsewhere) Object.assign(encounter, { spellWalls: [], zones: [] });
}

function clearBystanders(game: RulesContext, channelId: string): void {
  const stage = stageIn(game, channelId);
  if (stage) removeBystanders(game, stage);
}

/** Clears the squares that the channel's grid does not have, or all of them. */
function takeOffMap(game: RulesContext, channelId: string, everyone: boolean): void {
  const grid = gridIn(game, channelId);
  for (const combatant of encounterIn(game, channelId)?.combatants ?? []) {
    const character = game.records.character.peek(combatant.id);
    if (!character || !combatant.square) continue;
    if (!everyone && squaresOf(game, character).every((square) => isOn(grid, square))) continue;
    combatant.square = null;
    game.emit({ type: 'taken-off-map', who: who(character) });
  }
}

export function deleteMap(game: RulesContext, map: Readonly<GameMap>): void {
  const scenes = game.records.scene.peekAll().filter(({ mapId }) => mapId === map.id);
  const isInPlay = scenes.some(({ id }) => encounterIn(game, id)?.combatants.some(({ square }) => square));
  const keyed = game.records.mapKey.peek(map.id)?.entries.length ?? 0;
  const saved = game.records.savedEncounter.peekAll().filter(({ mapId }) => mapId === map.id);
  const lines = [
    ...(isInPlay ? ['An encounter is being played on it, and would go on without walls.'] : []),
    ...(isInPlay && scenes.some(({ fog }) => fog) ? [UNSEEN_STAY_HIDDEN] : []),
    ...(scenes.some(({ id }) => peekStageIn(game, id)?.exploring) ? ['It is being explored.'] : []),
    ...(keyed ? [`Its key of ${counted(keyed, 'square')} goes with it.`] : []),
    ...saved.map(({ name }) => `The saved encounter ${name} would lose its map.`),
  ];
  if (lines.length)
    game.confirm({ key: `delete-map:${map.id}`, title: `Delete ${map.name}?`, lines, accept: 'Delete it' });
  game.records.map.delete(map.id);
  game.records.mapState.delete(map.id);
  game.records.mapKey.delete(map.id);
  for (const { id } of scenes) {
    changeScene(game, id, { mapId: null });
    clearBystanders(game, id);
    takeOffMap(game, id, false);
  }
  game.emit({ type: 'map-deleted', name: map.name });
}

/** Fog can be turned on before there is a map, so that none is ever shown bare. A reset forgets what was seen. */
export function setFog(game: RulesContext, state: (typeof FOG_STATES)[number]): void {
  if (state === 'reset') game.records.mapState.put({ ...requireBoard(game).state, seen: '' });
  changeScene(game, game.channelId, { fog: state !== 'off' });
  game.emit({ type: 'fog', state });
}
