import type { RulesContext } from '../context.js';
import { isNpc, playerOf, sizeOf, who, type Character } from '../model/character.js';
import { PARTY_SIDE, tokensOn, type Stage, type Token } from '../model/encounter.js';
import { footprint, isOn, type Square } from '../model/grid.js';
import { isSame } from '../model/plain-data.js';
import { playersPlayIn } from '../played-channels.js';
import { hideInFog, show } from '../secrecy.js';
import { hasFallen, isDead } from '../sheet/conditions.js';
import { boardIn, hasFog, terrainIn } from './board.js';
import { channelsWithChangedMaps } from './changed-maps.js';
import { isInFog } from './sight.js';
import { peekStageIn, peekStageOf, piecesOn, stageIn, tokenOn } from './stage.js';
import { SquareSet } from './square-set.js';
import type { Terrain } from './terrain.js';
import { isInSight } from './door-reach.js';

/** A long walk is looked around from this many of its squares, evenly spaced. */
const LOOKS_ON_A_WALK = 8;
/** Bounds the work of one action. Past it, large characters look from fewer of their squares. */
const MOST_EYES = 48;

export const squaresUnder = ({ square }: Readonly<Token>, character: Readonly<Character>): Square[] =>
  square ? footprint(square, sizeOf(character)) : [];

export const hasEyes = (character: Readonly<Character>): boolean =>
  playerOf(character) !== null && !isDead(character);

function viewsFrom(game: RulesContext, terrain: Terrain, eyes: readonly Square[]): SquareSet[] {
  if (terrain.isSlowToSeeFrom(eyes)) game.runOutside?.(eyes.map((eye) => () => terrain.visibleFrom(eye)));
  return eyes.map((eye) => terrain.visibleFrom(eye));
}

/** The squares that a character looks from. One who has grown may reach past the edge, or through a wall. */
export function eyesOf(terrain: Terrain, covered: Square[]): Square[] {
  const [own, ...others] = covered.filter((square) => isOn(terrain, square));
  return own ? [own, ...others.filter((square) => terrain.isClear(own, square))] : [];
}

/** What the players' living characters see now: S6, nothing where no player has played. Undefined without fog. */
export function partySight(game: RulesContext, channelId: string): SquareSet | undefined {
  if (!boardIn(game, channelId)?.fog) return undefined;
  const terrain = terrainIn(game, channelId);
  const visible = new SquareSet(terrain);
  if (!playersPlayIn(game, channelId)) return visible;
  const stage = peekStageIn(game, channelId);
  const party = (stage ? piecesOn(game, stage) : [])
    .filter(({ character }) => hasEyes(character))
    .map(({ token, character }) => eyesOf(terrain, squaresUnder(token, character)));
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
  const doors = board.state.doors.map((door) =>
    door.lastSeen && views.some((view) => isInSight(board.map, view, door))
      ? { line: door.line, state: door.state }
      : door,
  );
  if (text !== board.state.seen || doors.some((door, index) => door !== board.state.doors[index]))
    game.records.mapState.put({ ...board.state, doors, seen: text });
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
function isEnemy({ records }: RulesContext, stage: Readonly<Stage>, id: string): boolean {
  const { side, sighting } = tokenOn(stage, id) ?? {};
  // A player can bring a character onto the enemies' side by attacking it, which must not show them.
  if (sighting === 'out of sight' && side !== PARTY_SIDE) return true;
  return tokensOn(stage).every(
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
  const stage = peekStageOf(game, character);
  if (!stage || !isEnemy(game, stage, character.id)) return {};
  if (boardIn(game, stage.channelId)) return fogOver(game, stage.channelId, squares, size);
  return isInFog(game, character) ? { inFog: squares.filter((square) => square !== null) } : {};
}

/** Brings what has been seen, and who is hidden, up to date wherever this action may have changed them. */
export function followSight(game: RulesContext): void {
  const { records } = game;
  const remapped = channelsWithChangedMaps(game);
  // A death closes a pair of eyes, but only fog makes it worth comparing every sheet.
  const sheets = records.scene.peekAll().some(({ fog }) => fog) ? records.character.changes() : [];
  const changed = new Set(records.encounter.changes().map(({ id }) => id));
  for (const stage of records.encounter.peekAll()) {
    const { id, channelId } = stage;
    if (remapped.has(channelId) || changed.has(id) || sheets.some((sheet) => tokenOn(stage, sheet.id)))
      lookAround(game, channelId);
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
function hideNewcomers(game: RulesContext, stage: Stage): void {
  const tokens = tokensOn(stage);
  // Fog that only waits for a map hides nobody on the blank grid.
  if (!game.records.scene.peek(stage.channelId)?.mapId && !tokens.some(({ sighting }) => sighting)) return;
  for (const token of tokens.filter(({ id, sighting }) => !sighting && isEnemy(game, stage, id))) {
    const character = game.records.character.get(token.id);
    if (character && !wasAimedAt(game, character)) hideInFog(game, character);
    token.sighting = 'out of sight';
  }
}

function lookAround(game: RulesContext, channelId: string): void {
  const stage = stageIn(game, channelId);
  if (!stage) return;
  if (hasFog(game, channelId) && !boardIn(game, channelId)) {
    hideNewcomers(game, stage);
    return;
  }
  const visible = partySight(game, channelId);
  if (visible) remember(game, channelId, [visible]);
  const sighted: Readonly<Character>[] = [];
  for (const { token, character } of piecesOn(game, stage)) {
    const isShown =
      !visible ||
      !isEnemy(game, stage, token.id) ||
      squaresUnder(token, character).some((square) => visible.has(square));
    const isNews =
      isShown && stage.exploring && token.sighting === 'out of sight' && isThreat(token, character);
    const mustChange = isShown ? character.fogged : !token.sighting && !wasAimedAt(game, character);
    const sheet = mustChange ? game.records.character.get(token.id) : undefined;
    if (sheet && isShown) show(game, sheet, { quietly: isNews });
    else if (sheet) hideInFog(game, sheet);
    if (visible) token.sighting = isShown ? 'in sight' : 'out of sight';
    else delete token.sighting;
    if (isNews) sighted.push(sheet ?? character);
  }
  if (sighted.length) game.emit({ type: 'sighted', members: sighted.map(who) });
  noteLastSeen(game, stage);
}

/** S1: only those whom the party sees are noted, or do the seeing. */
function noteLastSeen(game: RulesContext, stage: Stage): void {
  const shown = stage.combatants.filter(
    ({ id, sighting }) => sighting === 'in sight' && !game.records.character.peek(id)?.hidden,
  );
  const watchers = shown.filter(({ id }) => {
    const character = game.records.character.peek(id);
    return character && !hasFallen(character);
  });
  for (const token of stage.combatants) {
    const { square, side, lastSeen } = token;
    if (!square || !token.sighting) delete token.lastSeen;
    else if (shown.includes(token) && !isSame(square, lastSeen)) {
      const terrain = terrainIn(game, stage.channelId);
      if (
        watchers.some(
          (other) => other.side !== side && other.square && terrain.isInSight(other.square, square),
        )
      )
        token.lastSeen = { ...square };
    }
  }
}

/** An NPC against the party who could fight, and whom no GM has hidden. */
export const isThreat = ({ side }: Readonly<Token>, character: Readonly<Character>): boolean =>
  side !== PARTY_SIDE &&
  isNpc(character) &&
  (!character.hidden || character.fogged === true) &&
  !hasFallen(character);
