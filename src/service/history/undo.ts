import { LIMITS, requireWithin } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { everySpell, findSpell } from '../../rules/spells/catalog.js';
import { spellIdsOf } from '../../rules/spells/homebrew.js';
import { nameKey } from '../../rules/text.js';
import type { GuildReader } from '../../store/store.js';
import type { Action, Play } from '../play.js';
import { SCHEMAS, tableOf, type Kind } from '../records.js';
import { changesIn, stampOf } from '../world.js';
import { differencesOf } from './differences.js';
import { keyOf, mentionsOf, NPC_OWNER, readEntry, type Entry } from './entry.js';
import { entriesOf, groupBehind, planUndo, refusalForLaterAction } from './undo-plan.js';

const SEARCH_DEPTH = 200;

/** The caller's candidates for an undo, newest first: a GM's are this channel's, a player's their own. */
export async function undoable(reader: GuildReader, game: Play, depth = SEARCH_DEPTH): Promise<Entry[]> {
  const filter = game.isGm ? { channelId: game.channelId } : { userId: game.userId ?? '' };
  const entries = (await reader.entries({ ...filter, undone: false }, depth)).map(readEntry);
  return entries.filter(
    ({ userId, group, seq, patches }) => patches.length && (userId !== null || group !== seq),
  );
}

async function chooseGroup(reader: GuildReader, game: Play, text: string | undefined): Promise<number> {
  if (text === undefined) {
    // Passing over earlier undos lets `/undo` walk back step by step.
    const latest = (await undoable(reader, game)).find(({ flips }) => !flips);
    if (latest) return latest.group;
    throw new Refusal(
      game.isGm
        ? 'Nothing recent in this channel can be undone.'
        : 'You have done nothing recently that can be undone.',
      '/log',
    );
  }
  const group = Number(/^#?(\d{1,9})\b/.exec(text.trim())?.[1] ?? 0);
  const [first, ...rest] = await entriesOf(reader, [group]);
  if (first?.seq !== group) throw new Refusal('The history has no action with that number.', '/log');
  if (!game.isGm && first.userId !== game.userId)
    throw new Refusal('Only a GM can undo someone else’s action.', '/log');
  if (first.undone) throw new Refusal(`#${group} has already been undone.`, '/log');
  if (![first, ...rest].some(({ patches }) => patches.length))
    throw new Refusal(`#${group} left nothing that can be taken back.`, '/log');
  return group;
}

/** For a player, an undo must never be a free re-roll, or reach anyone else. */
function requireMayUndo(game: Play, entries: Entry[]): void {
  if (game.isGm) return;
  const refuse = (why: string): Refusal =>
    new Refusal(`“${entries[0]?.title ?? 'That'}” ${why}, so only a GM can undo it.`, '/undo');
  const isSomeoneElse = (mention: string): boolean =>
    mention === NPC_OWNER || (/^\d+$/.test(mention) && mention !== game.userId);
  if (entries.some(({ rolledDice }) => rolledDice)) throw refuse('rolled dice');
  if (
    entries.some(
      (entry) => (entry.userId ?? game.userId) !== game.userId || mentionsOf(entry).some(isSomeoneElse),
    )
  )
    throw refuse('involved someone else');
  if (entries.some(({ byGm }) => byGm)) throw refuse('was done as a GM');
}

/** Applies the patches backwards. Returns the stamp that each record had at the start. */
function rewind(game: Play, entries: Entry[]): Map<string, number> {
  const stamps = new Map<string, number>();
  for (const patch of entries.flatMap(({ patches }) => patches).reverse()) {
    const table = tableOf(game.tables, patch.kind);
    if (patch.before) table.put(SCHEMAS[patch.kind].parse({ ...table.peek(patch.id), ...patch.before }));
    else table.delete(patch.id);
    if (patch.stampBefore !== null) stamps.set(keyOf(patch), patch.stampBefore);
  }
  return stamps;
}

/** A record that a later action made or removed, and that the restored ones could not live beside. */
function findClash(game: Play, restored: Set<string>): { kind: Kind; id: string } | undefined {
  const twin = <Row extends { id: string }>(
    kind: Kind,
    rows: Row[],
    keyFor: (row: Row) => string,
  ): { kind: Kind; id: string } | undefined => {
    const keys = new Set(rows.filter(({ id }) => restored.has(keyOf({ kind, id }))).map(keyFor));
    const row = rows.find((each) => !restored.has(keyOf({ kind, id: each.id })) && keys.has(keyFor(each)));
    return row && { kind, id: row.id };
  };
  const characters = game.tables.character.peekAll();
  const holders = [
    ...characters.map((character) => ({
      kind: 'character' as const,
      id: character.id,
      spellIds: spellIdsOf(character),
    })),
    ...game.tables.drop
      .peekAll()
      .map(({ id, item }) => ({ kind: 'drop' as const, id, spellIds: item.spellIds })),
  ];
  for (const holder of holders) {
    const id = holder.spellIds.find((spellId) => !findSpell(game, spellId));
    if (id !== undefined) return restored.has(keyOf({ kind: 'spell', id })) ? holder : { kind: 'spell', id };
  }
  return (
    twin('character', characters, ({ name }) => nameKey(name)) ??
    twin('spell', everySpell(game), ({ name }) => nameKey(name)) ??
    twin('encounter', game.tables.encounter.peekAll(), ({ channelId }) => channelId)
  );
}

export const undo: Action<{ action?: string }> = async (game, { action }, ledger) => {
  const { transaction } = ledger;
  const group = await chooseGroup(transaction, game, action);
  requireMayUndo(game, await entriesOf(transaction, [group]));
  const entries = await planUndo(transaction, game.world, group);
  requireMayUndo(game, entries);
  const stamps = rewind(game, entries);
  const clash = findClash(game, new Set(entries.flatMap(({ patches }) => patches.map(keyOf))));
  if (clash) {
    throw await refusalForLaterAction(
      transaction,
      await groupBehind(transaction, stampOf(game.world.row(clash.kind, clash.id)), keyOf(clash)),
    );
  }
  requireWithin(
    game.tables.character.peekAll().length,
    LIMITS.charactersPerServer,
    'characters on a server',
    '/character delete',
  );
  requireWithin(
    game.tables.spell.peekAll().length,
    LIMITS.homebrewSpells,
    'homebrew spells on a server',
    '/homebrew delete',
  );

  const starts = entries.filter((entry) => entry.seq === entry.group);
  const title = starts.find((entry) => entry.group === group)?.title ?? '';
  const differences = differencesOf(game, changesIn(game.tables));
  game.confirm({
    key: `undo:${entries.map(({ seq }) => seq).join()}`,
    title: `Undo “${title}”?`,
    lines: [
      ...starts
        .filter((entry) => entry.group !== group)
        .map((entry) => `“${entry.title}” is bound up with it, and goes back too.`),
      ...differences.map(({ subject, change }) => `${subject}: ${change}`),
    ],
    accept: 'Undo',
  });
  const flips = starts.flatMap((entry) => [
    { group: entry.group, undone: true },
    ...(entry.flips ?? []).map((flip) => ({ ...flip, undone: !flip.undone })),
  ]);
  for (const undone of [true, false]) {
    await transaction.setUndone(
      flips.filter((flip) => flip.undone === undone).map((flip) => flip.group),
      undone,
    );
  }
  const people = entries
    .flatMap((entry) => [...mentionsOf(entry), entry.userId ?? ''])
    .filter((mention) => mention && !mention.includes(':'));
  ledger.rewind = { stamps, flips, mentions: people };
  game.emit({ type: 'undone', actions: starts.map((entry) => entry.title), differences });
  return `Undone: ${title}`.slice(0, 200);
};
