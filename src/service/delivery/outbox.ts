import { LIMITS } from '../../rules/limits.js';
import type { ActionContext, Caller } from '../state/context.js';
import type { Notice } from './notices.js';
import { LONGEST_WAIT_MS, RETRY_MS, type Owed, type ReplyTo } from '../state/delivery-schemas.js';

const ID = 'outbox';

export const owedIn = (game: ActionContext): readonly Owed[] => game.records.outbox.peek(ID)?.owed ?? [];

function keep(game: ActionContext, owed: Owed[]): void {
  if (owed.length) game.records.outbox.put({ id: ID, owed: owed.slice(-LIMITS.owedResults) });
  else game.records.outbox.delete(ID);
}

/** A new post tells its own part of an action, and so does the one whose button was pressed. */
const retoldBy = (notices: Notice[], replyTo: ReplyTo | null): string[] =>
  notices.flatMap(({ id, fresh, retells = [] }) =>
    fresh || id === replyTo?.source?.postId ? [id, ...retells] : retells,
  );

/** Stores, with the action's own commit, that the table has yet to see it. */
export function owe(
  game: ActionContext,
  {
    notices,
    ...facts
  }: Pick<Owed, 'cause' | 'userId' | 'replyTo' | 'answered' | 'change'> & { notices: Notice[] },
): Owed {
  const owed: Owed = {
    ...facts,
    channelId: game.channelId,
    at: game.now,
    retryAt: game.now + RETRY_MS,
    retold: retoldBy(notices, facts.replyTo),
    waitsFor: null,
  };
  keep(game, [...owedIn(game), owed]);
  return owed;
}

/** A public question must lose its buttons even when the answer leads to no action. */
export function oweRetirement(game: ActionContext, cause: string, { replyTo }: Caller): void {
  if (replyTo?.source?.private === false)
    owe(game, { cause, notices: [], userId: null, replyTo, answered: true });
}

export function dropOwed(game: ActionContext, test: (owed: Owed) => boolean): void {
  keep(
    game,
    owedIn(game).filter((owed) => !test(owed)),
  );
}

export function noteWaiting(game: ActionContext, cause: string, waitsFor: Owed['waitsFor']): void {
  keep(
    game,
    owedIn(game).map((owed) =>
      owed.cause === cause ? { ...owed, waitsFor, retryAt: owed.at + LONGEST_WAIT_MS } : owed,
    ),
  );
}

/** Schedules another try for each result that should have been shown by now, in case this try fails too. Returns whether there is any. */
export function retryOwed(game: ActionContext): boolean {
  const isDue = ({ retryAt }: Owed): boolean => retryAt <= game.now;
  dropOwed(game, (owed) => isDue(owed) && game.now - owed.at >= LONGEST_WAIT_MS);
  if (!owedIn(game).some(isDue)) return false;
  keep(
    game,
    owedIn(game).map((owed) => (isDue(owed) ? { ...owed, retryAt: game.now + RETRY_MS } : owed)),
  );
  return true;
}
