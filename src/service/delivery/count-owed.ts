import { parseJson } from '../../store/json.js';
import type { Store } from '../../store/store.js';
import { DELIVERY_SCHEMAS, RETRY_MS } from '../state/delivery-schemas.js';

/** The results that tables have yet to see. A newer one may well have been shown, since that is stored later. */
export async function countOwed(store: Store, now: number): Promise<number> {
  return (await store.pendingRecords('outbox'))
    .flatMap((data) => DELIVERY_SCHEMAS.outbox.safeParse(parseJson(data)).data?.owed ?? [])
    .filter(({ at }) => now - at > 2 * RETRY_MS).length;
}
