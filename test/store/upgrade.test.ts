import { join } from 'node:path';
import { expect, test } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { backUp } from '../../src/store/backup.js';
import { restore } from '../../src/store/restore.js';
import { readMigrations } from '../../src/store/migrations.js';
import { upgradeSomeCampaigns } from '../../src/store/upgrade-data.js';
import { scratchDatabaseUrl, scratchFolder, testProvider } from '../support/database.js';
import { undo } from '../support/game-state.js';
import { openGame } from '../support/game.js';
import { releasedDatabase, withRawDatabase } from './released-database.js';
import { open, put, quiet, record } from './rows.js';

// Two servers of release 1, each with an Ann. The first changed one setting, and the second none.
const BACKUP = join(import.meta.dirname, '../fixtures/release-1-settings.jsonl.gz');
const [SECOND, NEW] = ['100000000000000002', '100000000000000003'];

async function restored() {
  const url = await scratchDatabaseUrl();
  await restore(url, BACKUP, { replace: false, logger: quiet });
  return url;
}

test.each([
  ['database', () => releasedDatabase(BACKUP)],
  ['backup', restored],
])('every server in a released %s keeps the real clock, whatever is undone', async (_name, make) => {
  const { service, gm, state } = await openGame({ databaseUrl: await make() });
  const clockOf = async (guildId) => (await service.readCached({ ...gm.caller, guildId })).settings.clock;
  expect([await clockOf(SECOND), await clockOf(NEW)]).toEqual(['real', 'story']);
  expect((await state()).settings).toMatchObject({ clock: 'real', 'cooldown-slots': 5 });

  const undone = await undo(gm, 2);
  expect((await state()).settings).toMatchObject({ clock: 'real', 'cooldown-slots': 3 });
  await undo(gm, undone);
  expect((await state()).settings).toMatchObject({ clock: 'real', 'cooldown-slots': 5 });
  await undo(gm, 1);
  expect((await state()).records.character.peekAll()).toEqual([]);
});

test('an upgrade that dies half-way keeps nothing, and the next start finishes it', async () => {
  const url = await releasedDatabase(BACKUP);
  await withRawDatabase(url, async ({ client, migrate }) => {
    await migrate(await readMigrations(testProvider));
    const dying = client.$transaction(async (transaction) => {
      await upgradeSomeCampaigns(transaction);
      throw new Error('killed');
    });
    await expect(dying).rejects.toThrow('killed');
  });
  const characters = async () => [
    (await select(url, `SELECT "id" FROM "Record" WHERE "kind" = 'character'`)).length,
    (await select(url, `SELECT "id" FROM "Character" WHERE "name" = 'Ann'`)).length,
  ];
  expect(await characters()).toEqual([2, 0]);

  await Promise.all([open(url), open(url)]);
  expect(await characters()).toEqual([0, 2]);
});

test('a character that was cut short before the upgrade is set aside after it', async () => {
  const cut = (row) => (row.kind === 'character' ? { ...row, data: row.data.slice(0, 200) } : row);
  const { ann, state } = await openGame({ databaseUrl: await releasedDatabase(BACKUP, cut) });
  await ann.do('createCharacter', { name: 'Ann' });

  expect((await state()).records.setAside.peekAll()).toMatchObject([
    { name: 'Ann', ownerId: ann.caller.userId },
  ]);
});

test('data of a newer version stops a start, a running bot and a restore', async () => {
  const url = await scratchDatabaseUrl();
  const running = await open(url);
  await put(running, '1', [record('mira')]);
  await withRawDatabase(url, ({ client }) => client.campaign.updateMany({ data: { dataVersion: 99 } }));
  const file = join(await scratchFolder(), 'backup.jsonl.gz');
  await backUp(url, file, quiet);

  await expect(open(url)).rejects.toThrow('newer version');
  await expect(put(running, '1', [])).rejects.toThrow('newer version');
  await expect(restore(await scratchDatabaseUrl(), file, { replace: false, logger: quiet })).rejects.toThrow(
    'newer version',
  );
});
