import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { InteractionResponseType } from 'discord.js';
import {
  buttonsOf,
  StandIn,
  type Actor,
  type Exchange,
  type OptionValues,
} from '../../src/practice/stand-in/index.js';
import { addTable, MONSTER, type Table } from './tables.js';

/** Only a stalled machine takes this long, and that should show as a slow sample. */
const PATIENCE_MS = 30_000;
const WARNING_LEVEL = 40;
const A_CAST = new RegExp(`casts \\W*Fireball\\W* at \\W*${MONSTER}`, 'i');

export interface BotSetup {
  /** Node's arguments. */
  program: string[];
  databaseUrl: string;
  servers: number;
  /** The working directory, which holds no .env file. */
  folder: string;
  env?: NodeJS.ProcessEnv;
}

/** A bot in a process of its own, with a stand-in of its own. Every answer is checked. */
export class Bot {
  casts = 0;
  private closing: Promise<void> | undefined;

  static async start({ program, databaseUrl, servers, folder, env }: BotSetup): Promise<Bot> {
    const discord = await StandIn.start({ validate: false, kept: 1000, acknowledgeWithinMs: PATIENCE_MS });
    const tables = Array.from({ length: servers }, (_, index) => addTable(discord, index));
    const child = spawn(process.execPath, program, {
      cwd: folder,
      env: {
        ...env,
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: databaseUrl,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await ready(child).catch(async (error: unknown) => {
      await discord.close();
      throw error;
    });
    return new Bot(discord, child, tables);
  }

  private constructor(
    private readonly discord: StandIn,
    private readonly child: ChildProcess,
    readonly tables: Table[],
  ) {}

  get firstTable(): Table {
    return this.tables[0] as Table;
  }

  /** Throws unless the answer holds the expected text. */
  async command(actor: Actor, path: string, values: OptionValues, expected: RegExp): Promise<Exchange> {
    const exchange = this.discord.people.command(actor, path, values);
    await exchange.settled;
    const text = () => JSON.stringify(exchange.main?.embeds ?? 'nothing');
    // After a deferral, a public result follows as a message of its own.
    const wasDeferred = exchange.callback === InteractionResponseType.DeferredChannelMessageWithSource;
    while (wasDeferred && !expected.test(text()) && exchange.elapsedMs < PATIENCE_MS) await sleep(5);
    if (!expected.test(text())) throw new Error(`/${path} was answered with ${text()}`);
    return exchange;
  }

  /** Milliseconds for a Fireball at the monster. Nobody there can counter, so it lands at once. */
  async cast({ mage }: Table): Promise<number> {
    const { main, latencyMs } = await this.command(
      mage,
      'cast',
      { spell: 'fireball', target: MONSTER },
      A_CAST,
    );
    if (main?.visibleTo !== null || buttonsOf(main).some(({ label }) => label === 'Counter')) {
      throw new Error('A cast did not land at once.');
    }
    this.casts++;
    return latencyMs ?? NaN;
  }

  /** Milliseconds for the suggestions of a command's `spell` option. */
  async suggest(actor: Actor, path: string, typed: string): Promise<number> {
    const exchange = this.discord.people.autocomplete(actor, path, { spell: typed }, 'spell');
    await exchange.settled;
    if (!exchange.choices?.length) throw new Error(`/${path} suggested nothing for "${typed}".`);
    return exchange.latencyMs ?? NaN;
  }

  async residentMegabytes(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(this.child.pid)]);
    return Number(stdout) / 1024;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
    await (this.closing ??= this.discord.close());
  }
}

/** Also passes on the bot's warnings and errors, from then on too. */
function ready(child: ChildProcess & { stdout: Readable }): Promise<void> {
  return new Promise((resolve, reject) => {
    child.once('exit', () => {
      reject(new Error('A bot stopped before it was ready.'));
    });
    createInterface(child.stdout).on('line', (line) => {
      const { level, msg } = JSON.parse(line) as { level: number; msg: string };
      if (msg.startsWith('Ready as')) resolve();
      if (level >= WARNING_LEVEL) console.error(line);
    });
  });
}
