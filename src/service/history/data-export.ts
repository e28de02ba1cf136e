import { channelsPlayedBy } from '../../rules/played-channels.js';
import { activeCharacter } from '../../rules/scene/party.js';
import { characterFile } from '../character-files/format.js';
import type { ActionContext } from '../state/context.js';
import { isDeliveryKind } from '../state/delivery-schemas.js';
import { collectionOf, KINDS } from '../state/records.js';
import { readHistory, toActions, type LoggedAction, type Read, readableBy } from './log.js';
import type { Scope } from './personal-data.js';
import { savedRolls } from '../../rules/saved-rolls.js';
import { isBorrowedBy, isNpc, isPlayedBy } from '../../rules/model/character.js';

/** In each campaign. */
export const MOST_EXPORTED_ENTRIES = 50_000;

function* characterFiles(game: ActionContext, scope: Scope): Generator<object> {
  for (const character of game.records.character.peekAll()) {
    if (scope === 'server' || character.ownerId === game.userId)
      yield { owner: character.ownerId, file: characterFile(game, character) };
  }
}

/** A campaign's stored records: the caller's, or everyone's. The characters are made one by one as they are taken. */
export function exportRecords(game: ActionContext, scope: Scope): object {
  const characters = characterFiles(game, scope);
  const { gmIds } = game.snapshot.campaign;
  if (scope === 'me') {
    const lastSeen = game.records.presence.peekAll().flatMap(({ id, seen }) => {
      const at = seen[game.userId ?? ''];
      return at === undefined ? [] : [{ channelId: id, at: new Date(at).toISOString() }];
    });
    const own = <Row extends { userId: string }>(rows: Row[]): Row[] =>
      rows.filter(({ userId }) => userId === game.userId);
    return {
      characters,
      activeCharacter: activeCharacter(game, game.userId)?.name ?? null,
      listedAsGm: gmIds.includes(game.userId ?? ''),
      lastSeen,
      playedIn: channelsPlayedBy(game, game.userId ?? ''),
      savedRolls: savedRolls(game),
      npcsRun: game.records.character
        .peekAll()
        .filter((each) => isNpc(each) && isPlayedBy(each, game.userId))
        .map(({ name }) => name),
      borrowed: game.records.character
        .peekAll()
        .filter((each) => isBorrowedBy(each, game.userId))
        .map(({ name }) => name),
      drafts: own(game.records.draft.peekAll()).map(({ cells }) => cells),
      // Only the title: a question put to someone else may hold what its asker may not see.
      openQuestions: own(game.records.question.peekAll()).map(({ question }) => question.title),
      setAside: game.records.setAside
        .filter(({ ownerId }) => ownerId === game.userId)
        .map(({ data }) => data),
    };
  }
  const others = KINDS.filter((kind) => kind !== 'character' && !isDeliveryKind(kind));
  return {
    characters,
    gms: gmIds,
    ...Object.fromEntries(others.map((kind) => [kind, collectionOf(game.records, kind).peekAll()])),
    // Tokens stay out of an export, even encrypted.
    post: game.records.post.peekAll().map((post) => ({ ...post, editor: undefined })),
  };
}

/** Oldest first. */
export async function* exportHistory(
  read: Read,
  game: ActionContext,
  scope: Scope,
  onCutShort: () => void,
): AsyncGenerator<LoggedAction> {
  const mayRead = readableBy(game);
  const { groups, complete } = await readHistory(read, {
    keeps: (entry) =>
      scope === 'server' ||
      entry.userId === game.userId ||
      (entry.mentions.includes(` ${game.userId ?? ''} `) && mayRead(entry)),
    most: MOST_EXPORTED_ENTRIES,
  });
  if (!complete) onCutShort();
  for await (const entries of groups) yield* toActions(entries, game);
}
