import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { PictureSource } from '../../service/context.js';
import { inWorker } from '../../workers/pool.js';
import type { Drawing } from '../card.js';
import type * as painter from './paint.js';
import type { BattleMap } from './types.js';

const paintMap = inWorker<typeof painter.paintMap>('src/discord/map/paint.js', 'paintMap');

/** Most changes to a tracker leave its map as it was. Asking for one that is being drawn waits for that. */
const drawn = new LRUCache<string, Uint8Array, { map: BattleMap; source: PictureSource }>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: (picture) => picture.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => draw(context.map, context.source),
});

/** Stored pictures are read only when the worker does not have them. */
async function draw(map: BattleMap, source: PictureSource): Promise<Uint8Array | undefined> {
  const picture = await paintMap(source.guildId, map);
  if (picture) return picture;
  const ids = new Set([map.floor?.pictureId, ...map.tokens.map(({ portraitId }) => portraitId)]);
  const stored = new Map<string, Uint8Array | undefined>();
  for (const id of ids) if (id) stored.set(id, await source.read(id));
  return paintMap(source.guildId, map, stored);
}

export const mapFileName = ({ floor }: BattleMap): string => (floor?.pictureId ? 'map.jpg' : 'map.png');

/** Draws off the main thread, in the server's turn. */
export function drawBattleMap({ source, ...map }: Drawing): Promise<Uint8Array> {
  const key = createHash('sha256').update(source.guildId).update(JSON.stringify(map)).digest('base64');
  return drawn.forceFetch(key, { context: { map, source } });
}
