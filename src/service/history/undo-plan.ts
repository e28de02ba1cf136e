import { Refusal } from '../../rules/refusal.js';
import type { GuildReader } from '../../store/store.js';
import { stampOf, type World } from '../world.js';
import { keyOf, readEntry, type Entry } from './entry.js';

// Which entries must go back together, and what stands in their way.

const MOST_ENTRIES = 500;

/** Oldest first. */
export async function entriesOf(reader: GuildReader, groups: number[]): Promise<Entry[]> {
  return (await reader.entries({ groups }, MOST_ENTRIES)).map(readEntry).reverse();
}

/** The group of the entry that wrote a stamp, or that deleted the record with this key. */
export async function groupBehind(
  reader: GuildReader,
  stamp: number | null,
  key: string,
): Promise<number | undefined> {
  const [entry] = await reader.entries(
    stamp === null ? { mentioning: key, undone: false } : { seqs: [stamp] },
    1,
  );
  return entry?.group;
}

export async function refusalForLaterAction(
  reader: GuildReader,
  group: number | undefined,
): Promise<Refusal> {
  const [later] = group === undefined ? [] : await entriesOf(reader, [group]);
  if (!later)
    return new Refusal(
      'The same records have changed since, by an action that is no longer in the history.',
      '/log',
    );
  return new Refusal(
    `A later action touched the same records: #${later.group}, “${later.title}”. Undo that one first.`,
    `/undo action:${later.group}`,
  );
}

/** The latest write, from outside these entries, to a record that they wrote. */
function findIntrusion(entries: Entry[], world: World): { stamp: number | null; key: string } | undefined {
  const intrusions: { stamp: number | null; key: string }[] = [];
  const lastPatches = new Map<string, Entry['patches'][number]>();
  for (const patch of entries.flatMap(({ patches }) => patches)) {
    const key = keyOf(patch);
    const previous = lastPatches.get(key);
    if (previous && previous.stampAfter !== patch.stampBefore)
      intrusions.push({ stamp: patch.stampBefore, key });
    lastPatches.set(key, patch);
  }
  for (const [key, patch] of lastPatches) {
    const stamp = stampOf(world.row(patch.kind, patch.id));
    if (stamp !== patch.stampAfter) intrusions.push({ stamp, key });
  }
  return intrusions.sort(
    (a, b) => (b.stamp ?? Number.MAX_SAFE_INTEGER) - (a.stamp ?? Number.MAX_SAFE_INTEGER),
  )[0];
}

/**
 * The entries to take back for this group. Two kinds of later action come along instead of refusing:
 * the clock's, which would only happen again, and one that itself waits on this group, as when two
 * mages' windows overlap, since neither could ever go first.
 */
export async function planUndo(reader: GuildReader, world: World, group: number): Promise<Entry[]> {
  const blockerOf = async (groups: number[]): Promise<{ group: number | undefined } | undefined> => {
    const intrusion = findIntrusion(await entriesOf(reader, groups), world);
    return intrusion && { group: await groupBehind(reader, intrusion.stamp, intrusion.key) };
  };
  // Follows the blockers one by one. Meeting one of `groups` again closes a circle.
  const gather = async (groups: number[], waiting: number[]): Promise<number[]> => {
    const blocker = await blockerOf(groups);
    if (!blocker) return groups;
    const next = blocker.group;
    const [first] = next === undefined || groups.includes(next) ? [] : await entriesOf(reader, [next]);
    if (!first || first.undone || groups.length > MOST_GROUPS)
      throw await refusalForLaterAction(reader, first?.undone ? undefined : next);
    if (first.userId === null || waiting.includes(first.group))
      return gather([...groups, first.group], waiting);
    const ownEnd = (await entriesOf(reader, groups)).at(-1)?.seq ?? 0;
    const circle = first.seq < ownEnd ? await gather([first.group], [...waiting, ...groups]) : [];
    if (!circle.some((each) => groups.includes(each) || waiting.includes(each)))
      throw await refusalForLaterAction(reader, next);
    return gather([...new Set([...groups, ...circle])], waiting);
  };
  return entriesOf(reader, await gather([group], []));
}

const MOST_GROUPS = 50;
