import type { APIApplicationCommand, REST } from 'discord.js';
import type { Logger } from 'pino';
import { waitAtMost, type Clock } from '../service/state/clock.js';
import type { Command } from './command.js';
import { fetchRegistered, outdatedCommands, overwriteCommands } from './registration.js';

const START_WAITS_MS = 5000;
const FIRST_RETRY_MS = 60_000;
const LONGEST_RETRY_MS = 3_600_000;

interface Parts {
  rest: REST;
  applicationId: string;
  commands: readonly Command[];
  clock: Clock;
  logger: Logger;
  /** Told of Discord's list, with its ids, each time that it is learned. */
  onListed?: (registered: APIApplicationCommand[]) => void;
}

/** Brings Discord's list of commands up to date. A failure stops nothing, as the commands already there still work. */
export class Registrar {
  readonly #parts: Parts;
  #cancel: (() => void) | undefined;
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A rate limit can hold the first try for hours, and the bot must not look dead meanwhile. */
  async start(): Promise<void> {
    const { clock, logger } = this.#parts;
    if (!(await waitAtMost(clock, START_WAITS_MS, this.#register())))
      logger.warn('Discord is slow to take the commands, so it keeps the list that it had for now');
  }

  /** Resolves after one try, and keeps trying if that failed. */
  async #register(retryMs = FIRST_RETRY_MS): Promise<void> {
    const { rest, applicationId, commands, clock, logger, onListed } = this.#parts;
    try {
      const registered = await fetchRegistered(rest, applicationId);
      onListed?.(registered);
      if (!outdatedCommands(registered, commands).length) return;
      const replaced = await overwriteCommands(rest, applicationId, registered, commands);
      onListed?.(replaced);
      logger.info('Registered the commands');
    } catch (error) {
      if (this.#stopped) return;
      logger.error(
        { err: error, retryInSeconds: retryMs / 1000 },
        'Could not register the commands, so Discord keeps the list that it had',
      );
      this.#cancel = clock.wakeAt(clock.now() + retryMs, () =>
        this.#register(Math.min(2 * retryMs, LONGEST_RETRY_MS)),
      );
    }
  }

  stop(): void {
    this.#stopped = true;
    this.#cancel?.();
  }
}
