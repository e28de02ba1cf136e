import type { Who } from '../model/character.js';
import type { RulesContext } from '../context.js';
import type { Cast, Choice } from '../model/cast.js';
import { isUnseen } from './unseen.js';

export const openCastsBy = (game: RulesContext, caster: Who): Cast[] =>
  game.records.cast.filter((cast) => cast.caster.id === caster.id);

/** A caster has at most one. */
export const slowCastBy = (game: RulesContext, caster: Who): Cast | undefined =>
  openCastsBy(game, caster).find(({ deadline }) => deadline === null);

const CHOICE_SECONDS = 120;

export function openChoice(
  game: RulesContext,
  cast: Cast,
  matter: Choice['matter'],
  candidates: Who[],
): void {
  // S1: the question would be a public message, so an unseen spell takes the default at once.
  const seconds = isUnseen(cast) ? 0 : Math.max(CHOICE_SECONDS, game.settings['counter-window']);
  game.records.choice.put({
    id: game.newId(),
    group: game.group,
    channelId: cast.channelId,
    deadline: game.now + 1000 * seconds,
    cast: structuredClone({ ...cast, story: cast.story.filter(({ type }) => type === 'declared') }),
    candidates,
    matter,
    story: [],
  });
}
