#!/usr/bin/env node
import { StartupError } from '../startup-error.js';
import { parseCommand, USAGE, type Command } from './arguments.js';
import { loadEnvironment } from './environment.js';
import { createLogger } from './logger.js';
import { manifest } from './manifest.js';

const HOW_TO_GET_A_TOKEN = `DISCORD_TOKEN is not set, so here is the practice table instead. To play on Discord:

  1. Create an application at https://discord.com/developers/applications.
  2. On its Bot page, press Reset Token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env here, and start again.
`;

/** Each command's code is imported when it runs, so that serving never pays for the practice table. */
async function run(command: Command): Promise<void> {
  if (command.name === 'help' || command.name === 'version') {
    console.log(command.name === 'help' ? USAGE : manifest.version);
    return;
  }
  const environment = loadEnvironment();
  const isServing = command.name === 'serve' || (command.name === 'start' && environment.token !== undefined);
  const logger = await createLogger(environment, isServing ? process.stdout : process.stderr);
  // Node's own report would print the error with the tokens that it carries.
  process.on('uncaughtException', (error) => {
    logger.fatal({ err: error }, 'Stopped by an unexpected error');
    process.exit(1);
  });

  if (command.name === 'backup' || command.name === 'restore') {
    await (await import('./backups.js')).runBackupCommand(command, environment, logger);
  } else if (command.name === 'doctor') {
    if (!(await (await import('./doctor/index.js')).doctor(environment, logger))) process.exitCode = 1;
  } else if (isServing) {
    await (await import('./serve.js')).serve(environment, logger);
  } else {
    if (command.name === 'start') console.log(HOW_TO_GET_A_TOKEN);
    const options = command.name === 'practice' ? command : { tour: true, keep: false };
    await (await import('./practice.js')).practice(options, environment, logger);
  }
}

try {
  await run(parseCommand(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
// The work is done, so a library's leftover timer or socket must not keep the process alive.
process.stdout.write('', () => process.exit());
