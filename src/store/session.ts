import type { Sql } from '@prisma/client/runtime/client';
import type { Prisma } from './generated/sqlite/client.js';

/** Runs statements within one transaction. SQLite may give a boolean as 0 or 1. */
export interface Session {
  select<Row>(statement: Sql): Promise<Row[]>;
  /** Returns how many rows it changed. */
  execute(statement: Sql): Promise<number>;
}

/** Transactions that go straight to the driver. Prisma's client would triple the cost of an action's statements. */
export interface Sessions {
  /** Commits durably. Writes to different campaigns may share the commit. */
  write<T>(campaignId: string, body: (session: Session) => Promise<T>): Promise<T>;
  /** Sees the database at one moment. */
  read<T>(body: (session: Session) => Promise<T>): Promise<T>;
}

export const sessionOf = (client: Prisma.TransactionClient): Session => ({
  select: (statement) => client.$queryRaw(statement),
  execute: (statement) => client.$executeRaw(statement),
});
