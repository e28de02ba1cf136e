import { isDeepStrictEqual } from 'node:util';
import { isSame } from '../../rules/model/plain-data.js';
import { Refusal } from '../../rules/refusal.js';
import type { CampaignReader, EntryFilter } from '../../store/store.js';
import type { Action, ActionContext } from '../state/context.js';
import { collectionOf } from '../state/records.js';
import { changesIn, type Change } from '../state/snapshot.js';
import { asRow } from '../state/stored-row.js';
import { differencesOf } from './differences.js';
import { entriesOf, keyOf, MARKS, mentionsOf, readEntry, type Entry, type Patch } from '../ledger/entry.js';
import { differenceText } from './difference-text.js';
import { fitting, latestEntries } from '../ledger/reading.js';
import { clashesIn, requireRoom, type Clash } from '../state/clashes.js';
import { lastWriter, planUndo, refusalFor } from './undo-plan.js';
import { wasReliedOn } from './undo-reliance.js';
import { actionSeenBy, toldToTable } from '../viewer/index.js';
import { titleText } from '../../rules/model/title.js';
import { isLent, isNpc, isPlayedBy, playerOf, type Who } from '../../rules/model/character.js';
import { whoIsIn } from '../viewer/masking.js';
import { withoutChange } from './undo-past-secrets.js';

const SEARCH_DEPTH = 200;
/** Enough to look past the undo of the largest import. */
const SEARCH_BYTES = 10_000_000;

/** For the undo of an undo: the action that it brought back. */
const redoneBy = ({ flips }: Entry): number | undefined => flips?.find(({ undone }) => !undone)?.group;

/** A GM's are this channel's, a player's their own. */
const candidatesOf = (game: ActionContext): EntryFilter => ({
  ...(game.isGm ? { channelId: game.channelId } : { userId: game.userId ?? '' }),
  undone: false,
});

/** What the clock did would only happen again, except for a turn that it played or passed. */
const isClockwork = ({ userId, group, seq, events }: Entry): boolean =>
  userId === null && group === seq && !events.some(({ type }) => type === 'auto-turn');

const isUndoable = (entry: Entry): boolean =>
  entry.patches.length > 0 && !isClockwork(entry) && !redoneBy(entry);

/** The caller's candidates for an undo, newest first, as far as one read goes. */
export async function undoable(reader: CampaignReader, game: ActionContext, depth: number): Promise<Entry[]> {
  return (await latestEntries(reader, candidatesOf(game), depth)).stored.map(readEntry).filter(isUndoable);
}

async function latestGroup(reader: CampaignReader, game: ActionContext): Promise<number> {
  const sizes = await reader.entrySizes(candidatesOf(game), SEARCH_DEPTH);
  for (const { seq } of sizes.slice(0, fitting(sizes, SEARCH_BYTES))) {
    const [entry] = (await reader.entries({ seqs: [seq] }, 1)).map(readEntry);
    // Passing over earlier undos lets `/undo` walk back step by step.
    if (!entry || entry.flips || !isUndoable(entry)) continue;
    // An action that lost its beginning to an erasure cannot go back whole.
    if ((await reader.entrySizes({ seqs: [entry.group] }, 1)).length) return entry.group;
  }
  throw new Refusal(
    game.isGm
      ? 'Nothing recent in this channel can be undone.'
      : 'You have done nothing recently that can be undone.',
    '/log',
  );
}

/** The entries of the action to take back, oldest first. */
async function requireAction(
  reader: CampaignReader,
  game: ActionContext,
  group: number,
): Promise<[Entry, ...Entry[]]> {
  const entries = await entriesOf(reader, [group]);
  const [first] = entries;
  // A player gets one answer for both, so that trying numbers finds no secret.
  if (!game.isGm && (first?.seq !== group || first.userId !== game.userId))
    throw new Refusal('You have no action with that number. Only a GM can undo someone else’s.', '/log');
  if (first?.seq !== group) throw new Refusal('The history has no action with that number.', '/log');
  if (first.undone) throw new Refusal(`#${group} has already been undone.`, '/log');
  // What was brought back may have gone on since, as an open cast does, so it is undone afresh.
  const redone = redoneBy(first);
  if (redone) return requireAction(reader, game, redone);
  requireMayUndo(game, entries, first);
  if (!entries.some(({ patches }) => patches.length))
    throw new Refusal(`#${group} left nothing that can be taken back.`, '/log');
  return [first, ...entries.slice(1)];
}

/** For a player, an undo must never be a free re-roll or a free use, or reach anyone else. */
function requireMayUndo(game: ActionContext, entries: Entry[], first: Entry): void {
  if (game.isGm) return;
  const { title } = actionSeenBy(game, game, first);
  const refuseIf = (test: (entry: Entry) => boolean, why: string): void => {
    if (entries.some(test)) throw new Refusal(`“${title}” ${why}, so only a GM can undo it.`, '/undo');
  };
  refuseIf(({ rolledDice }) => rolledDice, 'involved dice');
  refuseIf((entry) => involvesOtherPlayer(game, entry) || involvesNpc(game, entry), 'involved someone else');
  refuseIf(({ patches }) => patches.some(({ kind }) => kind === 'mapKey'), 'came upon something');
  refuseIf(spendsLimitedUse, 'spent a limited use');
  refuseIf(({ byGm }) => byGm, 'was done as a GM');
}

/** A lent character names both of its players, who do not stand in each other’s way while the loan lasts. */
function involvesOtherPlayer(game: ActionContext, entry: Entry): boolean {
  const characters = mentionsOf(entry).flatMap((id) => game.records.character.peek(id) ?? []);
  const isOwnPlay =
    (entry.userId ?? game.userId) === game.userId &&
    characters.every((each) => isNpc(each) || isPlayedBy(each, game.userId));
  const shared = isOwnPlay ? characters.filter(isLent) : [];
  return peopleIn(entry).some(
    (id) => /^\d+$/.test(id) && id !== game.userId && !shared.some((each) => isPlayedBy(each, id)),
  );
}

/** S3: a hidden one does not count, or the refusal would show that it was there. */
function involvesNpc(game: ActionContext, entry: Entry): boolean {
  const hidden = whoIsIn(entry.events).filter((each) => each.hidden);
  const isOpenNpc = (npc: Who | undefined): boolean =>
    npc !== undefined && playerOf(npc) === null && !hidden.some(({ id }) => id === npc.id) && !npc.hidden;
  return [...whoIsIn(entry.events), ...mentionsOf(entry).map((id) => game.records.character.peek(id))].some(
    isOpenNpc,
  );
}

/** What such a spell told or did in the story would stay, while its daily use or its scroll came back. */
function spendsLimitedUse({ events, patches }: Entry): boolean {
  return (
    events.some(({ type }) => type === 'declared') &&
    (events.some((event) => event.type === 'item' && event.how === 'used-up') ||
      patches.some(({ kind, after }) => kind === 'character' && after?.uses !== undefined))
  );
}

const patchesOf = (entries: Entry[]): Patch[] => entries.flatMap(({ patches }) => patches);

/** Its author, and the characters and users that it names. */
const peopleIn = (entry: Entry): string[] => [
  ...(entry.userId === null ? [] : [entry.userId]),
  ...mentionsOf(entry).filter((mention) => !mention.includes(':')),
];

/** Applies the patches backwards. Returns the stamp that each record had at the start. */
function rewind(game: ActionContext, entries: Entry[], changedInSecret: Set<string>): Map<string, number> {
  const stamps = new Map<string, number>();
  for (const patch of patchesOf(entries).reverse()) {
    const collection = collectionOf(game.records, patch.kind);
    const now = collection.peek(patch.id);
    const isMerged = changedInSecret.has(keyOf(patch));
    if (isMerged && !now) continue;
    const untouched = Object.entries(now ?? {}).filter(([field]) => !(field in (patch.after ?? {})));
    if (patch.before) {
      const row = asRow(
        patch.kind,
        isMerged
          ? withoutChange(now, patch.before, patch.after)
          : { ...Object.fromEntries(untouched), ...patch.before },
      );
      if (row?.id !== patch.id)
        throw new Refusal('The history of that action is damaged, so it cannot be undone.', '/log');
      collection.put(row);
    } else {
      collection.delete(patch.id);
    }
    // No earlier action left a merged record just so, and it gets this one's stamp.
    const stamp = isMerged ? game.group : patch.stampBefore;
    if (stamp !== null) stamps.set(keyOf(patch), stamp);
  }
  return stamps;
}

/** A record that ends as it began, as when an effect came and went, still needs its old stamp back. */
function unchangedIn(game: ActionContext, entries: Entry[]): Change[] {
  const records = new Map(patchesOf(entries).map((patch) => [keyOf(patch), patch]));
  return [...records.values()].flatMap(({ kind, id }) => {
    const [before, after] = [game.snapshot.row(kind, id), collectionOf(game.records, kind).peek(id)];
    return before && isSame(before, after) ? [{ kind, id, before, after }] : [];
  });
}

/** `old` are the clashes that were there before the rewind, and so are not its doing. */
async function requireNoClash(
  reader: CampaignReader,
  game: ActionContext,
  entries: Entry[],
  old: Clash[],
): Promise<void> {
  const clash = clashesIn(game, patchesOf(entries)).find(
    (each) => !old.some((known) => isDeepStrictEqual(known, each)),
  );
  if (!clash) return;
  const restored = new Set(entries.flatMap(({ patches }) => patches.map(keyOf)));
  const other = clash.find((record) => !restored.has(keyOf(record)));
  throw await refusalFor(reader, game, other && (await lastWriter(reader, game.snapshot, other)));
}

export const undo: Action<{ action?: string }> = async (game, { action }, ledger) => {
  const { transaction } = ledger;
  const group =
    action === undefined
      ? await latestGroup(transaction, game)
      : Number(/^#?(\d{1,9})\b/.exec(action.trim())?.[1] ?? 0);
  const own = await requireAction(transaction, game, group);
  const [chosen] = own;
  const { entries, changedInSecret } = await planUndo(transaction, game, own);
  requireMayUndo(game, entries, chosen);
  if (!game.isGm && (await wasReliedOn(transaction, game, entries))) {
    throw new Refusal(
      `“${actionSeenBy(game, game, chosen).title}” has been in play since, so only a GM can undo it.`,
    );
  }

  const [oldClashes, oldGmRole] = [clashesIn(game, patchesOf(entries)), game.settings['gm-role']];
  const stamps = rewind(game, entries, changedInSecret);
  if (game.settings['gm-role'] !== oldGmRole && !game.isManager)
    throw new Refusal('That would change the GM role, which takes the Manage Server permission.', '/log');
  await requireNoClash(transaction, game, entries, oldClashes);
  requireRoom(game);

  const others = entries.filter((entry) => entry.seq === entry.group && entry.group !== chosen.group);
  const differences = differencesOf(game, changesIn(game.records));
  const titleOf = (entry: Entry): string => actionSeenBy(game, game, entry).title;
  game.confirm({
    key: `undo:${entries.map(({ seq }) => seq).join()}`,
    title: `Undo “${titleOf(chosen)}”?`,
    lines: [
      ...new Set(others.map((entry) => `“${titleOf(entry)}” is bound up with it, and goes back too.`)),
      ...differences
        .filter((each) => game.isGm || !each.secret)
        .map(differenceText)
        .map(({ subject, change }) => `${subject}: ${change}`),
    ],
    accept: 'Undo',
  });

  const actions = [chosen, ...others];
  const taken = actions.map((entry) => entry.group);
  const redone = chosen.flips?.map((flip) => flip.group) ?? [];
  game.undoneGroups = taken;
  ledger.rewind = {
    stamps,
    restamped: unchangedIn(game, entries),
    flips: [...taken, ...redone].map((each) => ({ group: each, undone: taken.includes(each) })),
    mentions: [...entries.flatMap(peopleIn), ...(chosen.flips ? [] : taken.map(MARKS.undid))],
  };
  const isKnown = ({ events }: Entry): boolean => toldToTable(game, events).length > 0;
  const isSecret = !isKnown(chosen);
  const titles = actions.filter((entry) => isSecret || isKnown(entry)).map(({ title }) => title);
  game.isPrivate = isSecret && game.isGm;
  game.emit({
    type: 'undone',
    actions: [...new Map(titles.map((each) => [titleText(each), each])).values()],
    differences,
    backstage: isSecret,
  });
  const [original] = chosen.events.flatMap((event) => (event.type === 'undone' ? event.actions : []));
  return original === undefined ? ['Undone: ', ...chosen.title] : ['Redone: ', ...[original].flat()];
};
