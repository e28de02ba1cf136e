import { Refusal } from '../../rules/refusal.js';
import type { CampaignReader } from '../../store/store.js';
import type { Kind } from '../state/records.js';
import { stampOf, type Snapshot } from '../state/snapshot.js';
import { entriesOf, keyOf, MARKS, type Entry, type Patch } from '../ledger/entry.js';
import type { ActionContext } from '../state/context.js';
import { actionSeenBy } from '../viewer/index.js';
import { readableBy } from './log.js';
import { stampKnownToPlayer } from './undo-past-secrets.js';

// Which actions must go back together, and what stands in their way. An action is known by its group.

/** Bounds the search behind an old action, on which most of the history may depend. */
const MOST_AWAITED = 100;

/** The action in the way. Undefined when the history no longer holds it. */
type Blocker = number | undefined;

/** The action that left a record as it now is, present or not. */
export async function lastWriter(
  reader: CampaignReader,
  snapshot: Snapshot,
  record: { kind: Kind; id: string },
): Promise<Blocker> {
  const stamp = stampOf(snapshot.row(record.kind, record.id));
  if (stamp !== null) return (await reader.entries({ seqs: [stamp] }, 1))[0]?.group;
  return (await lastMarked(reader, MARKS.deleted(record))) ?? lastMarked(reader, MARKS.unmade(record));
}

const lastMarked = async (reader: CampaignReader, mark: string): Promise<Blocker> =>
  (await reader.entries({ mentioning: mark, undone: false }, 1))[0]?.group;

/** Retention deletes a group's first entries before its last, and an erasure keeps no patches. */
const isReversible = (entries: Entry[]): boolean =>
  entries.some(({ seq, group, undone }) => seq === group && !undone) &&
  entries.some(({ patches }) => patches.length);

export async function refusalFor(
  reader: CampaignReader,
  game: ActionContext,
  blocker: Blocker,
): Promise<Refusal> {
  const entries = blocker === undefined ? [] : await entriesOf(reader, [blocker]);
  const [later] = entries;
  if (!later || !isReversible(entries))
    return new Refusal('The same records have since been changed in a way that cannot be undone.', '/log');
  const { title, events } = actionSeenBy(game, game, later);
  if (!game.isGm && later.userId !== game.userId && !(events.length && readableBy(game)(later)))
    return new Refusal('Play has moved on since, so only a GM can undo that.', '/log');
  return new Refusal(
    `A later action touched the same records: #${later.group}, “${title}”. That one must be undone first.`,
    `/undo action:${later.group}`,
  );
}

class Planner {
  readonly #actions = new Map<number, Entry[]>();
  /** The keys of the records that have since been changed in secret. */
  readonly changedInSecret = new Set<string>();

  constructor(
    private readonly reader: CampaignReader,
    private readonly game: ActionContext,
  ) {}

  /**
   * Two kinds of later action come along instead of refusing: the clock's, which would only happen
   * again, and one that itself waits on the plan, as when two windows overlap, since neither could go first.
   */
  async plan(action: [Entry, ...Entry[]]): Promise<Entry[]> {
    const [{ group }] = action;
    this.#actions.set(group, action);
    const plan = [group];
    for (;;) {
      const entries = await this.#entriesOf(plan);
      const blockers = await this.#blockersOf(entries);
      if (!blockers.length) return entries;
      for (const blocker of blockers) {
        if (blocker === undefined || plan.includes(blocker) || !(await this.#comesAlong(blocker, plan)))
          throw await refusalFor(this.reader, this.game, blocker);
        plan.push(blocker);
      }
    }
  }

  async #comesAlong(group: number, plan: number[]): Promise<boolean> {
    const entries = await this.#entriesOf([group]);
    if (!isReversible(entries) || entries[0]?.flips) return false;
    if (entries[0]?.cause.startsWith('deadline:')) return true;
    // Taken together, since a record's latest writer hides the writers before it.
    const awaited = [group];
    while (awaited.length < MOST_AWAITED) {
      const blockers = await this.#blockersOf(await this.#entriesOf(awaited));
      const more = blockers.filter((each) => each !== undefined).filter((each) => !awaited.includes(each));
      if (more.some((each) => plan.includes(each))) return true;
      if (!more.length) break;
      awaited.push(...more);
    }
    return false;
  }

  /** The other actions that wrote these entries' records, between them or since. Newest first. */
  async #blockersOf(entries: Entry[]): Promise<Blocker[]> {
    const stamps = new Set<number>();
    const blockers = new Set<Blocker>();
    const lastWrites = new Map<string, { entry: Entry; patch: Patch }>();
    for (const entry of entries) {
      for (const patch of entry.patches) {
        const previous = lastWrites.get(keyOf(patch));
        const stamp = previous && (await this.#asKnown(previous, patch.stampBefore));
        if (stamp !== undefined && previous?.patch.stampAfter !== stamp) {
          if (stamp === null) blockers.add(await lastMarked(this.reader, MARKS.deleted(patch)));
          else stamps.add(stamp);
        }
        lastWrites.set(keyOf(patch), { entry, patch });
      }
    }
    for (const { entry, patch } of lastWrites.values()) {
      const stamp = stampOf(this.game.snapshot.row(patch.kind, patch.id));
      const known = await this.#asKnown({ entry, patch }, stamp);
      if (known !== stamp) {
        if (known !== null && known !== patch.stampAfter) stamps.add(known);
      } else if (stamp !== patch.stampAfter) {
        blockers.add(await this.#displacer(patch));
      } else if (stamp === null && !entry.flips) {
        // An id such as a channel's can come back and go again, which no stamp shows.
        const channelId = patch.kind === 'encounter' ? patch.before?.channelId : undefined;
        const mark = typeof channelId === 'string' ? MARKS.vacated(channelId) : MARKS.deleted(patch);
        const deleter = await lastMarked(this.reader, mark);
        if (deleter !== undefined && deleter > entry.seq) blockers.add(deleter);
      }
    }
    for (const stamp of stamps) blockers.add((await this.reader.entries({ seqs: [stamp] }, 1))[0]?.group);
    return [...blockers].sort((a, b) => (b ?? 0) - (a ?? 0));
  }

  async #asKnown(write: { entry: Entry; patch: Patch }, stamp: number | null): Promise<number | null> {
    if (this.game.isGm || stamp === write.patch.stampAfter) return stamp;
    const known = await stampKnownToPlayer(this.reader, this.game, write, stamp);
    if (known !== stamp) this.changedInSecret.add(keyOf(write.patch));
    return known;
  }

  /** An undo leaves a record as an older action wrote it, and that action may since have been undone too. */
  async #displacer(patch: Patch): Promise<Blocker> {
    const [base] =
      patch.stampAfter === null ? [] : await this.reader.entries({ seqs: [patch.stampAfter] }, 1);
    return base?.undone
      ? lastMarked(this.reader, MARKS.undid(base.group))
      : lastWriter(this.reader, this.game.snapshot, patch);
  }

  /** Oldest first. */
  async #entriesOf(groups: number[]): Promise<Entry[]> {
    for (const group of groups) {
      if (!this.#actions.has(group)) this.#actions.set(group, await entriesOf(this.reader, [group]));
    }
    return groups.flatMap((group) => this.#actions.get(group) ?? []).sort((a, b) => a.seq - b.seq);
  }
}

/** The entries to take back for this action, oldest first. @throws Refusal naming what must go first. */
export async function planUndo(
  reader: CampaignReader,
  game: ActionContext,
  action: [Entry, ...Entry[]],
): Promise<{ entries: Entry[]; changedInSecret: Set<string> }> {
  const planner = new Planner(reader, game);
  return { entries: await planner.plan(action), changedInSecret: planner.changedInSecret };
}
