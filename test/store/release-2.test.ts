import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isUnreadable } from '../../src/service/ledger/entry.js';
import { copiedDatabase, openWhole, restoredBackup } from './released-database.js';

// A named campaign in mid-fight, on a map in fog, as release 2 stored it. Never remake these files.
const FIXTURE = join(import.meta.dirname, '../fixtures/release-2');

test.each([
  ['database', () => copiedDatabase(`${FIXTURE}.db`)],
  ['backup', () => restoredBackup(`${FIXTURE}.jsonl.gz`)],
])('the %s of release 2 opens whole, and plays on', async (_name, make) => {
  const { service, caller, game, entries, names } = await openWhole(await make(), 'Ashes');
  expect([entries.length, entries.filter(isUnreadable).length]).toEqual([16, 0]);
  expect(['character', 'creature', 'savedEncounter', 'map', 'spell', 'setAside'].map(names)).toEqual([
    ['Ann', 'Bo', 'Stalker'],
    ['Crypt Hound'],
    ['Crypt Ambush'],
    ['Crypt'],
    ['Pin'],
    [],
  ]);
  const sheet = (name) => game.records.character.peekAll().find((each) => each.name === name);
  expect(sheet('Ann').items.map(({ name }) => name)).toContain('Spear');
  expect(sheet('Bo').effects.map(({ name }) => name)).toEqual(['Eggshell']);
  expect(sheet('Stalker').hidden).toBeTruthy();
  expect(game.records.scene.peek(caller.channelId).fog).toBe(true);

  const next = await service.act(caller, 'next', 'nextTurn', {});
  expect(next.game.events.filter(({ type, unseen }) => type === 'turn' && !unseen)).toHaveLength(1);
});
