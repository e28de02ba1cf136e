import type { GameEvent } from '../rules/state/events.js';
import type { Play } from './play.js';
import { POSTED_KINDS, type Post, type PostedKind } from './records.js';

const RETRY_MS = 30_000;

/** A posted record whose message is out of date. */
export interface Notice extends Pick<Post, 'id' | 'kind' | 'channelId' | 'messageId'> {
  /** The record is new, so it has no message yet. */
  fresh: boolean;
  /** Once the record is gone: all that its message should tell. */
  story: GameEvent[] | null;
}

/**
 * Finds the messages that an action has outdated. A last edit is also stored until it has been made,
 * so that a crash leaves no message with dead buttons and an untold result.
 */
export function noticesFor(game: Play, { keepEndings }: { keepEndings: boolean }): Notice[] {
  const notices = new Map<string, Notice>();
  const note = (
    kind: PostedKind,
    { id, channelId }: { id: string; channelId: string },
    fresh: boolean,
    story: GameEvent[] | null,
  ): void => {
    if (fresh) game.tables.post.delete(id);
    // The stored row, since an erasure has just deleted the current one.
    const post = fresh ? undefined : (game.world.row('post', id) as Post | undefined);
    const messageId = post?.messageId ?? null;
    notices.set(id, { id, kind, channelId, messageId, fresh, story });
    if (story && keepEndings)
      game.tables.post.put({
        id,
        kind,
        channelId,
        messageId,
        ending: { story, retryAt: game.now + RETRY_MS },
      });
    else if (story) game.tables.post.delete(id);
  };
  for (const kind of POSTED_KINDS) {
    for (const { id, before, after } of game.tables[kind].changes()) {
      if (after) note(kind, after, !before, null);
      else if (before)
        note(kind, before, false, [
          ...('story' in before ? before.story : []),
          ...game.events.filter(({ about }) => about === id),
        ]);
    }
  }
  // A tracker shows its combatants, their casts, and the rules in force.
  const rulesChanged = game.tables.settings.changes().length > 0;
  const concerned = new Set(
    [...game.tables.character.changes(), ...game.tables.cast.changes()].flatMap(({ before, after }) => [
      before?.encounterId,
      after?.encounterId,
    ]),
  );
  for (const encounter of game.tables.encounter.peekAll()) {
    if (!notices.has(encounter.id) && (rulesChanged || concerned.has(encounter.id)))
      note('encounter', encounter, false, null);
  }
  return [...notices.values()];
}

/** Last edits that should have been made by now. Each is put off again, in case this try fails too. */
export function overdueNotices(game: Play): Notice[] {
  return game.tables.post
    .filter(({ ending }) => ending !== null && ending.retryAt <= game.now)
    .map(({ ending, ...post }) => {
      if (ending) ending.retryAt = game.now + RETRY_MS;
      return { ...post, fresh: false, story: ending?.story ?? [] };
    });
}

/** Records where a message now is or, after its last edit, forgets it. */
export function notePosted(
  game: Play,
  { id, kind, channelId, story }: Notice,
  messageId: string | null,
): void {
  const post = game.tables.post.get(id);
  if (story) {
    if (post?.ending) game.tables.post.delete(id);
  } else if (post ?? game.tables[kind].peek(id)) {
    game.tables.post.put({ id, kind, channelId, messageId, ending: post?.ending ?? null });
  }
}

export const noticeOf = (
  game: Play,
  kind: PostedKind,
  { id, channelId }: { id: string; channelId: string },
): Notice => ({
  id,
  kind,
  channelId,
  messageId: game.tables.post.peek(id)?.messageId ?? null,
  fresh: true,
  story: null,
});
