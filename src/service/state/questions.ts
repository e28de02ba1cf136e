import { LIMITS } from '../../rules/limits.js';
import { runningGm, playedCharacter } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import type { ActionContext } from './context.js';
import type { OpenQuestion } from './records.js';
const QUESTION_LIFE_MS = 7 * 86_400_000;

const activeIdOf = (game: ActionContext, userId: string): string | null =>
  playedCharacter(game, userId)?.id ?? null;

/** Makes room by dropping expired questions and, past the limits, the oldest. */
export function keepQuestion(game: ActionContext, question: Omit<OpenQuestion, 'activeId'>): OpenQuestion {
  const newestFirst = game.records.question.peekAll().sort((a, b) => b.askedAt - a.askedAt);
  const surplus = [
    ...newestFirst.filter(({ askedAt }) => game.now - askedAt > QUESTION_LIFE_MS),
    ...newestFirst.filter(({ userId }) => userId === question.userId).slice(LIMITS.openQuestionsPerUser - 1),
    ...newestFirst.slice(LIMITS.openQuestionsPerCampaign - 1),
  ];
  for (const { id } of surplus) game.records.question.delete(id);
  const pingsGm = question.question.askedOf === 'gm' && game.settings.pace === 'slow';
  return game.records.question.put({
    ...question,
    gmId: pingsGm ? runningGm(game) : undefined,
    activeId: activeIdOf(game, question.userId),
  });
}

/** Whoever raised a question that is put to someone else may still withdraw it. */
export function requireQuestion(game: ActionContext, id: string, { declining = false } = {}): OpenQuestion {
  const open = game.records.question.get(id);
  if (!open || game.now - open.askedAt > QUESTION_LIFE_MS) {
    throw new Refusal(
      'That question has been answered, or has expired. Run the command again if you still need it.',
      '/log',
    );
  }
  const { askedOf = open.userId } = open.question;
  const addressed = askedOf === 'gm' ? game.isGm : askedOf === game.userId;
  if (addressed && !declining && open.activeId !== activeIdOf(game, open.userId)) {
    throw new Refusal(
      'The active character has changed since that was asked. Switch back, or run the command again.',
      '/character use',
    );
  }
  if (addressed || (declining && open.userId === game.userId)) return open;
  throw new Refusal(
    askedOf === 'gm' ? 'Only a GM can answer that.' : 'That question is for someone else to answer.',
    '/help',
  );
}

/** One page's picks replace what was picked on that page before. */
export function pickOnPage(game: ActionContext, id: string, page: string[], picked: string[]): OpenQuestion {
  const open = requireQuestion(game, id);
  open.picked = [
    ...open.picked.filter((value) => !page.includes(value)),
    ...picked.filter((value) => page.includes(value)),
  ];
  const most = open.question.menu ?? 1;
  if (open.picked.length > most)
    throw new Refusal(`Pick at most ${most}, counting those on other pages.`, '/help');
  return open;
}
