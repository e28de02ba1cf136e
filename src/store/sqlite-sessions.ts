import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import type { Sql } from '@prisma/client/runtime/client';
import type Sqlite from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Session, Sessions } from './session.js';

/** Nothing else runs during a shared commit, and nobody in it is answered before it ends. */
const LONGEST_SHARING_MS = 20;
const PREPARED_STATEMENTS = 200;

interface Write {
  campaignId: string;
  /** Returns what to call once it is committed. */
  run: () => Promise<() => void>;
  fail: (error: unknown) => void;
}

/** One `fsync` for each action would bound throughput, so writes that wait together share a commit. */
export class SqliteSessions implements Sessions {
  readonly #prepared = new LRUCache<string, Sqlite.Statement>({
    max: PREPARED_STATEMENTS,
    memoMethod: (sql) => this.open().prepare(sql),
  });
  readonly #session: Session = {
    select: <Row>(statement: Sql) =>
      Promise.resolve().then(() => this.#prepared.memo(statement.sql).all(valuesOf(statement)) as Row[]),
    execute: (statement) =>
      Promise.resolve().then(() => this.#prepared.memo(statement.sql).run(valuesOf(statement)).changes),
  };
  #waiting: Write[] = [];
  #isCommitting = false;

  constructor(
    private readonly open: () => Sqlite.Database,
    private readonly inTurn: <T>(access: () => Promise<T>) => Promise<T>,
  ) {}

  read<T>(body: (session: Session) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      this.#run('BEGIN');
      try {
        return await body(this.#session);
      } finally {
        this.#rollBack();
      }
    });
  }

  write<T>(campaignId: string, body: (session: Session) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = async (): Promise<() => void> => {
        const result = await body(this.#session);
        return () => {
          resolve(result);
        };
      };
      this.#waiting.push({ campaignId, run, fail });
      if (!this.#isCommitting) void this.#commitAll();
    });
  }

  async #commitAll(): Promise<void> {
    this.#isCommitting = true;
    while (this.#waiting.length) {
      await this.inTurn(() => this.#commitSome()).catch((error: unknown) => {
        for (const { fail } of this.#waiting.splice(0)) fail(error);
      });
      if (this.#waiting.length) await nextTurnOfEventLoop();
    }
    this.#isCommitting = false;
  }

  /** Rejects only if it could not begin. A campaign writes once in a commit, so none reads what may yet be lost. */
  async #commitSome(): Promise<void> {
    this.#run('BEGIN IMMEDIATE');
    const until = performance.now() + LONGEST_SHARING_MS;
    const taken = new Map<string, Write>();
    const confirmations: (() => void)[] = [];
    try {
      do {
        const index = this.#waiting.findIndex(({ campaignId }) => !taken.has(campaignId));
        const [write] = index < 0 ? [] : this.#waiting.splice(index, 1);
        if (!write) break;
        taken.set(write.campaignId, write);
        this.#run('SAVEPOINT one_write');
        try {
          confirmations.push(await write.run());
        } catch (error) {
          // A full disk or an I/O error ends the whole transaction.
          if (!this.open().inTransaction) throw error;
          this.#run('ROLLBACK TO one_write');
          write.fail(error);
        }
        this.#run('RELEASE one_write');
      } while (performance.now() < until);
      this.#run(confirmations.length ? 'COMMIT' : 'ROLLBACK');
      for (const confirm of confirmations) confirm();
    } catch (error) {
      for (const { fail } of taken.values()) fail(error);
      this.#rollBack();
    }
  }

  #run(sql: string): void {
    this.#prepared.memo(sql).run();
  }

  #rollBack(): void {
    if (this.open().inTransaction) this.#run('ROLLBACK');
  }
}

const valuesOf = ({ values }: Sql): unknown[] =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : value));
