import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { StandIn } from '../../src/practice/stand-in/index.js';

const EXECUTABLE = fileURLToPath(new URL('../../dist/src/cli/index.js', import.meta.url));
/** A process that lives for seconds gains nothing from the optimizer, and starts sooner with fewer collections. */
const STANDBY = [
  '--no-opt',
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--import',
  new URL('standby.js', import.meta.url).href,
];

/** The built bot, in a process of its own. On `standby` it loads its code, and does no more until `start`. */
export class BotProcess {
  /** All that it has written, to either stream. */
  readonly output: string[] = [];
  /** Rejects if it exits first. */
  readonly ready: Promise<void>;
  /** Its exit code, or the signal that ended it. */
  readonly ended: Promise<number | string>;
  readonly #child: ChildProcess;

  constructor(discord: StandIn, databaseUrl: string, env: Record<string, string> = {}, standby = false) {
    const child = spawn(process.execPath, [...(standby ? STANDBY : []), EXECUTABLE, 'serve'], {
      // Away from the checkout, whose .env may hold a real bot's settings.
      cwd: fileURLToPath(new URL('.', import.meta.url)),
      env: {
        PATH: process.env.PATH,
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: databaseUrl,
        LOG_LEVEL: 'debug',
        ...env,
      },
      stdio: ['pipe', 'pipe', 'pipe'],
    });
    this.#child = child;
    this.ended = new Promise((resolve) => {
      child.on('close', (code, signal) => {
        resolve(code ?? String(signal));
      });
    });
    this.ready = new Promise((resolve, reject) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.output.push(line);
          if (line.includes('"msg":"Ready as ')) resolve();
        });
      }
      void this.ended.then((how) => {
        reject(new Error(`The bot ended (${how}) before it was ready:\n${this.output.join('\n')}`));
      });
    });
    // One that is killed while starting has nobody waiting for it.
    this.ready.catch(() => undefined);
  }

  start(): this {
    this.#child.stdin?.end();
    return this;
  }

  kill(signal: 'SIGKILL' | 'SIGTERM'): Promise<number | string> {
    this.#child.kill(signal);
    return this.ended;
  }
}
