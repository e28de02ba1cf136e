import { sqltag as sql } from '@prisma/client/runtime/client';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/store/database.js';
import { locate } from '../../src/store/location.js';
import { SqliteSessions } from '../../src/store/sqlite-sessions.js';
import { scratchSqliteUrl } from '../support/database.js';
import { quiet } from './rows.js';

function openSessions() {
  // However slow the machine, no commit is cut short by its time limit.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const log = [];
  const file = new Sqlite(':memory:', {
    verbose: (statement) => statement === 'COMMIT' && log.push('commit'),
  });
  file.exec(`CREATE TABLE "Owner" ("id" TEXT PRIMARY KEY);
    CREATE TABLE "Note" ("text" TEXT, "owner" TEXT REFERENCES "Owner" DEFERRABLE INITIALLY DEFERRED)`);
  const sessions = new SqliteSessions(
    () => file,
    (access) => Promise.resolve().then(access),
  );
  const write = (campaignId, text, { owner = null, after = () => {} } = {}) =>
    sessions
      .write(campaignId, async (session) => {
        await session.execute(sql`INSERT INTO "Note" VALUES (${text}, ${owner})`);
        after();
      })
      .then(
        () => log.push(`${text} confirmed`),
        () => log.push(`${text} failed`),
      );
  return { file, log, write, notes: () => file.prepare('SELECT "text" FROM "Note"').pluck().all() };
}

const refuse = () => {
  throw new Error('No.');
};

test('writes that wait together share a commit, are confirmed after it, and fail alone', async () => {
  const { log, write, notes } = openSessions();
  await Promise.all([write('1', 'a'), write('2', 'b', { after: refuse }), write('3', 'c')]);
  expect(log).toEqual(['b failed', 'commit', 'a confirmed', 'c confirmed']);
  expect(notes()).toEqual(['a', 'c']);
});

test('a campaign’s second write waits for its first to be committed', async () => {
  const { log, write } = openSessions();
  await Promise.all([write('1', 'a'), write('1', 'b'), write('2', 'c')]);
  expect(log).toEqual(['commit', 'a confirmed', 'c confirmed', 'commit', 'b confirmed']);
});

test('a commit that fails confirms nobody in it, and the next goes through', async () => {
  const { log, write, notes } = openSessions();
  await Promise.all([write('1', 'a'), write('2', 'b', { owner: 'nobody' })]);
  await write('1', 'c');
  expect(log).toEqual(['commit', 'a failed', 'b failed', 'commit', 'c confirmed']);
  expect(notes()).toEqual(['c']);
});

test('a fault that ends the whole transaction also fails the writes before it', async () => {
  const { file, log, write, notes } = openSessions();
  const diskFills = () => file.exec('ROLLBACK') && refuse();
  await Promise.all([write('1', 'a'), write('2', 'b', { after: diskFills }), write('3', 'c')]);
  expect(log).toEqual(['a failed', 'b failed', 'commit', 'c confirmed']);
  expect(notes()).toEqual(['c']);
});

test('an action’s connection syncs every commit, wipes what it deletes and keeps foreign keys', async () => {
  const database = await Database.connect(locate(await scratchSqliteUrl()), 'play', quiet);
  onTestFinished(() => database.close());
  const settings = await database.connection.sessions.write('1', (session) =>
    session.select(sql`SELECT * FROM pragma_synchronous, pragma_secure_delete, pragma_foreign_keys`),
  );
  expect(settings).toEqual([{ synchronous: 2, secure_delete: 1, foreign_keys: 1 }]);
});
