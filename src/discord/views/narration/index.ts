import type { GameEvent } from '../../../rules/state/events.js';
import type { Text } from '../../markdown.js';
import { castingNarrators } from './casting.js';
import { loreNarrators } from './lore.js';
import type { Lines, Narrators, Reader } from './narrator.js';
import { sheetNarrators } from './sheet.js';
import { tableNarrators } from './table.js';

export { EVERYONE, type Reader } from './narrator.js';

/** The type makes an event without a narrator a compile error. */
const NARRATORS: Narrators = { ...sheetNarrators, ...castingNarrators, ...loreNarrators, ...tableNarrators };

/** Events as lines, holding only what this reader may know. */
export function narrate(events: readonly GameEvent[], reader: Reader): Text[] {
  return events
    .flatMap((event) => (NARRATORS[event.type] as (event: GameEvent, reader: Reader) => Lines)(event, reader))
    .filter((line) => line !== false && line !== null && line !== undefined);
}
