import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord.js';
import {
  buttonsOf,
  StandIn,
  type Actor,
  type Exchange,
  type Message,
  type OptionValues,
} from '../../src/practice/stand-in/index.js';
import { MemoryGauge } from './memory.js';
import { addTable, MONSTER, type Table } from './tables.js';

/** Only a stalled machine takes this long, and that should show as a slow sample. */
const PATIENCE_MS = 120_000;
const WARNING_LEVEL = 40;
const DEFERRALS = new Set<InteractionResponseType | undefined>([
  InteractionResponseType.DeferredChannelMessageWithSource,
  InteractionResponseType.DeferredMessageUpdate,
]);
const A_CAST = new RegExp(`casts \\W*Fireball\\W* at \\W*${MONSTER}`, 'i');

export interface BotSetup {
  /** Node's arguments. */
  program: string[];
  databaseUrl: string;
  servers: number;
  /** The working directory, which holds no .env file. */
  folder: string;
  env?: NodeJS.ProcessEnv;
  /** How many interactions the stand-in remembers. */
  kept?: number;
}

/** A bot in a process of its own, with a stand-in of its own. Every answer is checked. */
export class Bot {
  /** Casts and rolls. */
  actions = 0;
  private memory: MemoryGauge | undefined;
  private closing: Promise<void> | undefined;

  static async start({ program, databaseUrl, servers, folder, env, kept = 1000 }: BotSetup): Promise<Bot> {
    const discord = await StandIn.start({ validate: false, kept, acknowledgeWithinMs: PATIENCE_MS });
    const tables = Array.from({ length: servers }, (_, index) => addTable(discord, index));
    const child = spawn(process.execPath, program, {
      cwd: folder,
      env: {
        BACKUPS: 'off',
        ...env,
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: databaseUrl,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    // Tomekeeper checks a SQLite file as it starts, which must not run into the timings.
    const checks = program.includes('serve') && databaseUrl.startsWith('file:');
    await ready(child, checks ? ['Ready as', 'Checked the database'] : ['Ready as']).catch(
      async (error: unknown) => {
        await discord.close();
        throw error;
      },
    );
    return new Bot(discord, child, tables, databaseUrl);
  }

  private constructor(
    private readonly discord: StandIn,
    private readonly child: ChildProcess,
    readonly tables: Table[],
    readonly databaseUrl: string,
  ) {}

  table(index: number): Table {
    return this.tables[index] as Table;
  }

  command(actor: Actor, path: string, values: OptionValues, expected: RegExp): Promise<Exchange> {
    return this.answer(this.discord.people.command(actor, path, values), expected);
  }

  /** Presses the first button of an earlier answer. */
  pressFirst(actor: Actor, { main, action }: Exchange, expected: RegExp): Promise<Exchange> {
    const [button] = main ? buttonsOf(main) : [];
    if (!main || !button?.custom_id) throw new Error(`${action.summary} was answered with no button.`);
    return this.answer(this.discord.people.press(actor, main, button.custom_id), expected);
  }

  /** Presses the channel's latest button with this label, and waits for a message there with the expected text. */
  async press(actor: Actor, label: string, expected: RegExp): Promise<void> {
    const { messages, people } = this.discord;
    const buttonOn = (message: Message) => buttonsOf(message).find((button) => button.label === label);
    const message = await this.until(`a button ${label}`, () => messages.seenBy(actor).findLast(buttonOn));
    await people.press(actor, message, buttonOn(message)?.custom_id ?? '').settled;
    await this.until(String(expected), () =>
      messages.seenBy(actor).find(({ embeds }) => expected.test(JSON.stringify(embeds))),
    );
  }

  private async until(what: string, find: () => Message | undefined): Promise<Message> {
    for (const giveUpAt = performance.now() + PATIENCE_MS; !this.closing && performance.now() < giveUpAt;) {
      const found = find();
      if (found) return found;
      await sleep(50);
    }
    throw new Error(`No message came with ${what}.`);
  }

  /** Throws unless the answer holds the expected text. */
  private async answer(exchange: Exchange, expected: RegExp): Promise<Exchange> {
    await exchange.settled;
    const text = () => JSON.stringify(exchange.messages.map(({ embeds }) => embeds));
    // After a deferral, a public result follows as a message of its own.
    const wasDeferred = DEFERRALS.has(exchange.callback);
    // Counted from the first answer, however long the job took to give it.
    const giveUpAt = exchange.elapsedMs + PATIENCE_MS;
    while (wasDeferred && !expected.test(text()) && !this.closing && exchange.elapsedMs < giveUpAt)
      await sleep(5);
    if (!expected.test(text())) throw new Error(`${exchange.action.summary} was answered with ${text()}`);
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
    this.actions++;
    return latencyMs ?? NaN;
  }

  /** Milliseconds for a roll. */
  async roll({ mage }: Table): Promise<number> {
    const { latencyMs } = await this.command(mage, 'roll', { dice: '1d20+5' }, /1d20/);
    this.actions++;
    return latencyMs ?? NaN;
  }

  /** Milliseconds for the suggestions of an option. */
  async suggest(actor: Actor, path: string, option: string, typed: string): Promise<number> {
    const exchange = this.discord.people.autocomplete(actor, path, { [option]: typed }, option);
    await exchange.settled;
    if (!exchange.choices?.length) throw new Error(`/${path} suggested nothing for "${typed}".`);
    return exchange.latencyMs ?? NaN;
  }

  /** Milliseconds from a move's command to the tracker's picture of it. */
  async redraw({ gm }: Table, square: string): Promise<number> {
    const { messages } = this.discord;
    const started = performance.now();
    let drawnAt: number | undefined;
    const look = ({ channelId, files }: Message): void => {
      if (channelId === gm.channel.id && files[0]?.description?.includes(` at ${square}`))
        drawnAt ??= performance.now();
    };
    messages.on('made', look).on('edited', look);
    try {
      await this.command(gm, 'encounter move', { square, as: MONSTER }, new RegExp(square));
      while (!drawnAt && !this.closing && performance.now() - started < PATIENCE_MS) await sleep(5);
    } finally {
      messages.off('made', look).off('edited', look);
    }
    if (!drawnAt) throw new Error(`The tracker does not show the move to ${square}.`);
    return drawnAt - started;
  }

  residentMegabytes(): Promise<number> {
    return (this.memory ??= new MemoryGauge(this.child.pid ?? 0)).read();
  }

  /** For one that may be too busy to stop. */
  kill(): void {
    this.child.kill('SIGKILL');
  }

  async stop(): Promise<void> {
    this.memory?.close();
    if (this.child.exitCode === null && this.child.signalCode === null && this.child.kill())
      await once(this.child, 'exit');
    await (this.closing ??= this.discord.close());
  }
}

/** Also passes on the bot's warnings and errors, from then on too. */
function ready(child: ChildProcess & { stdout: Readable }, messages: string[]): Promise<void> {
  let awaited = messages;
  return new Promise((resolve, reject) => {
    child.once('exit', () => {
      reject(new Error('A bot stopped before it was ready.'));
    });
    createInterface(child.stdout).on('line', (line) => {
      const { level, msg } = JSON.parse(line) as { level: number; msg: string };
      awaited = awaited.filter((start) => !msg.startsWith(start));
      if (!awaited.length) resolve();
      if (level >= WARNING_LEVEL) console.error(line);
    });
  });
}
