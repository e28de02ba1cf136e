import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { testProvider } from '../support/database.js';
import { openGame } from '../support/game.js';

test.runIf(testProvider === 'sqlite')(
  'an action reads no record, and writes only what it changed',
  async () => {
    const { ann, bo } = await openGame();
    await ann.do('createCharacter', { name: 'Ann' });
    await bo.do('createCharacter', { name: 'Bo' });
    const prepare = vi.spyOn(Sqlite.prototype, 'prepare');

    await ann.do('spend', { amount: 1 });

    expect(
      prepare.mock.calls.map(([sql]) =>
        [/^\w+/.exec(sql)[0], /`main`\.`(\w+)`/.exec(sql)?.[1]].join(' ').trim(),
      ),
    ).toEqual(['BEGIN', 'UPDATE Campaign', 'INSERT Entry', 'UPDATE Character', 'COMMIT']);
  },
);
