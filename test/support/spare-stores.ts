import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { openStore } from '../../src/store/open.js';
import type { Store } from '../../src/store/store.js';
import { scratchDatabaseUrl } from './database.js';

const quiet = pino({ level: 'silent' });
/** Opening a store takes as long as most tests of the rules, so an emptied one serves the next test. */
const spares: Store[] = [];

/** A store for this test alone: on the database given, or else on an empty one. */
export async function borrowStore(databaseUrl?: string): Promise<Store> {
  if (databaseUrl) {
    const own = await openStore(databaseUrl, quiet);
    onTestFinished(() => own.close());
    return own;
  }
  const store = spares.pop() ?? (await openStore(await scratchDatabaseUrl(), quiet));
  onTestFinished(async () => {
    // A spy on it would otherwise follow it into another test.
    vi.restoreAllMocks();
    for (const { id } of await store.guilds({ ids: [0], count: 1 })) await store.deleteGuild(id);
    spares.push(store);
  });
  return store;
}
