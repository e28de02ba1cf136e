/** One piece of a server's state. The store does not look inside `data`. */
export interface StoredRecord {
  kind: string;
  id: string;
  /** The ledger entry that last wrote it, or 0 for a record that the ledger does not follow. */
  stamp: number;
  /** When it next needs the clock's attention, in epoch milliseconds. */
  dueAt: number | null;
  data: string;
}

export interface RecordWrites {
  created: StoredRecord[];
  updated: StoredRecord[];
  deleted: Pick<StoredRecord, 'kind' | 'id'>[];
}

/** One line of a server's ledger. */
export interface StoredEntry {
  /** The server's revision when it was written: rising, with gaps. */
  seq: number;
  /** The interaction id or deadline behind it. Unique within the server. */
  cause: string;
  /** The `seq` of the first entry of the action that it belongs to. */
  group: number;
  /** Null for the clock. */
  userId: string | null;
  channelId: string;
  at: number;
  /** The ids of every character and user that it names, each with a space on both sides. */
  mentions: string;
  undone: boolean;
  body: string;
}

/** All the conditions given must hold. */
export interface EntryFilter {
  seqs?: number[];
  groups?: number[];
  cause?: string;
  userId?: string;
  channelId?: string;
  /** One id among the entry's `mentions`. */
  mentioning?: string;
  /** Only entries that start their group. */
  groupStarts?: true;
  undone?: boolean;
  /** `seq` below this. */
  before?: number;
  /** `at` from this time on. */
  since?: number;
}

export interface GuildReader {
  readonly campaignId: string;
  /** Rises by one with each committed transaction. 0 for a server that has stored nothing. */
  readonly revision: number;
  records(): Promise<StoredRecord[]>;
  /** Newest first. */
  entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]>;
}

/** `revision` is the one that committing will give the server. */
export interface GuildTransaction extends GuildReader {
  write(writes: RecordWrites): Promise<void>;
  /** @throws DuplicateCause */
  append(entry: StoredEntry): Promise<void>;
  setUndone(groups: number[], undone: boolean): Promise<void>;
  /** Deletes every group that has an entry by or mentioning this user; without one, the whole ledger. */
  eraseEntries(userId?: string): Promise<void>;
}

/** A server's default campaign has the server's id, and the others add a dash and a suffix. */
export const serverOf = (campaignId: string): string => campaignId.replace(/-.*/, '');

/** The gateway shards that this process runs. */
export interface Shards {
  ids: number[];
  count: number;
}

export interface Store {
  /**
   * Runs `work` holding the server's lock, which also holds across processes, and commits durably.
   * If `work` throws, nothing is kept and the error is passed on as it is.
   */
  transact<T>(guildId: string, work: (transaction: GuildTransaction) => Promise<T>): Promise<T>;
  /** Reads committed data, all from one revision, and writes nothing. */
  read<T>(guildId: string, work: (reader: GuildReader) => Promise<T>): Promise<T>;
  /** The servers on these shards that have a deadline, with the earliest of each, soonest first. */
  deadlines(shards: Shards, limit: number): Promise<{ campaignId: string; dueAt: number }[]>;
  /** The stored servers on these shards, and when the bot was removed from each, if it was. */
  guilds(shards: Shards): Promise<{ id: string; removedAt: number | null }[]>;
  /** Does nothing for a server that has stored nothing. */
  setRemovedAt(guildId: string, removedAt: number | null): Promise<void>;
  /** Deletes the server with its records and ledger. */
  deleteGuild(guildId: string): Promise<void>;
  /** Deletes ledger entries older than this, in batches small enough to let play go on. */
  pruneEntries(olderThan: number): Promise<void>;
  /** Rejects if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The ledger already holds an entry with this cause. */
export class DuplicateCause extends Error {}

/** The database is down, locked or too slow. Unless `mayHaveCommitted`, nothing was stored. */
export class StoreUnavailable extends Error {
  constructor(
    readonly mayHaveCommitted: boolean,
    options?: ErrorOptions,
  ) {
    super('The database did not answer.', options);
  }
}
