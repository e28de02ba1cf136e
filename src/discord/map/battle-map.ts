import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { PictureSource } from '../../service/state/context.js';
import { inWorker } from '../../workers/pool.js';
import type { Drawing } from '../card.js';
import { pack, type PackedMap } from './packing.js';
import type * as painter from './paint.js';
import type { BattleMap } from './types.js';

const paintPacked = inWorker<typeof painter.paintPacked>('src/discord/map/paint.js', 'paintPacked');

interface Order {
  packed: PackedMap;
  pictureIds: (string | null | undefined)[];
  source: PictureSource;
}

/** Most changes to a tracker leave its map as it was. Asking for one that is being drawn waits for that. */
const drawn = new LRUCache<string, Uint8Array, Order>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: (picture) => picture.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => draw(context),
});

/** Stored pictures are read only when the worker does not have them. */
async function draw({ packed, pictureIds, source }: Order): Promise<Uint8Array | undefined> {
  const picture = await paintPacked(source.guildId, packed);
  if (picture) return picture;
  const stored = new Map<string, Uint8Array | undefined>();
  for (const id of new Set(pictureIds)) if (id) stored.set(id, await source.read(id));
  return paintPacked(source.guildId, packed, stored);
}

export const mapFileName = ({ floor }: BattleMap): string => (floor?.pictureId ? 'map.jpg' : 'map.png');

/** Draws off the main thread, in the server's turn. */
export function drawBattleMap({ source, ...map }: Drawing): Promise<Uint8Array> {
  const packed = pack(map);
  const key = createHash('sha256')
    .update(source.guildId)
    .update(packed.walls)
    .update(packed.rest)
    .digest('base64');
  const pictureIds = [map.floor?.pictureId, ...map.tokens.map(({ portraitId }) => portraitId)];
  return drawn.forceFetch(key, { context: { packed, pictureIds, source } });
}
