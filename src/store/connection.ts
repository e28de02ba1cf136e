import type { Sql } from '@prisma/client/runtime/client';
import type { Prisma, PrismaClient } from './generated/sqlite/client.js';
import type { Migration } from './migrations.js';

/** How long a stalled or absent database is waited for. */
export const PATIENCE_MS = 10_000;

/** Both clients come from one set of models, so SQLite's types serve for both. */
export type Client = PrismaClient;
export type TransactionClient = Prisma.TransactionClient;

/** Play must not wait long for anything. A backup or a restore takes as long as it takes. */
export type Purpose = 'play' | 'bulk';

/** Everything that differs between SQLite and Postgres. */
export interface Connection {
  client: Client;
  close(): Promise<void>;
  /** Runs one access when the connection is free for it. */
  inTurn<T>(access: () => Promise<T>): Promise<T>;
  /** Applies and records the migrations that are missing, in one transaction. Processes take turns. */
  migrate(migrations: Migration[]): Promise<void>;
  /** Applies the settings that change the database, so it waits until the database is known to be ours. */
  configure(): Promise<void>;
  /** Removes the copies of deleted data that are left in a log. */
  flushErased(): Promise<void>;
  /** The isolation level at which a transaction reads from one moment. */
  snapshotLevel: Prisma.TransactionIsolationLevel;
  /** Keeps every other writer out until the transaction ends. Prisma has no call for a lock. */
  lockEverything: Sql;
  /**
   * Selects `version`, the number that the last committed migration left; `tracked`, 1 if Prisma's history
   * table exists; `tables`, how many others there are; and `mayCreate`, 1 if this user can add one.
   */
  describeSchema: Sql;
}
