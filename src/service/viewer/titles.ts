import { who } from '../../rules/model/character.js';
import type { ActionContext } from '../context.js';
import { whoIsIn } from './masking.js';

/** A title is masked by the characters in its events, so one that only the title names gets an event of its own. */
export function noteHiddenInTitle(game: ActionContext, title: string): void {
  for (const id of game.lookedUp) {
    const character = game.records.character.peek(id);
    if (
      character?.hidden &&
      title.includes(character.name) &&
      !whoIsIn(game.events).some((each) => each.id === id)
    )
      game.emit({ type: 'in-title', who: who(character) });
  }
}
