import { Unanswered } from '../../rules/model/question.js';
import { Refusal } from '../../rules/refusal.js';
import type { ActionContext } from '../state/context.js';
import { nameRemover } from './masking.js';
import { EVERYONE, type Viewer } from '../../rules/model/viewer.js';

/**
 * The rules run on the whole game, so a refusal or a question that stops them may name a hidden NPC.
 * A player's own words are left alone, or the change would tell them that they had guessed right.
 */
export function interruptionSeenBy(
  viewer: Viewer,
  game: ActionContext,
  error: unknown,
  request: { userId: string | null; args: unknown },
): unknown {
  if (!(error instanceof Refusal || error instanceof Unanswered)) return error;
  const isPublic = error instanceof Unanswered && error.question.askedOf !== undefined;
  if ((isPublic ? EVERYONE : viewer).isGm) return error;
  // As stored, since what the action had revealed is dropped with it.
  const characters = game.snapshot.records().character.peekAll();
  const hidden = characters.filter((character) => character.hidden);
  const typed = viewer.isGm || viewer.userId !== request.userId ? '' : JSON.stringify(request.args);
  const remove = nameRemover(
    hidden.map(({ name }) => name).filter((name) => !typed.includes(name)),
    characters.filter((character) => !character.hidden).map(({ name }) => name),
  );
  if (error instanceof Refusal) return Object.assign(error, { message: remove(error.message) });
  const { question } = error;
  return new Unanswered({
    ...question,
    title: remove(question.title),
    lines: question.lines.map(remove),
    options: question.options
      .filter(({ value }) => !hidden.some(({ id }) => id === value))
      .map((option) => ({
        ...option,
        label: remove(option.label),
        description: option.description && remove(option.description),
      })),
  });
}
