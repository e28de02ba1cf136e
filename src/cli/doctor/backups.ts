import { counted } from '../../rules/text.js';
import { StartupError } from '../../startup-error.js';
import { DAY_MS, listBackups } from '../../store/automatic-backups.js';
import { requireWritableFolder } from '../../store/inspect.js';
import { locate } from '../../store/location.js';
import type { Environment } from '../environment.js';
import type { Finding } from './finding.js';

export async function checkBackups({
  databaseUrl,
  backups: { isOn, folder },
}: Environment): Promise<Finding> {
  const found = (verdict: Finding['verdict'], text: string): Finding => ({
    subject: 'Backups',
    verdict,
    text,
  });
  if (!isOn) return found('note', 'The bot makes none by itself. Set BACKUPS=on, or make your own.');
  try {
    await requireWritableFolder(folder);
    const [newest] = await listBackups(locate(databaseUrl), folder);
    if (!newest) return found('ok', `One will be made in ${folder} each day, once there is a game.`);
    const days = Math.floor((Date.now() - newest.madeAt) / DAY_MS);
    if (days < 2) return found('ok', `The newest is ${newest.file}.`);
    return found(
      'note',
      `The newest, ${newest.file}, is ${counted(days, 'day')} old. If the bot has run since, its log says why.`,
    );
  } catch (error) {
    if (error instanceof StartupError) return found('skipped', 'Needs a valid DATABASE_URL.');
    return found('problem', `This user cannot write in ${folder}, so allow that or set BACKUP_DIR.`);
  }
}
