import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toMarkdown } from '../../src/discord/markdown.js';
import { narrate } from '../../src/discord/views/narration/index.js';
import { readEntry } from '../../src/service/ledger/entry.js';
import { openGame } from '../support/game.js';
import { copiedDatabase, releasedDatabase, restoredBackup } from './released-database.js';

// One game in mid-fight as release 1 stored it, with every kind of record. Never remake these files:
// a release that changes what is stored adds its own.
const FIXTURE = join(import.meta.dirname, '../fixtures/release-1');

describe.each([
  ['database', () => copiedDatabase(`${FIXTURE}.db`)],
  ['backup', () => restoredBackup(`${FIXTURE}.jsonl.gz`)],
  ['tables, on the database under test,', () => releasedDatabase(`${FIXTURE}.jsonl.gz`)],
])('the %s of release 1', (_name, make) => {
  test('opens whole', async () => {
    const { service, gm, sheet } = await openGame({ databaseUrl: await make() });
    const { game, records, entries } = await service.read(gm.caller, async (game, reader) => ({
      game,
      records: await reader.records(),
      entries: (await reader.entries({}, 100)).map(readEntry),
    }));
    expect([records.length, new Set(records.map(({ kind }) => kind)).size, entries.length]).toEqual([
      22, 13, 37,
    ]);
    for (const { kind, id, data } of records)
      expect(game.records[kind].peek(id)).toMatchObject(JSON.parse(data));
    expect((await sheet('Bo')).pools).toMatchObject({ hp: 39, mp: -1 });
    const told = entries.flatMap(({ events }) => narrate(events, game).map(toMarkdown)).join('\n');
    expect(told).toContain('a ritual');
    expect(told).not.toMatch(/undefined|NaN/);
  });

  test('plays on: its question, undo, drop, deadlines and turns', async () => {
    const { service, gm, ann, di, sheet, state, wait } = await openGame({ databaseUrl: await make() });
    const { question, drop } = (await state()).records;
    await service.answer(di.caller, 'answer', question.peekAll()[0].id, ['yes']);
    expect((await sheet('Di')).items.map(({ name }) => name)).toEqual(['Ember Ring']);
    await ann.do('claim', { dropId: drop.peekAll()[0].id });
    await (await gm.do('undo', { action: '20' })).answer('Undo');
    expect((await sheet('Zoë')).stats.level).toBe(8);
    const events = await wait(600);
    expect(events.filter(({ type }) => type === 'character')).toHaveLength(3);
    expect(events.filter(({ type }) => type === 'cast-ended')).toMatchObject([
      { spell: 'Thorn Whip', how: 'landed' },
    ]);
    expect((await gm.do('nextTurn')).of('turn')).toHaveLength(1);
  });
});
