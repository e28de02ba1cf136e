import type { Logger } from 'pino';
import type { Clock } from './service/clock.js';
import type { Shards } from './store/store.js';

export interface BotOptions {
  token: string;
  databaseUrl: string;
  /** Base URL of Discord's REST API, for a proxy or a stand-in. */
  apiUrl?: string;
  /** Without this, the process runs as many shards as Discord recommends. */
  shards?: Shards;
  logger: Logger;
  clock?: Clock;
  /** Gives a whole number from 1 to `sides`. */
  rollDie?: (sides: number) => number;
  /** Turns off the per-user and per-server rate limits, for scripts that type faster than people do. */
  unthrottled?: boolean;
  /** Told of each interaction once it is answered. */
  onHandled?: (handled: {
    command: string;
    result: 'done' | 'refused' | 'overloaded' | 'failed';
    seconds: number;
  }) => void;
  /** Called when Discord closes the gateway for good after start-up. */
  onFatal?: (reason: string) => void;
}

export interface RunningBot {
  /** Resolves once nothing is in flight: every reply, follow-up and message edit has been sent. */
  idle(): Promise<void>;
  health(): Promise<{ gateway: boolean; database: boolean }>;
  /** Stops taking work, finishes what is in flight, and disconnects. */
  stop(): Promise<void>;
}

/**
 * Opens and migrates the database, connects to Discord and registers the commands.
 * @throws StartupError
 */
export declare function startBot(options: BotOptions): Promise<RunningBot>;
