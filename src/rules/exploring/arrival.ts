import { rollLoot } from '../bestiary/sheets.js';
import type { RulesContext } from '../context.js';
import { applyEffects } from '../casting/gm-notation.js';
import { drop } from '../items/drops.js';
import { dropPile } from '../items/loot.js';
import { itemLabel } from '../items/stacks.js';
import { LIMITS } from '../limits.js';
import { LEYLINE_DICE } from '../mana/siphon.js';
import { boardIn, terrainIn } from '../maps/board.js';
import { fogOverEnemy } from '../maps/fog.js';
import { squaresOf } from '../maps/sight.js';
import { peekStageOf, peekToken } from '../maps/stage.js';
import type { Terrain } from '../maps/terrain.js';
import { who, type Character } from '../model/character.js';
import { PARTY_SIDE } from '../model/encounter.js';
import type { GameEvent } from '../model/events.js';
import { distance, gapBetween, type Square } from '../model/grid.js';
import { findsIn, isArmed, isConcealed, type KeyEntry } from '../model/key.js';
import { isDead } from '../sheet/conditions.js';
import { editKey, entryAt, keyOf, markDone } from '../scene/map-key.js';
import { isUnread } from './stops.js';

// W5: what the key does to someone who has come to stand somewhere.

/** Beside it with nothing between, or facing the wall that it is in. */
export const touches = (terrain: Terrain, from: Square, square: Square): boolean =>
  distance(from, square) <= 1 &&
  (terrain.isClear(from, square) ||
    (!terrain.fits(square) && (from.column === square.column || from.row === square.row)));

export function readOut(game: RulesContext, mapId: string, { square, text }: KeyEntry): void {
  if (text && markDone(game, mapId, square, 'read')) game.emit({ type: 'place-reached', square, text });
}

function spring(game: RulesContext, mapId: string, entry: KeyEntry, victim: Character): void {
  const { square, trap } = entry;
  if (!trap) return;
  markDone(game, mapId, square, 'sprung');
  const isSeen = !victim.hidden && !fogOverEnemy(game, victim, [square], 1).inFog;
  const first = game.events.length;
  game.emit({ type: 'trap-sprung', who: who(victim), square });
  if (isSeen) readOut(game, mapId, entry);
  game.concerning({ ...who(victim), hidden: !isSeen }, () => {
    applyEffects(game, victim, trap);
  });
  if (!isSeen) for (const event of game.events.slice(first)) event.unseen = true;
}

/** A refusal would give the treasure away, so at a limit it waits where it is. */
const hasRoomForFinds = ({ records, channelId }: RulesContext, { treasure, leyline }: KeyEntry): boolean =>
  (treasure.length === 0 ||
    (records.drop.peekAll().length < LIMITS.openDropsPerCampaign &&
      records.loot.peekAll().length < LIMITS.lootPiles)) &&
  (leyline === null ||
    records.leyline.peekAll().filter(({ id }) => id !== channelId).length < LIMITS.leylinesPerCampaign);

function uncover(game: RulesContext, mapId: string, entry: KeyEntry, finder: Character): void {
  const { square, treasure, leyline } = entry;
  markDone(game, mapId, square, 'taken');
  const stored = entryAt(editKey(game, mapId).entries, square);
  if (stored) stored.shown = stored.shown.filter((find) => find === 'trap');
  readOut(game, mapId, entry);
  if (leyline !== null && game.on('mana')) {
    const place = { mapId, square: { ...square } };
    game.records.leyline.put({ id: game.channelId, mp: leyline, maxMp: leyline, dice: LEYLINE_DICE, place });
    game.emit({ type: 'leyline-found', square, mp: leyline });
  }
  const items = rollLoot(game, structuredClone(treasure));
  const [first, second] = items;
  if (!first) return;
  game.emit({ type: 'treasure-found', who: who(finder), square, items: items.map(itemLabel) });
  if (second) dropPile(game, items);
  else drop(game, first);
}

export function arrive(game: RulesContext, character: Character): void {
  const mapId = boardIn(game, game.channelId)?.map.id;
  if (!mapId || !keyOf(game, mapId).length || isDead(character)) return;
  if (peekStageOf(game, character)?.channelId !== game.channelId) return;
  const covered = squaresOf(game, character);
  const explores = peekToken(game, character)?.side === PARTY_SIDE && !character.hidden;
  const terrain = terrainIn(game, game.channelId);
  for (const entry of keyOf(game, mapId).filter(({ square }) => gapBetween(covered, [square]) <= 1)) {
    const isUnderfoot = gapBetween(covered, [entry.square]) === 0;
    if (isUnderfoot && isArmed(entry)) spring(game, mapId, entry, character);
    if (!explores || isConcealed(entry)) continue;
    if (isUnderfoot && isUnread(entry)) readOut(game, mapId, entry);
    const holdsSomething = findsIn(entry).some((find) => find === 'treasure' || find === 'leyline');
    const isBeside = covered.some((from) => touches(terrain, from, entry.square));
    if (holdsSomething && isBeside && hasRoomForFinds(game, entry)) uncover(game, mapId, entry, character);
  }
}

/** The same for whoever a spell or a mishap has moved. */
export function followDisplaced(game: RulesContext, event: GameEvent): void {
  if ((event.type !== 'displaced' && event.type !== 'teleported') || !event.to) return;
  const mover = game.records.character.get(event.who.id);
  if (mover) arrive(game, mover);
}
