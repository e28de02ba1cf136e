import { isSame } from '../../rules/model/plain-data.js';
import type { CampaignReader } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { toldToTable } from '../viewer/index.js';
import { whoIsIn } from '../viewer/masking.js';
import { keyOf, readEntry, type Entry, type Patch } from '../ledger/entry.js';

// S1: a GM's secret must not stand in the way of a player's undo, or the refusal would show that there is one.
// Such an undo takes back only its own part of the record.

/** The records that hold secrets beside what players change. */
const SHARED_KINDS = ['encounter', 'mapState'];
const MOST_PASSED = 100;

const isHiddenSheet = ({ events }: Entry, { kind, id }: Patch): boolean =>
  kind === 'character' && whoIsIn(events).some((each) => each.id === id && each.hidden);

/** The stamp that a record would have for a player, who knows nothing of what was done to it in secret since `entry`. */
export async function stampKnownToPlayer(
  reader: CampaignReader,
  game: ActionContext,
  { entry, patch }: { entry: Entry; patch: Patch },
  stamp: number | null,
): Promise<number | null> {
  if (isHiddenSheet(entry, patch)) return patch.stampAfter;
  if (!SHARED_KINDS.includes(patch.kind)) return stamp;
  let [known, metSecret] = [stamp, false];
  for (let passed = 0; known !== null && known > entry.seq && passed < MOST_PASSED; passed++) {
    const [later] = (await reader.entries({ seqs: [known] }, 1)).map(readEntry);
    const written = later?.patches.find((each) => keyOf(each) === keyOf(patch));
    if (!later || !written) break;
    const isSecret = (later.byGm || later.userId === null) && !toldToTable(game, later.events).length;
    // An earlier undo past a secret left its own stamp, and it and what it undid cancel out.
    const cancelsOut = later.undone || later.flips?.every(({ group, undone }) => undone && group > entry.seq);
    if (!isSecret && !cancelsOut) break;
    metSecret ||= isSecret;
    known = written.stampBefore;
  }
  return metSecret ? known : stamp;
}

type Fields = Record<string, unknown>;
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isRows = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.every((row) => isFields(row) && 'id' in row);

/** A list of combatants is the turn order, so a row that comes back, or was moved, returns to its old place. */
function idsInOrder(...lists: [now: Fields[], before: Fields[], after: Fields[]]): unknown[] {
  const [now = [], before = [], after = []] = lists.map((rows) => rows.map(({ id }) => id));
  const kept = before.filter((id) => after.includes(id));
  const wasReordered = after.filter((id) => kept.includes(id)).some((id, place) => id !== kept[place]);
  const [order, others] = wasReordered ? [before, now] : [now, before];
  for (const [place, id] of others.entries())
    if (!order.includes(id)) order.splice(order.indexOf(others[place - 1]) + 1, 0, id);
  return order;
}

/** `now` without the change from `before` to `after`. What has changed again since is kept. */
export function withoutChange(now: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return now;
  if (isSame(now, after)) return before;
  if (isFields(now) && isFields(before) && isFields(after)) {
    const keys = Object.keys({ ...now, ...before });
    const fields = keys.map((key) => [key, withoutChange(now[key], before[key], after[key])] as const);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (!isRows(now) || !isRows(before) || !isRows(after)) return now;
  const find = (rows: Fields[], id: unknown): unknown => rows.find((row) => row.id === id);
  return idsInOrder(now, before, after).flatMap(
    (id) => withoutChange(find(now, id), find(before, id), find(after, id)) ?? [],
  );
}
