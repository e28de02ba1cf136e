import { join } from 'node:path';
import type { Logger } from 'pino';
import { counted } from '../rules/text.js';
import { timeForFileName } from '../store/automatic-backups.js';
import type { RowCounts } from '../store/backup-rows.js';
import { backUp } from '../store/backup.js';
import { locate } from '../store/location.js';
import { restore } from '../store/restore.js';
import { hasDamagedFile } from '../store/soundness.js';
import type { Command } from './arguments.js';
import type { Environment } from './environment.js';

export async function runBackupCommand(
  command: Extract<Command, { name: 'backup' | 'restore' }>,
  { databaseUrl, dataDir, backups, logLevel = 'warn' }: Environment,
  parentLogger: Logger,
): Promise<void> {
  const logger = parentLogger.child({}, { level: logLevel });
  if (command.name === 'backup') {
    const folder = backups.chosenFolder ?? join(dataDir, 'backups');
    const file = command.file ?? join(folder, `tomekeeper-${timeForFileName()}.jsonl.gz`);
    console.log(`Saved ${describe(await backUp(databaseUrl, file, logger))} to ${file}`);
    if (await hasDamagedFile(locate(databaseUrl)))
      logger.warn(
        'The database is damaged, though every row could be read. Stop the bot, and restore this backup with --replace.',
      );
  } else {
    const counts = await restore(databaseUrl, command.file, { replace: command.replace, logger });
    console.log(`Restored ${describe(counts)} from ${command.file}`);
  }
}

function describe({ Guild, Character, Spell, Record, Entry }: RowCounts): string {
  return `${counted(Guild, 'server')}, ${counted(Character + Spell + Record, 'record')} and ${counted(Entry, 'ledger entry', 'ledger entries')}`;
}
