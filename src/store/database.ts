import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { PATIENCE_MS, type Connection, type Purpose, type TransactionClient } from './connection.js';
import { asStoreError, faultOf, type Fault } from './failures.js';
import type { Location } from './location.js';
import type { Session } from './session.js';
import { StoreUnavailable } from './store.js';

const LONGEST_PAUSE_MS = 200;
const TRANSACTION_TIMEOUTS_MS = { play: 3 * PATIENCE_MS, bulk: 2 ** 31 - 1 };

/** Has no effect outside the database, so it can be tried again. */
type Opening<Opened, Via = TransactionClient> = (via: Via) => Promise<Opened>;
/** Runs at most once. Whatever it throws is passed on as it is. */
type Work<Opened, T, Via = TransactionClient> = (opened: Opened, via: Via) => Promise<T>;
/** Runs `body` in a transaction. */
type Transact<Via> = <T>(body: (via: Via) => Promise<T>) => Promise<T>;

/** The work of a transaction that does everything in its opening. */
export const asItIs = <T>(opened: T): Promise<T> => Promise.resolve(opened);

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

  /** A transaction whose opening takes the locks that its work needs. */
  write<Opened, T>(opening: Opening<Opened>, work: Work<Opened, T>): Promise<T> {
    return this.transaction('write', this.throughPrisma(), opening, work);
  }

  /** A transaction that sees the database as its opening found it. */
  snapshot<Opened, T>(opening: Opening<Opened>, work: Work<Opened, T>): Promise<T> {
    return this.transaction('snapshot', this.throughPrisma(this.connection.snapshotLevel), opening, work);
  }

  /** As `write`, for one campaign and in plain SQL. */
  writeSession<Opened, T>(
    campaignId: string,
    opening: Opening<Opened, Session>,
    work: Work<Opened, T, Session>,
  ): Promise<T> {
    return this.transaction(
      'write',
      (body) => this.connection.sessions.write(campaignId, body),
      opening,
      work,
    );
  }

  /** As `snapshot`, in plain SQL. */
  readSession<Opened, T>(opening: Opening<Opened, Session>, work: Work<Opened, T, Session>): Promise<T> {
    return this.transaction('snapshot', (body) => this.connection.sessions.read(body), opening, work);
  }

  /** A pooler in statement mode lets everything else through, so start-up must try one. */
  async requireTransactions(): Promise<void> {
    await this.once(({ client }) => client.$transaction(() => Promise.resolve()));
  }

  /** Lets what is in flight finish first. */
  close(): Promise<void> {
    return (this.closing ??= Promise.allSettled(this.inFlight).then(() => this.connection.close()));
  }

  private throughPrisma(isolationLevel?: Connection['snapshotLevel']): Transact<TransactionClient> {
    const { connection } = this;
    const options = { maxWait: PATIENCE_MS, timeout: TRANSACTION_TIMEOUTS_MS[this.purpose], isolationLevel };
    return (body) => connection.inTurn(() => connection.client.$transaction(body, options));
  }

  private transaction<Opened, T, Via>(
    kind: 'write' | 'snapshot',
    transact: Transact<Via>,
    opening: Opening<Opened, Via>,
    work: Work<Opened, T, Via>,
  ): Promise<T> {
    let phase: 'opening' | 'working' | 'committing' = 'opening';
    const body = async (via: Via) => {
      const opened = await opening(via);
      phase = 'working';
      const result = await work(opened, via);
      phase = 'committing';
      return result;
    };
    const attempt = () =>
      transact(body).catch((error: unknown) => {
        throw phase === 'working' ? error : asStoreError(error, phase === 'committing' && kind === 'write');
      });
    return this.track(async () => {
      const result = await retry(attempt, () => phase === 'opening');
      if (kind === 'write' && this.fault === 'full') this.fault = undefined;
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
