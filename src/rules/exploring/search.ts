import { rollCheck } from '../checks.js';
import { spendTurn } from '../scene/turn-budget.js';
import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { terrainIn } from '../maps/board.js';
import { requireBoard } from '../map-edits/library.js';
import { squaresOf } from '../maps/sight.js';
import { SquareSet } from '../maps/square-set.js';
import { peekStageOf } from '../maps/stage.js';
import type { Terrain } from '../maps/terrain.js';
import { who, type Character } from '../model/character.js';
import { squaresWithin, type Square } from '../model/grid.js';
import { findsIn, type KeyEntry } from '../model/key.js';
import { Refusal } from '../refusal.js';
import { checkBonuses } from '../sheet-checks.js';
import { requireAble } from '../sheet/conditions.js';
import { arrive, readOut, touches } from './arrival.js';
import { editKey } from '../scene/map-key.js';
import { travellersToEdit } from './march.js';
import { openSecretDoor, squareBeyond } from './secret-doors.js';

export const SEARCH_RADIUS = 3;

/** The floor in sight, and the walls that face it. */
function searchedFrom(terrain: Terrain, from: Square): Square[] {
  const near = squaresWithin(terrain, from, SEARCH_RADIUS);
  const floor = terrain.reached(from, near);
  return near.filter(
    (square) =>
      floor.includes(square) ||
      (!terrain.fits(square) && floor.some((each) => touches(terrain, each, square))),
  );
}

/** A note is for GMs, so a square with nothing else has nothing to find. */
const hasNews = (entry: KeyEntry): boolean =>
  !entry.done.includes('found') &&
  (findsIn(entry).length > 0 || (entry.text !== '' && !entry.done.includes('read')));

/** W4: a character covers each square once, so a step to one side is no second try. */
export function search(game: RulesContext, searcher: Character): void {
  const { map } = requireBoard(game);
  const [stage, covered] = [peekStageOf(game, searcher), squaresOf(game, searcher)];
  const [square] = covered;
  if (stage?.channelId !== game.channelId || !square)
    throw new Refusal(`${searcher.name} is not on this map yet.`, '/party move');
  requireAble(searcher, 'act', 'search');
  const terrain = terrainIn(game, game.channelId);
  const key = editKey(game, map.id);
  const tried = new SquareSet(map, key.searched.find(({ id }) => id === searcher.id)?.squares);
  const fresh = covered.flatMap((from) => searchedFrom(terrain, from)).filter((each) => !tried.has(each));
  if (!fresh.length)
    throw new Refusal(`${searcher.name} has already searched here. Someone else can try, or move on.`);
  const reach = SquareSet.of(map, fresh);
  tried.addAll(reach);
  key.searched = [
    ...key.searched.filter(({ id }) => id !== searcher.id),
    { id: searcher.id, squares: tried.toString() },
  ].slice(-LIMITS.combatants);

  const check = rollCheck(
    game,
    searcher,
    checkBonuses(searcher, game.settings['search-with'], game.settings),
  );
  const found = key.entries.filter(
    (entry) =>
      hasNews(entry) &&
      check.total >= (entry.difficulty ?? -Infinity) &&
      // A door on an edge is found from either side.
      [entry.square, squareBeyond(entry) ?? entry.square].some((each) => reach.has(each)),
  );
  game.emit({ type: 'searched', who: who(searcher), square, check, foundAny: found.length > 0 });
  spendTurn(game, searcher, 'action');
  for (const entry of found) {
    const finds = findsIn(entry).filter((find) => find !== 'door' || openSecretDoor(game, map.id, entry));
    entry.done.push('found');
    entry.shown = finds.filter((find) => find !== 'door');
    if (finds.length) game.emit({ type: 'found', who: who(searcher), square: entry.square, finds });
    readOut(game, map.id, entry);
  }
  // Someone may be standing beside it already.
  if (found.length) for (const member of travellersToEdit(game, stage)) arrive(game, member);
}
