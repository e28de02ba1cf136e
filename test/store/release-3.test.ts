import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isUnreadable } from '../../src/service/ledger/entry.js';
import { openTable } from '../support/table.js';
import { copiedDatabase, openWhole, restoredBackup } from './released-database.js';

// The sample adventure by post, with a lent character, a shop, a secret spell and a turn on Auto that waits
// for a counter, as release 3 stored it. Never remake these files.
const FIXTURE = join(import.meta.dirname, '../fixtures/release-3');

test.each([
  ['database', () => copiedDatabase(`${FIXTURE}.db`)],
  ['backup', () => restoredBackup(`${FIXTURE}.jsonl.gz`)],
])('the %s of release 3 opens whole, and plays on', async (_name, make) => {
  const { service, caller, game, entries, names } = await openWhole(await make(), 'Beacon');
  expect([entries.length, entries.filter(isUnreadable).length]).toEqual([14, 0]);
  expect(['character', 'savedEncounter', 'map', 'spell', 'setAside'].map(names)).toEqual([
    ['Ann', 'Bo', 'Firebug', 'Mother Snuff', 'Wrecker 1', 'Wrecker 2'],
    ['The Dark Lighthouse'],
    ['The Dark Lighthouse'],
    ['Red Tide'],
    [],
  ]);
  const sheet = (name) => game.records.character.peekAll().find((each) => each.name === name);
  expect(sheet('Bo')).toMatchObject({ runnerId: sheet('Ann').ownerId, autoTurn: 'if-late' });
  expect(sheet('Mother Snuff').hidden).toBe(true);
  expect(game.settings['turn-deadline']).toBe(172_800);

  const [cast] = game.records.cast.peekAll();
  const resolved = await service.act(caller, 'resolve', 'resolve', { castId: cast.id });
  expect(resolved.game.records.cast.peekAll()).toEqual([]);
});

test('the campaign file of release 3 imports, with its fight and its secrets', async () => {
  const { gm, ann } = await openTable();
  const files = { 'c.gz': await readFile(`${FIXTURE}.campaign.gz`) };
  expect((await gm.type('/campaign import file:c.gz', files)).allText).toContain('imported: Beacon');

  const seen = ann.sees.map(({ text }) => text).join('\n');
  for (const text of ['Round 1', 'Firebug', 'Tome of Heal']) expect(seen).toContain(text);
  expect(seen).not.toContain('Mother Snuff');
  expect((await gm.type('/character show name:Mother Snuff')).text).toContain('Wind witch');
  expect((await gm.type('/spell show spell:Red Tide')).text).toContain('2d6');
  expect(await ann.suggest('/spell show spell:Red Tide')).toEqual([]);
});
