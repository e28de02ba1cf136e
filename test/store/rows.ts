import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { scratchDatabaseUrl } from '../support/database.js';

export const quiet = pino({ enabled: false });
export const ALL_SHARDS = { ids: [0], count: 1 };
export const NOW = 1_800_000_000_123;

export async function open(url?: string) {
  const store = await openStore(url ?? (await scratchDatabaseUrl()), quiet);
  onTestFinished(() => store.close());
  return store;
}

export const record = (id, fields = {}) => ({
  kind: 'character',
  id,
  stamp: 1,
  dueAt: null,
  data: '{}',
  ...fields,
});

export const entry = (seq, fields = {}) => ({
  seq,
  cause: `cause-${seq}`,
  group: seq,
  userId: 'ann',
  channelId: 'hall',
  at: NOW + seq,
  mentions: '',
  undone: false,
  body: '{}',
  ...fields,
});

export const writes = (some) => ({ created: [], updated: [], deleted: [], ...some });

export const put = (store, guildId, records, entries = []) =>
  store.transact(guildId, async (transaction) => {
    await transaction.write(writes({ created: records }));
    await transaction.append(...entries);
  });

export const contents = (store, guildId) =>
  store.read(guildId, async (reader) => ({
    revision: reader.revision,
    records: await reader.records(),
    entries: await reader.entries({}, 10_000),
  }));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A promise with its own switch. */
export function gate() {
  let open;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
