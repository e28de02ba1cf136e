import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Connection, type Purpose, type TransactionClient } from './connection.js';
import { asStoreError, faultOf, type Fault } from './failures.js';
import type { Location } from './location.js';
import { StoreUnavailable } from './store.js';

const LONGEST_PAUSE_MS = 200;
const TRANSACTION_TIMEOUTS_MS = { play: 3 * PATIENCE_MS, bulk: 2 ** 31 - 1 };

/** Has no effect outside the database, so it can be tried again. */
type Queries<T> = (prisma: TransactionClient) => Promise<T>;
/** Runs at most once. Whatever it throws is passed on as it is. */
type Work<Opened, T> = (opened: Opened, prisma: TransactionClient) => Promise<T>;

/** The one way to a connection: it takes turns, waits out stalls, and says what a failure means. */
export class Database {
  /** What a statement last ran into. A full disk is forgotten at the next commit, and damage never. */
  fault: Fault | undefined;
  private readonly inFlight = new Set<Promise<unknown>>();
  private closing: Promise<void> | undefined;

  /** Loads only the provider that is needed, as each client costs tens of megabytes. */
  static async connect(location: Location, purpose: Purpose, logger: Logger): Promise<Database> {
    const connection =
      location.provider === 'sqlite'
        ? (await import('./sqlite.js')).connectSqlite(location.path, logger)
        : await (await import('./postgres.js')).connectPostgres(location.url, purpose, logger);
    return new Database(connection, location, purpose);
  }

  private constructor(
    readonly connection: Connection,
    readonly location: Location,
    private readonly purpose: Purpose,
  ) {}

  get isOpen(): boolean {
    return !this.closing;
  }

  get queueLength(): number {
    return this.inFlight.size;
  }

  /** One attempt, outside any transaction. */
  once<T>(access: (connection: Connection) => Promise<T>): Promise<T> {
    return this.track(() => this.attempt(access));
  }

  /** For statements that are safe to repeat, outside any transaction. */
  patiently<T>(access: (connection: Connection) => Promise<T>): Promise<T> {
    return this.track(() => retry(() => this.attempt(access)));
  }

  /** Reads, outside any transaction. */
  query<T>(queries: Queries<T>): Promise<T> {
    return this.patiently(({ client }) => queries(client));
  }

  /** A transaction of queries alone, which is tried again if the database stalls. */
  change<T>(queries: Queries<T>): Promise<T> {
    return this.write(queries, (result) => Promise.resolve(result));
  }

  /** A transaction whose opening takes the locks that its work needs. It is rolled back unless `keepIf`. */
  write<Opened, T>(
    opening: Queries<Opened>,
    work: Work<Opened, T>,
    { keepIf }: { keepIf?: (result: T) => boolean } = {},
  ): Promise<T> {
    return this.transaction('write', opening, work, keepIf);
  }

  /** A transaction that sees the database as its opening found it. */
  snapshot<Opened, T>(opening: Queries<Opened>, work: Work<Opened, T>): Promise<T> {
    return this.transaction('snapshot', opening, work);
  }

  /** A pooler in statement mode lets everything else through, so start-up must try one. */
  async requireTransactions(): Promise<void> {
    await this.once(({ client }) => client.$transaction(() => Promise.resolve()));
  }

  /** Lets what is in flight finish first. */
  close(): Promise<void> {
    return (this.closing ??= Promise.allSettled(this.inFlight).then(() => this.connection.close()));
  }

  private transaction<Opened, T>(
    kind: 'write' | 'snapshot',
    opening: Queries<Opened>,
    work: Work<Opened, T>,
    keepIf: (result: T) => boolean = () => true,
  ): Promise<T> {
    const { connection } = this;
    const options = {
      maxWait: PATIENCE_MS,
      timeout: TRANSACTION_TIMEOUTS_MS[this.purpose],
      isolationLevel: kind === 'snapshot' ? connection.snapshotLevel : undefined,
    };
    let phase: 'opening' | 'working' | 'committing' = 'opening';
    let unkept: { result: T } | undefined;
    const body = async (prisma: TransactionClient) => {
      const opened = await opening(prisma);
      phase = 'working';
      const result = await work(opened, prisma);
      if (!keepIf(result)) {
        unkept = { result };
        throw new Error('Prisma rolls back only for an error.');
      }
      phase = 'committing';
      return result;
    };
    const attempt = () =>
      connection
        .inTurn(() => connection.client.$transaction(body, options))
        .catch((error: unknown) => {
          if (unkept) return unkept.result;
          throw phase === 'working' ? error : asStoreError(error, phase === 'committing' && kind === 'write');
        });
    return this.track(async () => {
      const result = await retry(attempt, () => phase === 'opening');
      if (kind === 'write' && !unkept && this.fault === 'full') this.fault = undefined;
      return result;
    });
  }

  private attempt<T>(access: (connection: Connection) => Promise<T>): Promise<T> {
    return this.connection
      .inTurn(() => access(this.connection))
      .catch((error: unknown) => {
        throw asStoreError(error);
      });
  }

  private async track<T>(start: () => Promise<T>): Promise<T> {
    // Prisma would quietly reconnect, without the settings that make commits durable.
    if (this.closing) throw new StoreUnavailable(false, { cause: new Error('The store is closed.') });
    const running = start();
    this.inFlight.add(running);
    try {
      return await running;
    } catch (error) {
      if (this.fault !== 'damaged') this.fault = faultOf(error) ?? this.fault;
      throw error;
    } finally {
      this.inFlight.delete(running);
    }
  }
}

async function retry<T>(attempt: () => Promise<T>, isSafeToRepeat = () => true): Promise<T> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (let pause = 5; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      const isTimeLeft = performance.now() + pause < giveUpAt;
      if (!(error instanceof StoreUnavailable && isSafeToRepeat() && isTimeLeft)) throw error;
    }
    await sleep(pause);
  }
}
