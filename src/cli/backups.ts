import { join } from 'node:path';
import type { Logger } from 'pino';
import { counted } from '../rules/text.js';
import { backUp, restore, type RowCounts } from '../store/backup.js';
import type { Command } from './arguments.js';
import type { Environment } from './environment.js';

export async function runBackupCommand(
  command: Extract<Command, { name: 'backup' | 'restore' }>,
  { databaseUrl, dataDir, logLevel = 'warn' }: Environment,
  parentLogger: Logger,
): Promise<void> {
  const logger = parentLogger.child({}, { level: logLevel });
  if (command.name === 'backup') {
    const time = new Date().toISOString().replace(/:|\.\d+/g, '');
    const file = command.file ?? join(dataDir, 'backups', `tomekeeper-${time}.jsonl.gz`);
    console.log(`Saved ${describe(await backUp(databaseUrl, file, logger))} to ${file}`);
  } else {
    const counts = await restore(databaseUrl, command.file, { replace: command.replace, logger });
    console.log(`Restored ${describe(counts)} from ${command.file}`);
  }
}

function describe({ Guild, Character, Spell, Record, Entry }: RowCounts): string {
  return `${counted(Guild, 'server')}, ${counted(Character + Spell + Record, 'record')} and ${counted(Entry, 'ledger entry', 'ledger entries')}`;
}
