import { afterAction } from '../../rules/after-action.js';
import { Unanswered, type Answers } from '../../rules/model/question.js';
import { Refusal } from '../../rules/refusal.js';
import { ACTIONS, type ActionName } from './index.js';
import type { Action, Caller, Ledger } from '../state/context.js';
import { noticesFor } from '../delivery/notices.js';
import { owe } from '../delivery/outbox.js';
import { newId } from '../state/ids.js';
import { doneIn, type Outcome } from '../delivery/outcome.js';
import { keepQuestion } from '../state/questions.js';
import type { ServerQuota } from '../transactions/server-quota.js';
import type { Permissions } from '../state/permissions.js';
import type { Staged } from '../transactions/commit.js';
import type { Writing } from '../transactions/transactions.js';
import type { Viewer } from '../viewer/index.js';
import { interruptionSeenBy } from '../viewer/interruptions.js';
import { settleAppearances } from '../viewer/appearances.js';
import { keepUnseenNews } from '../delivery/unseen-news.js';

interface Request extends Permissions, Pick<Ledger, 'historyErasedTo'> {
  action: string;
  args: unknown;
  answers: Answers;
}

/** Runs one action, and stages either what it did or the question that stopped it. */
export async function perform(
  quota: ServerQuota,
  { snapshot, transaction, newGame }: Writing,
  cause: string,
  request: Request,
  caller?: Caller,
  viewer: Viewer = request,
): Promise<Staged<Outcome>> {
  const game = newGame(request, request.answers);
  const ledger: Ledger = { transaction, historyErasedTo: request.historyErasedTo };
  if (snapshot.campaign.archived && caller && request.action !== 'eraseData')
    throw new Refusal(
      'This campaign is archived, so it can be read but not played.',
      '/campaign archive reopen:true',
    );
  try {
    const title = await (ACTIONS[request.action as ActionName] as Action<unknown>)(
      game,
      request.args,
      ledger,
    );
    if (ledger.addsInBulk) quota.requireRoom(snapshot.campaignId);
    if (!ledger.erased) afterAction(game);
    settleAppearances(game, title);
    if (!ledger.erased) keepUnseenNews(game);
    const replyTo = caller?.replyTo;
    const notices = noticesFor(game, { replyTo, erased: ledger.erased });
    const answered = Object.keys(request.answers).length > 0;
    const userId = ledger.erased ? null : (caller?.userId ?? null);
    const owed = replyTo && owe(game, { cause, notices, userId, replyTo, answered });
    return { game, ledger, cause, result: doneIn(game, { notices, answered, owed }, viewer) };
  } catch (thrown) {
    const error = interruptionSeenBy(viewer, game, thrown, request);
    if (!(error instanceof Unanswered)) throw error;
    // Whatever the action had done before it asked is dropped with `game`.
    const untouched = newGame(request);
    const open = {
      ...request,
      // By the time of the answer, the turn may have passed to another of the caller's.
      args: game.actedAs ? { ...(request.args as object), as: game.actedAs } : request.args,
      userId: request.userId ?? '',
      id: newId(),
      askedAt: game.now,
      question: error.question,
      picked: [],
    };
    return { game: untouched, result: { kind: 'asked', open: keepQuestion(untouched, open) } };
  }
}
