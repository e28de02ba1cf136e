import { join } from 'node:path';
import { Bot, type BotSetup } from './bot.js';
import { loadDataSet, withClient, writeSeed } from './data-sets.js';
import type { Plan } from './plan.js';
import { buildBaseline, TOMEKEEPER } from './programs.js';

/** Gives each part of the benchmark its databases and bots. */
export class Rig {
  readonly #running: Bot[] = [];
  #seed: Promise<string> | undefined;
  #dataSets = 0;

  constructor(
    readonly plan: Plan,
    readonly folder: string,
    private readonly options: { postgresUrl: string | undefined; nodeFlags: string[] },
  ) {}

  emptyDatabase(): string {
    const name = `set${++this.#dataSets}`;
    const { postgresUrl } = this.options;
    return postgresUrl ? `${postgresUrl}?schema=${name}` : `file:${join(this.folder, `${name}.db`)}`;
  }

  /** A database of this many copies of the first server. */
  async dataSet(servers: number): Promise<Pick<BotSetup, 'databaseUrl' | 'servers'>> {
    const databaseUrl = this.emptyDatabase();
    await loadDataSet(databaseUrl, await (this.#seed ??= writeSeed(this.folder)), servers);
    return { databaseUrl, servers };
  }

  tomekeeper(data: Pick<BotSetup, 'databaseUrl' | 'servers' | 'kept'>): Promise<Bot> {
    return this.#start({ ...data, program: [...this.options.nodeFlags, ...TOMEKEEPER] });
  }

  async baseline(servers: number): Promise<Bot> {
    const data = await this.dataSet(servers);
    const caster = await withClient(data.databaseUrl, (client) =>
      client.character.findFirstOrThrow({ where: { data: { contains: '"Mage"' } } }),
    );
    return this.#start({ ...data, program: await buildBaseline(this.folder), env: { CASTER_ID: caster.id } });
  }

  async stopBots(): Promise<void> {
    await Promise.all(this.#running.splice(0).map((bot) => bot.stop()));
  }

  async #start(setup: Omit<BotSetup, 'folder'>): Promise<Bot> {
    const bot = await Bot.start({ ...setup, folder: this.folder });
    this.#running.push(bot);
    return bot;
  }
}
