/** One piece of a campaign's state, as JSON. */
export interface StoredRecord {
  kind: string;
  id: string;
  /** The ledger entry that last wrote it, or 0 for a record that the ledger does not follow. */
  stamp: number;
  /** When it next needs the clock's attention, in epoch milliseconds. */
  dueAt: number | null;
  data: string;
}

/** Where a page of records ended. */
export interface RecordCursor {
  table: number;
  after: { kind: string; id: string };
}

export interface RecordPage {
  records: StoredRecord[];
  next: RecordCursor | undefined;
}

export interface RecordWrite extends StoredRecord {
  /** What `data` holds, which spares parsing it. */
  row?: object;
  /** The fields that an update changes, which spares writing a character's items again. */
  changed?: string[];
}

export interface RecordWrites {
  created: RecordWrite[];
  updated: RecordWrite[];
  deleted: Pick<StoredRecord, 'kind' | 'id'>[];
}

/** One line of a campaign's ledger. */
export interface StoredEntry {
  /** The campaign's revision when it was written: rising, with gaps. */
  seq: number;
  /** The interaction id or deadline behind it. Unique within the campaign. */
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

export type EntrySize = Pick<StoredEntry, 'seq' | 'group' | 'userId'> & { bytes: number };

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

export interface PictureInfo {
  id: string;
  /** In bytes. */
  size: number;
  storedAt: number;
}

export interface CampaignReader {
  readonly campaignId: string;
  /** Rises by one with each committed transaction. 0 for a campaign that has stored nothing. */
  readonly revision: number;
  records(): Promise<StoredRecord[]>;
  /** The same a few at a time, for a caller that lets other work run in between. */
  recordPage(cursor?: RecordCursor): Promise<RecordPage>;
  /** Newest first. */
  entries(filter: EntryFilter, limit: number): Promise<StoredEntry[]>;
  /** The same without their text, for a caller that must know how much it is about to read. */
  entrySizes(filter: EntryFilter, limit: number): Promise<EntrySize[]>;
  /** Oldest first. */
  pictures(): Promise<PictureInfo[]>;
  picture(id: string): Promise<Uint8Array | undefined>;
}

/** `revision` is the one that committing will give the campaign. */
export interface CampaignTransaction extends CampaignReader {
  write(writes: RecordWrites): Promise<void>;
  /** @throws DuplicateCause */
  append(...entries: StoredEntry[]): Promise<void>;
  /** Stores another channel, mentions and body for each entry with that `seq`. */
  replaceEntries(entries: StoredEntry[]): Promise<void>;
  setUndone(groups: number[], undone: boolean): Promise<void>;
  /** Deletes every group that has an entry by or mentioning this user, from a `seq` on; without a user, every group. Their uploads go too. */
  eraseEntries(userId?: string, from?: number): Promise<void>;
  putPicture(id: string, bytes: Uint8Array, storedAt: number): Promise<void>;
  deletePictures(ids: string[]): Promise<void>;
  /** Stores what `edit` does to the server's directory, which the default campaign's lock guards. A campaign that it removes is hidden. */
  editDirectory<T>(now: number, edit: (directory: Directory) => T): Promise<T>;
  /** Has the transaction rolled back when its work returns, which spares a durable commit of nothing. */
  discard(): void;
}

export interface Campaign {
  id: string;
  /** Null for the server's default campaign. */
  name: string | null;
  archived: boolean;
  gmIds: string[];
}

/** A server's campaigns, and where each is played. */
export interface Directory {
  guildId: string;
  /** Rises with each change. */
  revision: number;
  /** The default comes first. */
  campaigns: [Campaign, ...Campaign[]];
  /** Campaign ids, by the id of a thread, channel or category. */
  bindings: Map<string, string>;
}

/** A server's default campaign has the server's id, and the others add a dash and a suffix. */
export const serverOf = (campaignId: string): string => campaignId.replace(/-.*/, '');

/** The gateway shards that this process runs. */
export interface Shards {
  ids: number[];
  count: number;
}

export interface Deadline {
  campaignId: string;
  dueAt: number;
}

export interface Membership {
  /** Whether the gateway listed the bot there when it last looked. */
  hasBot: boolean;
  removedAt: number | null;
}

/** The file behind an import preview. A GM has one in a campaign. */
export interface Upload {
  campaignId: string;
  userId: string;
  id: string;
  at: number;
  bytes: Uint8Array;
}

export interface Uploads {
  put(upload: Upload): Promise<void>;
  get(campaignId: string, userId: string): Promise<Upload | undefined>;
  delete(which: Pick<Upload, 'campaignId' | 'userId' | 'id'> | { before: number }): Promise<void>;
}

export interface Store {
  readonly uploads: Uploads;
  /** Transactions and statements that are running or waiting. */
  readonly queueLength: number;
  /** Told of each commit of `transact`, with the bytes of its entries and pictures. An entry holds all that a record gained. */
  onWrite: (campaignId: string, bytes: number) => void;
  /**
   * Runs `work` holding the campaign's lock, which also holds across processes, and commits durably.
   * If `work` throws, nothing is kept and the error is passed on as it is. A default campaign is made on first use.
   * @param directoryRevision Of the directory in which the campaign was found.
   * @throws NoSuchCampaign, also if that directory has changed since.
   */
  transact<T>(
    campaignId: string,
    work: (transaction: CampaignTransaction) => Promise<T>,
    directoryRevision?: number,
  ): Promise<T>;
  /**
   * Reads committed data, all from one revision, and writes nothing.
   * @throws NoSuchCampaign, as `transact` does.
   */
  read<T>(
    campaignId: string,
    work: (reader: CampaignReader) => Promise<T>,
    directoryRevision?: number,
  ): Promise<T>;
  directory(guildId: string): Promise<Directory>;
  /** Makes a hidden campaign, to be filled and then added to the directory. */
  draftCampaign(campaignId: string, revision: number, now: number): Promise<void>;
  /** Deletes the campaigns that were hidden by then, or one of them, or a server's, in batches small enough to let play go on. */
  deleteHidden(which: { by: number } | { campaignId: string } | { guildId: string }): Promise<void>;
  /** Does the work of `eraseEntries` in batches, all but the last. Returns the `seq` at which that one starts. */
  eraseHistory(campaignId: string, userId?: string): Promise<number>;
  /** The campaigns on these shards that have a deadline, with the earliest of each, soonest first. */
  deadlines(shards: Shards, limit: number): Promise<Deadline[]>;
  /** The stored servers on these shards. */
  guilds(shards: Shards): Promise<({ id: string } & Membership)[]>;
  /** Does nothing, and returns false, for a server that has stored nothing. */
  setMembership(guildId: string, membership: Partial<Membership>): Promise<boolean>;
  /** Whether any of the server's campaigns has a ledger entry by a person from this time on. */
  playedSince(guildId: string, time: number): Promise<boolean>;
  /** Deletes the server with all its campaigns. */
  deleteGuild(guildId: string): Promise<void>;
  /** The size of a campaign's records and pictures, in parts that add up to it. */
  bytesOf(campaignId: string): AsyncIterable<number>;
  /** Deletes these groups of ledger entries. */
  deleteActions(campaignId: string, groups: number[]): Promise<void>;
  /** Deletes ledger entries older than this, in batches small enough to let play go on. */
  pruneEntries(olderThan: number): Promise<void>;
  /** The text of every campaign's records of this kind that have a deadline. */
  pendingRecords(kind: string): Promise<string[]>;
  /** Rejects if the database does not answer, has turned out to be damaged, or is on a full disk. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The campaign has been deleted. */
export class NoSuchCampaign extends Error {}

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
