import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { startBot, type RunningBot } from '../main.js';
import { StartupError } from '../startup-error.js';
import { NO_TOKEN, type Environment } from './environment.js';
import { stopSignal } from './stop-signal.js';

const NOT_STARTED = { gateway: false, database: false };

/** Runs the bot until a signal stops it, or Discord does. */
export async function serve(environment: Environment, logger: Logger): Promise<void> {
  const { token, databaseUrl, apiUrl, shards, hostPages } = environment;
  if (!token) throw new StartupError(NO_TOKEN);

  // Left alone, V8 lets the heap grow to as much as four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');

  let bot: RunningBot | undefined;
  const health = async () => (await bot?.health()) ?? NOT_STARTED;
  const monitor =
    environment.monitor && (await (await import('./monitor.js')).startMonitor(environment.monitor, health));

  let onFatal: ((reason: string) => void) | undefined;
  const fatalReason = new Promise<string>((resolve) => (onFatal = resolve));
  const ended = Promise.race([fatalReason, stopSignal()]);
  try {
    bot = await startBot({
      token,
      databaseUrl,
      apiUrl,
      shards,
      hostPages,
      logger,
      onHandled: monitor?.onHandled,
      onFatal,
    });
    const reason = await ended;
    await bot.stop();
    if (typeof reason === 'string') throw new StartupError(reason);
    logger.info('Stopped');
  } finally {
    monitor?.close();
  }
}
