import type { ActionContext } from '../state/context.js';
import { keyOf } from './entry.js';
import { changesIn } from '../state/snapshot.js';
import type { StoredRow } from '../state/stored-row.js';

/** Searching this much text holds nobody up. */
const SEARCHED_AT_ONCE = 500_000;

/** Finds what `find` finds in the text of every record, as the game now has it. A long search runs outside the transaction. */
export function recordSearch(find: (text: string) => string[]): (game: ActionContext) => Set<string> {
  const searched = new WeakMap<StoredRow, string[]>();
  const search = (row: StoredRow): string[] => {
    // A copy, since a match would keep the whole text in memory.
    const found = searched.get(row) ?? structuredClone(find(row.data));
    searched.set(row, found);
    return found;
  };
  return ({ snapshot, records, runOutside }) => {
    const changes = changesIn(records);
    const changed = new Set(changes.map(keyOf));
    const rows = snapshot.allRows().filter((row) => !changed.has(keyOf(row)));
    const unsearched = rows.filter((row) => !searched.has(row));
    if (unsearched.reduce((sum, { size }) => sum + size, 0) > SEARCHED_AT_ONCE)
      runOutside?.(unsearched.map((row) => () => search(row)));
    const edited = changes.flatMap(({ after }) => (after ? find(JSON.stringify(after)) : []));
    return new Set([...rows.flatMap(search), ...edited]);
  };
}
