import { encounterIn } from '../combat/encounter.js';
import type { RulesContext } from '../context.js';
import { isNpc, playerOf, sizeOf, type Character } from '../model/character.js';
import { PARTY_SIDE, type Encounter } from '../model/encounter.js';
import { footprint, isOn, type Square } from '../model/grid.js';
import { playersPlayIn } from '../played-channels.js';
import { hideInFog, show } from '../secrecy.js';
import { isDead } from '../sheet/conditions.js';
import { boardIn, hasFog, terrainIn } from './board.js';
import { channelsWithChangedMaps } from './library.js';
import { isInFog, squaresOf } from './sight.js';
import { SquareSet } from './square-set.js';
import type { Terrain } from './terrain.js';

/** A long walk is looked around from this many of its squares, evenly spaced. */
const LOOKS_ON_A_WALK = 8;
/** Bounds the work of one action. Past it, large characters look from fewer of their squares. */
const MOST_EYES = 48;

const hasEyes = (character: Readonly<Character>): boolean =>
  playerOf(character) !== null && !isDead(character);

function viewsFrom(game: RulesContext, terrain: Terrain, eyes: readonly Square[]): SquareSet[] {
  if (terrain.isSlowToSeeFrom(eyes)) game.putOff?.(eyes.map((eye) => () => terrain.visibleFrom(eye)));
  return eyes.map((eye) => terrain.visibleFrom(eye));
}

/** The squares that a character looks from. One who has grown may reach past the edge, or through a wall. */
function eyesOf(game: RulesContext, terrain: Terrain, character: Readonly<Character>): Square[] {
  const [own, ...others] = squaresOf(game, character).filter((square) => isOn(terrain, square));
  return own ? [own, ...others.filter((square) => terrain.isClear(own, square))] : [];
}

/** What the players' living characters see now: S6, nothing where no player has played. Undefined without fog. */
export function partySight(game: RulesContext, channelId: string): SquareSet | undefined {
  if (!boardIn(game, channelId)?.fog) return undefined;
  const terrain = terrainIn(game, channelId);
  const visible = new SquareSet(terrain);
  if (!playersPlayIn(game, channelId)) return visible;
  const encounter = game.records.encounter.peekAll().find((each) => each.channelId === channelId);
  const party = (encounter?.combatants ?? []).flatMap(({ id }) => {
    const character = game.records.character.peek(id);
    return character && hasEyes(character) ? [eyesOf(game, terrain, character)] : [];
  });
  const eyes = [
    ...party.flatMap((squares) => squares.slice(0, 1)),
    ...party.flatMap((squares) => squares.slice(1)),
  ];
  for (const view of viewsFrom(game, terrain, eyes.slice(0, MOST_EYES))) visible.addAll(view);
  return visible;
}

function remember(game: RulesContext, channelId: string, views: SquareSet[]): void {
  const board = boardIn(game, channelId);
  if (!board?.fog) return;
  const seen = new SquareSet(board.map, board.state.seen);
  for (const view of views) seen.addAll(view);
  const text = seen.toString();
  if (text !== board.state.seen) game.records.mapState.put({ ...board.state, seen: text });
}

/** What a player's character passes on the way is seen too. */
export function lookAlong(game: RulesContext, channelId: string, walker: Character, path: Square[]): void {
  if (!hasEyes(walker) || !boardIn(game, channelId)?.fog || !playersPlayIn(game, channelId)) return;
  const terrain = terrainIn(game, channelId);
  const every = Math.ceil(path.length / LOOKS_ON_A_WALK);
  const looks = viewsFrom(
    game,
    terrain,
    path.filter((_, step) => step % every === 0),
  );
  remember(game, channelId, looks);
}

/** An NPC on a side that no player's character is on. Fog hides only these. */
function isEnemy({ records }: RulesContext, { combatants }: Readonly<Encounter>, id: string): boolean {
  const { side, sighting } = combatants.find((combatant) => combatant.id === id) ?? {};
  // A player can bring a character onto the enemies' side by attacking it, which must not show them.
  if (sighting === 'out of sight' && side !== PARTY_SIDE) return true;
  return combatants.every(
    (other) => other.side !== side || records.character.peek(other.id)?.ownerId === null,
  );
}

/** For an event that names squares: those of them where the party would not see something of that size. */
export function fogOver(
  game: RulesContext,
  channelId: string,
  squares: readonly (Square | null)[],
  size = 1,
): { inFog?: Square[] } {
  const named = squares.filter((square) => square !== null);
  const sight = named.length ? partySight(game, channelId) : undefined;
  const inFog = sight
    ? named.filter((square) => !footprint(square, size).some((each) => sight.has(each)))
    : [];
  return inFog.length ? { inFog } : {};
}

/** The same for squares that a character stands on or aims at. Only an enemy's are a secret. */
export function fogOverEnemy(
  game: RulesContext,
  character: Character,
  squares: readonly (Square | null)[],
  size = sizeOf(character),
): { inFog?: Square[] } {
  const encounter = game.records.encounter.peek(character.encounterId ?? '');
  if (!encounter || !isEnemy(game, encounter, character.id)) return {};
  if (boardIn(game, encounter.channelId)) return fogOver(game, encounter.channelId, squares, size);
  return isInFog(game, character) ? { inFog: squares.filter((square) => square !== null) } : {};
}

/** Brings what has been seen, and who is hidden, up to date wherever this action may have changed them. */
export function followSight(game: RulesContext): void {
  const { records } = game;
  const remapped = channelsWithChangedMaps(game);
  // A death closes a pair of eyes, but only fog makes it worth comparing every sheet.
  const sheets = records.scene.peekAll().some(({ fog }) => fog) ? records.character.changes() : [];
  const changed = new Set([
    ...records.encounter.changes().map(({ id }) => id),
    ...sheets.map(({ after }) => after?.encounterId),
  ]);
  for (const { id, channelId } of records.encounter.peekAll()) {
    if (remapped.has(channelId) || changed.has(id)) lookAround(game, channelId);
  }
}

/** One whom a player's character brings into the fight by attacking is known to the party already. */
const wasAimedAt = ({ events }: RulesContext, { id }: Character): boolean =>
  events.some((event) => {
    if (event.type === 'declared')
      return !isNpc(event.who) && event.targets.some((target) => target.id === id);
    return event.type === 'attack' && !isNpc(event.who) && event.target.id === id;
  });

/** S7: with the map gone nobody can tell what is in sight. Whoever was unseen stays so, and so is a new enemy. */
function hideNewcomers(game: RulesContext, encounter: Encounter): void {
  const { combatants, channelId } = encounter;
  // Fog that only waits for a map hides nobody on the blank grid.
  if (!game.records.scene.peek(channelId)?.mapId && !combatants.some(({ sighting }) => sighting)) return;
  for (const combatant of combatants.filter(
    ({ id, sighting }) => !sighting && isEnemy(game, encounter, id),
  )) {
    const character = game.records.character.get(combatant.id);
    if (character && !wasAimedAt(game, character)) hideInFog(game, character);
    combatant.sighting = 'out of sight';
  }
}

function lookAround(game: RulesContext, channelId: string): void {
  const encounter = encounterIn(game, channelId);
  if (!encounter) return;
  if (hasFog(game, channelId) && !boardIn(game, channelId)) {
    hideNewcomers(game, encounter);
    return;
  }
  const visible = partySight(game, channelId);
  if (visible) remember(game, channelId, [visible]);
  for (const combatant of encounter.combatants) {
    if (!visible && !combatant.sighting && !game.records.character.peek(combatant.id)?.fogged) continue;
    const character = game.records.character.get(combatant.id);
    if (!character) continue;
    const isShown =
      !visible ||
      !isEnemy(game, encounter, character.id) ||
      squaresOf(game, character).some((square) => visible.has(square));
    if (isShown) {
      if (visible) combatant.sighting = 'in sight';
      else delete combatant.sighting;
      if (character.fogged) show(game, character);
    } else {
      if (!combatant.sighting && !wasAimedAt(game, character)) hideInFog(game, character);
      combatant.sighting = 'out of sight';
    }
  }
}
