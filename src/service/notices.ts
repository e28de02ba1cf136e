import type { GameEvent } from '../rules/model/events.js';
import type { ActionContext } from './context.js';
import { dueAtOf, POSTED_KINDS, type Post, type PostedKind } from './records.js';

const RETRY_MS = 30_000;

/** A posted record whose message is out of date. */
export interface Notice extends Pick<Post, 'id' | 'kind' | 'channelId' | 'messageId'> {
  /** The record is new, so it has no message yet. */
  fresh: boolean;
  /** Once the record is gone: all that its message should tell. */
  story: GameEvent[] | null;
}

/**
 * Finds the messages that an action has outdated. A first message and a last edit are also stored as owed,
 * so that a crash leaves no record without its buttons and no result untold.
 */
export function noticesFor(game: ActionContext, { keepEndings }: { keepEndings: boolean }): Notice[] {
  const notices = new Map<string, Notice>();
  const note = (
    kind: PostedKind,
    { id, channelId }: { id: string; channelId: string },
    fresh: boolean,
    story: GameEvent[] | null,
  ): void => {
    // The stored row, since an erasure has just deleted the current one.
    const post = fresh ? undefined : (game.snapshot.row('post', id) as Post | undefined);
    const messageId = post?.messageId ?? null;
    notices.set(id, { id, kind, channelId, messageId, fresh, story });
    const place = { id, kind, channelId, messageId };
    const retryAt = game.now + RETRY_MS;
    if (fresh) game.records.post.put({ ...place, postAt: retryAt, ending: null });
    else if (story && keepEndings)
      game.records.post.put({ ...place, postAt: null, ending: { story, retryAt } });
    else if (story) game.records.post.delete(id);
  };
  for (const kind of POSTED_KINDS) {
    for (const { id, before, after } of game.records[kind].changes()) {
      if (after) note(kind, after, !before, null);
      else if (before)
        note(kind, before, false, [
          ...('story' in before ? before.story : []),
          ...game.events.filter(({ about }) => about === id),
        ]);
    }
  }
  // A tracker shows its combatants, their casts, and the rules in force.
  const rulesChanged = game.records.settings.changes().length > 0;
  const concerned = new Set(
    [...game.records.character.changes(), ...game.records.cast.changes()].flatMap(({ before, after }) => [
      before?.encounterId,
      after?.encounterId,
    ]),
  );
  for (const encounter of game.records.encounter.peekAll()) {
    if (!notices.has(encounter.id) && (rulesChanged || concerned.has(encounter.id)))
      note('encounter', encounter, false, null);
  }
  return [...notices.values()];
}

/** First messages and last edits that should have gone out by now. Each is put off again, in case this try fails too. */
export function overdueNotices(game: ActionContext): Notice[] {
  return game.records.post
    .filter((post) => (dueAtOf('post', post) ?? Infinity) <= game.now)
    .map((post) => {
      const { id, kind, channelId, messageId, ending } = post;
      if (ending) ending.retryAt = game.now + RETRY_MS;
      else post.postAt = game.now + RETRY_MS;
      return { id, kind, channelId, messageId, fresh: false, story: ending?.story ?? null };
    });
}

/** Records where a message now is or, after its last edit, forgets it. */
export function notePosted(
  game: ActionContext,
  { id, kind, channelId, story }: Notice,
  messageId: string | null,
): void {
  const post = game.records.post.get(id);
  if (story) {
    if (post?.ending) game.records.post.delete(id);
  } else if (post ?? game.records[kind].peek(id)) {
    game.records.post.put({ id, kind, channelId, messageId, postAt: null, ending: post?.ending ?? null });
  }
}

export const noticeOf = (
  game: ActionContext,
  kind: PostedKind,
  { id, channelId }: { id: string; channelId: string },
): Notice => ({
  id,
  kind,
  channelId,
  messageId: game.records.post.peek(id)?.messageId ?? null,
  fresh: true,
  story: null,
});
