import { setTimeout as sleep } from 'node:timers/promises';
import { StandIn } from '../../src/practice/stand-in/index.js';
import type { ThrowawayPostgres } from '../postgres.js';
import { BotProcess } from './bot-process.js';
import { Chance } from './chance.js';
import { check, isOpen, type Evidence } from './check.js';
import { readRecords, readStored } from './database.js';
import { Faults } from './faults.js';
import { interactionFigures, ledgerFigures, untoldFigures } from './figures.js';
import { Players } from './players.js';
import { Tally } from './tally.js';
import { showsOpenCast, sightingOf } from './witness.js';

const KEPT = 1_000_000;
const WIND_DOWN_MS = 300_000;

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
  #online = false;

  static async run(plan: Plan): Promise<Result> {
    const soak = new Soak(plan, await StandIn.start({ kept: KEPT }));
    try {
      await soak.#play();
      return await soak.#judge();
    } finally {
      await soak.#lives.at(-1)?.kill('SIGKILL');
      await soak.discord.close();
    }
  }

  private constructor(
    private readonly plan: Plan,
    private readonly discord: StandIn,
  ) {
    this.#chance = new Chance(plan.seed);
    this.#players = new Players(discord, plan.servers);
    this.#faults = new Faults({ ...plan, discord, players: this.#players }, this.#chance.fork());
  }

  async #play(): Promise<void> {
    await this.#start().ready;
    await this.#players.sitDown();
    const calm = new AbortController();
    await Promise.all([
      this.#players.play(this.#chance.fork(), () => this.#online, calm.signal),
      this.#faults.drizzle(calm.signal),
      this.#killRepeatedly().finally(() => {
        calm.abort();
      }),
    ]);
    await this.#lives.at(-1)?.ready;
    await this.#players.endFights();
    const giveUpAt = Date.now() + WIND_DOWN_MS;
    while ((await readRecords(this.plan.databaseUrl)).some(isOpen) && Date.now() < giveUpAt)
      await sleep(1000);
    await this.#end('SIGTERM');
  }

  async #killRepeatedly(): Promise<void> {
    const chance = this.#chance;
    for (let life = 0; life < this.plan.kills && !this.plan.enough.aborted; life++) {
      if (life % 10 === 5) {
        await sleep(chance.between(0, 2000));
        this.#faults.injected.add('kill -9 soon after launch');
      } else {
        await this.#lives.at(-1)?.ready;
        this.#online = true;
        await sleep(chance.between(100, 600));
        await this.#faults.strike(life);
        await sleep(chance.between(100, 1600));
        this.#faults.injected.add('kill -9 in play');
      }
      this.#online = false;
      await this.#end('SIGKILL');
      this.#start();
      this.plan.onKill(life + 1);
    }
  }

  #start(): BotProcess {
    const bot = new BotProcess(this.discord, this.plan.databaseUrl);
    this.#lives.push(bot);
    return bot;
  }

  async #end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    const how = await this.#lives.at(-1)?.kill(signal);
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
      sightings: this.#players.sent.map(sightingOf),
      log: this.#lives.flatMap(({ output }) => output),
      secrets: [discord.token, new URL(plan.databaseUrl).password].filter(Boolean),
    };
    const stale = new Tally();
    for (const { general } of this.#players.servers) {
      const where = this.#faults.restricted.includes(general)
        ? 'where permissions came and went'
        : 'elsewhere';
      stale.add(where, discord.messages.in(general).filter(showsOpenCast).length);
    }
    return {
      evidence,
      figures: {
        'Faults injected': this.#faults.injected,
        'Errors that Discord gave the bot as a result': this.#setbacks,
        Interactions: interactionFigures(evidence),
        Ledger: ledgerFigures(evidence),
        'Stored, but not answered': untoldFigures(evidence),
        'Messages of ended casts that still have buttons': stale,
      },
      problems: {
        ...check(evidence),
        'The bot keeps to Discord’s rules and deadlines': discord.faults.map(({ detail }) => detail),
        'The bot never exits by itself, and stops cleanly': this.#badEndings,
      },
    };
  }
}
