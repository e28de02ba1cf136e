import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { startBot } from '../main.js';
import { systemClock } from '../service/state/clock.js';
import { StartupError } from '../startup-error.js';
import type { BotStatus, Health } from '../status.js';
import { NO_TOKEN, type Environment } from './environment.js';
import { manifest } from './manifest.js';
import { Safeguard } from './safeguard/index.js';
import { stopSignal } from './stop-signal.js';

const NOT_STARTED: Health = { gateway: false, database: false };

/** Runs the bot until a signal stops it, or Discord does. */
export async function serve(environment: Environment, logger: Logger): Promise<void> {
  const { token, databaseUrl, apiUrl, shards, hostPages } = environment;
  if (!token) throw new StartupError(NO_TOKEN);

  // Left alone, V8 lets the heap grow to as much as four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');

  const safeguard = new Safeguard(environment, systemClock, logger);
  let status: BotStatus | undefined;
  // The gateway is up a moment before the commands are registered.
  let hasStarted = false;
  const monitor =
    environment.monitor &&
    (await (
      await import('./monitor.js')
    ).startMonitor(environment.monitor, {
      async health() {
        const { gateway, database } = (await status?.health()) ?? NOT_STARTED;
        return { gateway: gateway && hasStarted, database: database && !safeguard.isDamaged };
      },
      figures: () => status?.figures(),
      lastBackupAt: async () => (await safeguard.newestBackup())?.madeAt,
    }));

  let onFatal: ((reason: string) => void) | undefined;
  const fatalReason = new Promise<string>((resolve) => (onFatal = resolve));
  const stopping = new AbortController();
  const signalled = stopSignal().then(() => {
    stopping.abort();
    safeguard.stop();
  });
  try {
    await safeguard.warnIfGone();
    const bot = await startBot({
      ...{ token, databaseUrl, apiUrl, shards, hostPages, logger, onFatal },
      version: manifest.version,
      signal: stopping.signal,
      beforeUpgrade: () => safeguard.backUpBeforeUpgrade(),
      onOpen(opened) {
        status = opened;
        void safeguard.start();
      },
      onHandled: monitor?.onHandled,
    });
    hasStarted = true;
    const reason = await Promise.race([fatalReason, signalled]);
    await bot.stop();
    if (typeof reason === 'string') throw new StartupError(reason);
  } catch (error) {
    // A start that was told to stop has not failed.
    if (!stopping.signal.aborted || !(error instanceof StartupError)) throw error;
  } finally {
    safeguard.stop();
    monitor?.close();
  }
  logger.info('Stopped');
}
