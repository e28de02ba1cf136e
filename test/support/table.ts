import { levels, pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startBot, type BotOptions, type RunningBot } from '../../src/main.js';
import {
  StandIn,
  type Category,
  type Channel,
  type Exchange,
  type Member,
  type Message,
  type Server,
  type StandInOptions,
} from '../../src/practice/stand-in/index.js';
import { scratchDatabaseUrl } from './database.js';
import { PATIENT } from './discord.js';
import { ScriptedClock } from './scripted-clock.js';
import { ScriptedDice } from './scripted-dice.js';
import { Problems } from './table-problems.js';
import { replyTo, show, type Reply, type Shown } from './table-reply.js';
import { rawMessage, TableSeat } from './table-seat.js';

export type { Reply, Shown, TableSeat };

export interface TableOptions {
  /** Overrides for `startBot`, such as a `databaseUrl` of one's own. */
  bot?: Partial<BotOptions>;
  discord?: Omit<StandInOptions, 'now'>;
  /** For the dice that nobody queued. */
  seed?: number;
}

export interface LogLine {
  level: number;
  msg?: string;
  [field: string]: unknown;
}

/** The real bot and discord.js on a stand-in, with two servers of people, scripted dice and a scripted clock. */
export class Table {
  readonly server: Server;
  readonly gm: TableSeat;
  readonly ann: TableSeat;
  readonly bo: TableSeat;
  readonly cy: TableSeat;
  readonly di: TableSeat;
  /** A second server. Its `ann` is the same user as the first one's; its `gm` and `eve` are strangers. */
  readonly elsewhere: { server: Server; gm: TableSeat; ann: TableSeat; eve: TableSeat };
  readonly logs: LogLine[] = [];

  private running: RunningBot | undefined;
  private readonly scriptedDice: ScriptedDice;
  private readonly faults = new Problems('stand-in fault');
  private readonly errors = new Problems('error in the log');
  private readonly leftThinking: string[] = [];
  private closed = false;

  constructor(
    readonly discord: StandIn,
    readonly clock: ScriptedClock,
    readonly databaseUrl: string,
    private readonly options: TableOptions,
  ) {
    this.scriptedDice = new ScriptedDice(options.seed ?? 1);
    this.server = discord.servers.add();
    this.gm = this.join('gm', { manageServer: true });
    this.ann = this.join('ann');
    this.bo = this.join('bo');
    this.cy = this.join('cy');
    this.di = this.join('di');
    const server = discord.servers.add({ name: 'Elsewhere' });
    this.elsewhere = {
      server,
      gm: this.join('gm', { server, manageServer: true }),
      ann: this.join('ann', { server, id: this.ann.id }),
      eve: this.join('eve', { server }),
    };
  }

  get bot(): RunningBot {
    if (!this.running) throw new Error('The bot is stopped.');
    return this.running;
  }

  /** The queued results that no die has used yet. */
  get diceLeft(): number[] {
    return [...this.scriptedDice.queued];
  }

  join(
    name: string,
    { server = this.server, ...member }: Partial<Member> & { server?: Server } = {},
  ): TableSeat {
    return new TableSeat(this, this.discord.servers.addMember(server, { ...member, name }), server.general);
  }

  addCategory(name: string): Category {
    return this.discord.servers.addCategory(this.server, name);
  }

  /** Play in it with `ann.in(channel)`. */
  addChannel(name: string, category?: Category): Channel {
    return this.discord.servers.addChannel(this.server, name, { category });
  }

  addThread(name: string, parent = this.server.general): Channel {
    return this.discord.servers.addThread(parent, name);
  }

  /** A channel takes its threads with it. Waits until the bot has dealt with the news. */
  async deleteChannel(channel: Channel): Promise<void> {
    this.discord.servers.deleteChannel(channel);
    await this.idle();
  }

  /** Queues the results of the next dice, in the order that the bot rolls them. */
  dice(...results: number[]): void {
    this.scriptedDice.queued.push(...results);
  }

  /** Waits until the bot has had every event sent so far, has run what is due, and has nothing in flight. */
  async idle(): Promise<void> {
    await this.advance(0);
  }

  async advance(seconds: number): Promise<void> {
    await this.discord.gateway.delivered();
    await this.clock.advance(seconds * 1000, async () => this.running?.idle());
    const misfits = this.scriptedDice.misfits.splice(0);
    if (misfits.length > 0) throw new Error(misfits.join('\n'));
  }

  async reply(exchange: Exchange): Promise<Reply> {
    await exchange.acknowledged;
    await this.idle();
    this.discord.exchanges.finish(exchange);
    const excused = exchange.disturbed || this.discord.exchanges.hasExpired(exchange);
    if (!excused && exchange.messages.some(({ loading }) => loading)) {
      this.leftThinking.push(`${exchange.action.summary} was deferred and never answered`);
    }
    return replyTo(this.discord, exchange);
  }

  /** Waits for exchanges started with `seat.send`. */
  async replies(exchanges: Exchange[]): Promise<Reply[]> {
    return Promise.all(exchanges.map((exchange) => this.reply(exchange)));
  }

  /** A message as it stands now, after any edits. */
  current(earlier: Shown | Message): Shown {
    const message = this.discord.messages.get(rawMessage(earlier).id);
    if (!message) throw new Error('That message has been deleted.');
    return show(this.discord, message);
  }

  async start(): Promise<void> {
    const write = (line: string) => this.logs.push(JSON.parse(line) as LogLine);
    this.running = await startBot({
      token: this.discord.token,
      apiUrl: this.discord.apiUrl,
      databaseUrl: this.databaseUrl,
      logger: pino({ level: 'debug' }, { write }),
      clock: this.clock,
      rollDie: this.scriptedDice.rollDie,
      ...this.options.bot,
    });
    await this.idle();
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }

  /** Stops the bot and starts another on the same database, `downSeconds` later. */
  async restart(downSeconds = 0): Promise<void> {
    await this.stop();
    await this.advance(downSeconds);
    await this.start();
  }

  /** The test must cause a fault that matches, written as `kind code detail`. */
  expectFault(pattern = /./): void {
    this.faults.expect(pattern);
  }

  /** The test must cause an error-level log line whose JSON matches. */
  expectError(pattern = /./): void {
    this.errors.expect(pattern);
  }

  /** Runs by itself when the test ends. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.stop().finally(() => this.discord.close());
    const faults = this.discord.faults.map(({ kind, code, detail }) => `${kind} ${code} ${detail}`);
    const errors = this.logs.filter(({ level }) => ['error', 'fatal'].includes(levels.labels[level] ?? ''));
    const problems = [
      ...this.faults.review([...faults, ...this.leftThinking]),
      ...this.errors.review(errors.map((line) => JSON.stringify(line))),
      ...this.scriptedDice.misfits,
    ];
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }
}

/** Call it inside a test or a `beforeEach`. */
export async function openTable(options: TableOptions = {}): Promise<Table> {
  const databaseUrl = options.bot?.databaseUrl ?? (await scratchDatabaseUrl());
  const clock = new ScriptedClock(Date.UTC(2030, 0, 1));
  const table = new Table(
    await StandIn.start({ ...PATIENT, ...options.discord, now: clock.now }),
    clock,
    databaseUrl,
    options,
  );
  onTestFinished(() => table.close());
  await table.start();
  return table;
}
