import type { Who } from '../model/character.js';
import type { RulesContext } from '../context.js';
import type { Cast, Choice } from '../model/cast.js';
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
  game.records.choice.put({
    id: game.newId(),
    group: game.group,
    channelId: cast.channelId,
    deadline: game.now + 1000 * Math.max(CHOICE_SECONDS, game.settings['counter-window']),
    cast: structuredClone({ ...cast, story: [] }),
    candidates,
    matter,
    story: [],
  });
}
