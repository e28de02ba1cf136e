import type { RulesContext } from '../context.js';
import { boardIn } from '../maps/board.js';
import type { Square } from '../model/grid.js';

/** W6: how near "nearby" is. */
export const LEYLINE_REACH = 2;

/** Where the channel's leyline is, if it has a square on the map in use. */
export function leylineSquare(game: RulesContext, channelId: string): Square | undefined {
  const place = game.records.leyline.peek(channelId)?.place;
  return place?.mapId === boardIn(game, channelId)?.map.id ? place?.square : undefined;
}
