import { setTimeout as sleep } from 'node:timers/promises';
import { StandIn } from '../../src/practice/stand-in/index.js';
import type { ThrowawayPostgres } from '../postgres.js';
import { isAutomaticTurn, strandedTurns } from './automatic-turns.js';
import { BotProcess } from './bot-process.js';
import { Chance } from './chance.js';
import { check, isOpen, type Evidence } from './check.js';
import { readRecords, readStored, type RecordRow } from './database.js';
import { Faults } from './faults.js';
import { interactionFigures, ledgerFigures, playFigures, showingFigures } from './figures.js';
import { Players } from './players.js';
import { withDeadButtons } from './shown.js';
import { Tally } from './tally.js';
import { frozenTrackers } from './trackers.js';
import { Witness } from './witness.js';

const KEPT = 1_000_000;
const RECENT = 1000;
const LONGEST_PLAY_MS = 5000;
const AUTOMATIC_TURN_MS = 20_000;
const WIND_DOWN_MS = 300_000;
/** Long enough for one more try at what a fault held up. */
const CATCH_UP_MS = 45_000;

/** It is how the bot learns that an interaction has had no answer yet, which racing actions can make it ask. */
const isAskingAfterAnswer = ({ kind, detail }: StandIn['faults'][number]): boolean =>
  kind === 'unknownWebhook' && /^GET \S+@original/.test(detail);

export interface Plan {
  kills: number;
  seed: number;
  servers: number;
  databaseUrl: string;
  postgres: ThrowawayPostgres | undefined;
  onKill: (kills: number) => void;
  /** Ends the kills early. The run is still wound down and checked. */
  enough: AbortSignal;
}

export interface Result {
  evidence: Evidence;
  figures: Record<string, Tally>;
  problems: Record<string, string[]>;
}

/** One run: play under fire, calm down, stop the bot, and then look at what is left. */
export class Soak {
  readonly #chance: Chance;
  readonly #players: Players;
  readonly #faults: Faults;
  readonly #lives: BotProcess[] = [];
  readonly #badEndings: string[] = [];
  readonly #setbacks = new Tally();
  readonly #witness: Witness;
  readonly #mendedByPress = new Tally();
  readonly #milliseconds = new Tally();
  readonly #frozen: string[] = [];
  #stranded: string[] = [];
  #online = false;
  /** Loading is most of a start, so the next process does that while the last one plays. */
  #next: BotProcess;

  static async run(plan: Plan): Promise<Result> {
    const soak = new Soak(plan, await StandIn.start({ kept: KEPT }));
    try {
      await soak.#play();
      return await soak.#judge();
    } finally {
      await soak.#lives.at(-1)?.kill('SIGKILL');
      await soak.#next.kill('SIGKILL');
      await soak.discord.close();
    }
  }

  private constructor(
    private readonly plan: Plan,
    private readonly discord: StandIn,
  ) {
    this.#chance = new Chance(plan.seed);
    this.#next = this.#standby();
    this.#witness = new Witness(discord);
    this.#players = new Players(discord, plan.servers);
    this.#faults = new Faults({ ...plan, discord, players: this.#players }, this.#chance.fork());
  }

  async #play(): Promise<void> {
    await this.#start().ready;
    await this.#timed('setting the tables', this.#players.sitDown());
    const calm = new AbortController();
    await Promise.all([
      this.#players.play(this.#chance.fork(), () => this.#online, calm.signal),
      this.#faults.drizzle(calm.signal),
      this.#killRepeatedly().finally(() => {
        calm.abort();
      }),
    ]);
    await this.#lives.at(-1)?.ready;
    await this.#timed('winding down', this.#windDown());
    await this.#end('SIGTERM');
  }

  async #timed(part: string, work: Promise<void> | undefined): Promise<void> {
    const started = performance.now();
    await work;
    this.#milliseconds.add(part, Math.round(performance.now() - started));
  }

  async #windDown(): Promise<void> {
    // Nobody has acted since the last kill, so the bot alone must take these turns up.
    await this.#waitFor(WIND_DOWN_MS, (records) => !(this.#stranded = strandedTurns(records)).length);
    await this.#checkTrackers();
    await this.#players.endFights();
    await this.#waitFor(WIND_DOWN_MS, (records) => !records.some(isOpen));
    // Every table is exploring by now.
    await this.#checkTrackers();
    const dead = withDeadButtons(await readRecords(this.plan.databaseUrl), this.#witness.traces);
    for (const trace of dead.filter(({ channelId }) => this.#restricted.includes(channelId))) {
      await this.#players.pressDead(trace);
      this.#mendedByPress.add('pressed once, where the bot had lost every other way to edit');
    }
  }

  async #checkTrackers(): Promise<void> {
    let frozen: string[] = [];
    await this.#waitFor(CATCH_UP_MS, (records) => {
      frozen = frozenTrackers(records, this.#witness.traces, this.#restricted);
      return !frozen.length;
    });
    this.#frozen.push(...frozen);
  }

  async #waitFor(ms: number, isDone: (records: RecordRow[]) => boolean): Promise<void> {
    const giveUpAt = Date.now() + ms;
    for (let round = 0; Date.now() < giveUpAt; round++) {
      if (round % 10 === 0) await this.#players.lookIn();
      if (isDone(await readRecords(this.plan.databaseUrl))) return;
      await sleep(1000);
    }
  }

  get #restricted(): string[] {
    return this.#faults.restricted.map(({ id }) => id);
  }

  async #killRepeatedly(): Promise<void> {
    const chance = this.#chance;
    for (let life = 0; life < this.plan.kills && !this.plan.enough.aborted; life++) {
      if (life % 10 === 3 && life < this.plan.kills - 1) {
        await sleep(chance.between(0, 1000));
        this.#faults.injected.add('kill -9 soon after launch');
      } else {
        await this.#timed('waiting for the bot to start', this.#lives.at(-1)?.ready);
        this.#online = true;
        await this.#playFor(chance.between(1, 8));
        await this.#faults.strike(life);
        await this.#playFor(chance.between(1, 24));
        if (life === this.plan.kills - 1) await this.#playUntilAutomaticTurn();
        this.#faults.injected.add('kill -9 in play');
      }
      this.#online = false;
      await this.#end('SIGKILL');
      this.#start();
      this.plan.onKill(life + 1);
    }
  }

  /** Counted in answers, so that a busy machine still plays between its kills. */
  async #playFor(answers: number): Promise<void> {
    const [goal, giveUpAt] = [this.#players.answered + answers, Date.now() + LONGEST_PLAY_MS];
    while (this.#players.answered < goal && Date.now() < giveUpAt) await sleep(20);
  }

  /** After any other kill, play would move a stranded turn on and so hide it. */
  async #playUntilAutomaticTurn(): Promise<void> {
    const giveUpAt = Date.now() + AUTOMATIC_TURN_MS;
    while (Date.now() < giveUpAt) {
      await sleep(100);
      const { length } = (await readRecords(this.plan.databaseUrl)).filter(isAutomaticTurn);
      if (!length) continue;
      this.#faults.injected.add('automatic turns under way at the last kill', length);
      return;
    }
  }

  #standby(): BotProcess {
    return new BotProcess(this.discord, this.plan.databaseUrl, {}, true);
  }

  #start(): BotProcess {
    const bot = this.#next.start();
    this.#next = this.#standby();
    this.#lives.push(bot);
    return bot;
  }

  async #end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const how = await this.#lives.at(-1)?.kill(signal);
    if (signal === 'SIGKILL') this.#witness.noteKill(this.#players.sent.slice(-RECENT));
    // A Ctrl-C reaches the bot as well.
    if (how !== (signal === 'SIGKILL' ? signal : 0) && !this.plan.enough.aborted)
      this.#badEndings.push(`Process ${this.#lives.length} ended with ${String(how)}`);
    // The stand-in keeps only so many.
    for (const { kind } of this.discord.setbacks.splice(0)) this.#setbacks.add(kind);
  }

  async #judge(): Promise<Result> {
    const { discord, plan } = this;
    const evidence = {
      ...(await readStored(plan.databaseUrl)),
      sightings: this.#players.sent.map((exchange) => this.#witness.sightingOf(exchange)),
      traces: this.#witness.traces,
      restricted: this.#restricted,
      log: this.#lives.flatMap(({ output }) => output),
      secrets: [discord.token, new URL(plan.databaseUrl).password].filter(Boolean),
    };
    return {
      evidence,
      figures: {
        'Faults injected': this.#faults.injected,
        'Errors that Discord gave the bot as a result': this.#setbacks,
        Interactions: interactionFigures(evidence),
        Ledger: ledgerFigures(evidence),
        'Grimoire, exploring and Auto': playFigures(evidence),
        'How each action was shown': showingFigures(evidence),
        'Messages with dead buttons': this.#mendedByPress,
        'Milliseconds spent outside play': this.#milliseconds,
      },
      problems: {
        ...check(evidence),
        'No tracker or exploring message is left out of date': this.#frozen,
        'No automatic turn is stranded': this.#stranded,
        'The bot keeps to Discord’s rules and deadlines': discord.faults
          .filter((fault) => !isAskingAfterAnswer(fault))
          .map(({ detail }) => detail),
        'The bot never exits by itself, and stops cleanly': this.#badEndings,
      },
    };
  }
}
