import { afterAction } from '../../src/rules/after-action.js';
import { RulesContext } from '../../src/rules/context.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import { Unanswered, type Answers } from '../../src/rules/model/question.js';
import type { ActionContext } from '../../src/service/state/context.js';

/** Plays the real rules as a GM on a copy of a game, which nothing stores. Each question gets its first answer. */
export function rehearse(
  state: ActionContext,
  rollDie: RollDie,
  play: (game: RulesContext) => void,
  answers: Answers = {},
): RulesContext {
  const { userId, channelId, partyId, now, group, content, newId } = state;
  const circumstances = { userId, channelId, partyId, now, group, content, newId, answers, rollDie };
  const game = new RulesContext(state.snapshot.records(), { ...circumstances, isGm: true });
  try {
    play(game);
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const { key, options } = error.question;
    return rehearse(state, rollDie, play, { ...answers, [key]: [options[0]!.value] });
  }
  afterAction(game);
  return game;
}

export const named = (game: RulesContext, name: string) =>
  game.records.character.filter((each) => each.name === name)[0]!;
