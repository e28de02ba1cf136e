import { parseArgs } from 'node:util';
import { StartupError } from '../startup-error.js';

export const USAGE = `Usage: tomekeeper <command>

  serve                       Run the bot on Discord. Needs DISCORD_TOKEN.
  practice [--tour] [--keep]  Play in the terminal, with no token, on a database of its own.
      --tour                  Play the sample adventure first.
      --keep                  Keep the practice game for next time.
  start                       Serve if there is a token, and otherwise practice with the tour.
  doctor                      Check the token, the app's settings, the clock, backups and the database.
  backup [file]               Save everything, even while the bot runs. Defaults to the data folder.
  restore <file> [--replace]  Load a backup into an empty database.
      --replace               Put it in place of all that the database holds, or of a damaged file.

  -h, --help                  Show this.
  -v, --version               Show the version.

Settings come from the environment, or from a file named .env in the working directory:

  DISCORD_TOKEN               The bot's token.
  DATABASE_URL                file:… or postgresql://…. Defaults to SQLite in the data folder.
  DATA_DIR                    The data folder.
  BACKUPS                     Daily backups: on or off. On for SQLite, off for Postgres.
  BACKUP_DIR                  Where backups go.
  BACKUP_DAYS, BACKUP_MAX_MB  How long daily backups are kept (7), and their total size (2048).
  PRIVACY_URL, CONTACT_URL    Your privacy policy and contact page, shown in /help.
  LOG_LEVEL                   trace, debug, info, warn, error, fatal or silent.
  SHARD_COUNT, SHARD_IDS      The total of shards, and this process's, such as 0,1.
  MONITOR_PORT, MONITOR_HOST  Where to serve /healthz and /metrics. Off without a port.
  DISCORD_API_URL             A REST proxy or stand-in for Discord.`;

export type Command =
  | { name: 'help' }
  | { name: 'version' }
  | { name: 'serve' | 'start' | 'doctor' }
  | { name: 'practice'; tour: boolean; keep: boolean }
  | { name: 'backup'; file: string | undefined }
  | { name: 'restore'; file: string; replace: boolean };

const SWITCH = { type: 'boolean' } as const;

export function parseCommand(args: string[]): Command {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { help: { ...SWITCH, short: 'h' }, version: { ...SWITCH, short: 'v' } },
  });
  const [name = 'help', ...files] = positionals;
  if (values.version) return { name: 'version' };
  if (values.help) return { name: 'help' };

  const accept = (switches: string[], fileLimit: number) => {
    const [stray] = [
      ...Object.entries(values)
        .filter(([key, value]) => !switches.includes(key) || value !== true)
        .map(([key, value]) => (value === true ? `--${key}` : `a value for --${key}`)),
      ...files.slice(fileLimit),
    ];
    if (stray !== undefined) throw misuse(`${name} does not take ${stray}`);
  };
  const [file] = files;
  switch (name) {
    case 'help':
      return { name };
    case 'serve':
    case 'start':
    case 'doctor':
      accept([], 0);
      return { name };
    case 'practice':
      accept(['tour', 'keep'], 0);
      return { name, tour: 'tour' in values, keep: 'keep' in values };
    case 'backup':
      accept([], 1);
      return { name, file };
    case 'restore':
      accept(['replace'], 1);
      if (file === undefined) throw misuse('restore needs a backup file');
      return { name, file, replace: 'replace' in values };
    default:
      throw misuse(`There is no command named ${name}`);
  }
}

function misuse(problem: string): StartupError {
  return new StartupError(`${problem}; see tomekeeper --help.`);
}
