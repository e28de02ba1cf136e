import { forgetInParties } from '../../rules/party-edits.js';
import { activeCharacter } from '../../rules/party.js';
import { Refusal } from '../../rules/refusal.js';
import { removeCharacter } from '../../rules/sheet/roster.js';
import type { GameEvent } from '../../rules/model/events.js';
import { counted } from '../../rules/text.js';
import type { EntryFilter, GuildReader } from '../../store/store.js';
import { characterFile } from '../character-file.js';
import type { Action, ActionContext } from '../context.js';
import { dropOwed } from '../delivery/outbox.js';
import { isDeliveryKind } from '../delivery/schemas.js';
import { KINDS, collectionOf } from '../records.js';
import { mentionsIn, readEntry, type Entry } from './entry.js';
import { toActions, type LoggedAction } from './log.js';

export type Scope = 'me' | 'server';

export const MOST_EXPORTED_ENTRIES = 50_000;
const EXPORT_BATCH = 500;

function requireScope(game: ActionContext, scope: Scope): void {
  if (scope === 'server' && !game.isManager)
    throw new Refusal('The whole server’s data takes the Manage Server permission.', '/data export scope:me');
}

/** The stored records that are the caller's, or the server's. */
export function exportRecords(game: ActionContext, scope: Scope): object {
  requireScope(game, scope);
  const characters = game.records.character
    .peekAll()
    .filter(({ ownerId }) => scope === 'server' || ownerId === game.userId);
  const files = characters.map((character) => ({
    owner: character.ownerId,
    file: characterFile(game, character),
  }));
  if (scope === 'me') {
    const lastSeen = game.records.presence.peekAll().flatMap(({ id, seen }) => {
      const at = seen[game.userId ?? ''];
      return at === undefined ? [] : [{ channelId: id, at: new Date(at).toISOString() }];
    });
    const own = <Row extends { userId: string }>(rows: Row[]): Row[] =>
      rows.filter(({ userId }) => userId === game.userId);
    return {
      characters: files,
      activeCharacter: activeCharacter(game, game.userId)?.name ?? null,
      lastSeen,
      drafts: own(game.records.draft.peekAll()).map(({ cells }) => cells),
      // Only the title: a question put to someone else may hold what its asker may not see.
      openQuestions: own(game.records.question.peekAll()).map(({ question }) => question.title),
    };
  }
  const others = KINDS.filter((kind) => kind !== 'character' && !isDeliveryKind(kind));
  return {
    characters: files,
    ...Object.fromEntries(others.map((kind) => [kind, collectionOf(game.records, kind).peekAll()])),
    // Tokens stay out of an export, even encrypted.
    post: game.records.post.peekAll().map((post) => ({ ...post, editor: undefined })),
  };
}

type Read = <T>(work: (reader: GuildReader) => Promise<T>) => Promise<T>;

/** Reads in batches, so that a long history does not hold up play. */
export async function exportHistory(
  read: Read,
  game: ActionContext,
  scope: Scope,
): Promise<{ actions: LoggedAction[]; complete: boolean }> {
  const userId = game.userId ?? '';
  const filters: EntryFilter[] = scope === 'server' ? [{}] : [{ userId }, { mentioning: userId }];
  const entries = new Map<number, Entry>();
  for (const filter of filters) {
    let before: number | undefined;
    do {
      const batch = await read((reader) => reader.entries({ ...filter, before }, EXPORT_BATCH));
      for (const stored of batch) entries.set(stored.seq, { ...readEntry(stored), patches: [] });
      before = batch[EXPORT_BATCH - 1]?.seq;
    } while (before !== undefined && entries.size < MOST_EXPORTED_ENTRIES);
  }
  return {
    actions: toActions(
      [...entries.values()].sort((a, b) => a.seq - b.seq),
      game,
    ),
    complete: entries.size < MOST_EXPORTED_ENTRIES,
  };
}

/** The story without this user's part in it. Someone else's spell stays declared, less that target. */
function storyWithout(story: GameEvent[], names: (value: unknown) => boolean): GameEvent[] {
  return story
    .map((event) =>
      event.type === 'declared'
        ? { ...event, targets: event.targets.filter((target) => !names(target)) }
        : event,
    )
    .filter((event) => !names(event));
}

/** Returns what the erasure made happen to the others' casts, as when it hands a caster the turn. */
function eraseUser(game: ActionContext, userId: string): GameEvent[] {
  const { records } = game;
  const names = (value: unknown): boolean => mentionsIn(value).has(userId);
  const own = records.character.filter(({ ownerId }) => ownerId === userId);
  for (const character of own) removeCharacter(game, character);
  for (const { id, cast } of records.choice.peekAll()) if (names(cast.caster)) records.choice.delete(id);
  const choices = records.choice.filter(() => true);
  for (const choice of choices) {
    choice.candidates = choice.candidates.filter((candidate) => !names(candidate));
    choice.story = storyWithout(choice.story, names);
    if (!choice.candidates.length && choice.matter.kind !== 'summons') records.choice.delete(choice.id);
  }
  for (const cast of [...records.cast.filter(() => true), ...choices.map((choice) => choice.cast)]) {
    cast.story = storyWithout(cast.story, names);
    cast.targets = cast.targets.filter((target) => !names(target));
    cast.tried = cast.tried.filter((id) => id !== userId);
    cast.passed = cast.passed.filter((id) => id !== userId);
  }
  forgetInParties(game, userId);
  for (const collection of [records.draft, records.preview, records.post]) {
    for (const row of collection.peekAll()) if (names(row)) collection.delete(row.id);
  }
  dropOwed(game, (owed) => owed.userId === userId);
  // A question names people in free text, so none is spared.
  for (const { id } of records.question.peekAll()) records.question.delete(id);
  records.player.delete(userId);
  return game.events.filter((event) => event.about !== undefined && !names(event));
}

function eraseServer({ records }: ActionContext): GameEvent[] {
  for (const collection of KINDS.map((kind) => collectionOf(records, kind)))
    for (const { id } of collection.peekAll()) collection.delete(id);
  return [];
}

export const eraseData: Action<{ scope: Scope }> = async (game, { scope }, ledger) => {
  requireScope(game, scope);
  const userId = game.userId ?? '';
  const characters = game.records.character
    .peekAll()
    .filter(({ ownerId }) => scope === 'server' || ownerId === userId);
  const what =
    scope === 'server'
      ? `${counted(characters.length, 'character')}, every homebrew spell, encounter and setting, and the whole history`
      : `your ${counted(characters.length, 'character')} on this server, and every action in its history that involves you`;
  game.confirm({
    key: `erase:${characters.length}`,
    title: scope === 'server' ? 'Erase everything on this server?' : 'Erase your data?',
    lines: [
      `This erases ${what}.`,
      'It cannot be undone. /data export makes a copy first. Messages already posted stay in Discord.',
    ],
    accept: 'Erase for good',
  });
  const aftermath = scope === 'me' ? eraseUser(game, userId) : eraseServer(game);
  await ledger.transaction.eraseEntries(scope === 'me' ? userId : undefined);
  ledger.erased = true;
  game.events.length = 0;
  game.emit({ type: 'data-erased', scope: scope === 'me' ? 'user' : 'server' });
  game.events.push(...aftermath);
  return 'Data erased';
};
