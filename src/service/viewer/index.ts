import { awaited } from '../../rules/casting/window.js';
import type { Cast } from '../../rules/model/cast.js';
import { who, type Who } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { ActionContext } from '../context.js';
import { collectionOf, collectionsFrom, type Row } from '../records.js';
import { eventsSeenBy, isBackstage, titleSeenBy } from './events.js';
import { whoIsIn, type IsHidden } from './masking.js';
import { open, SIGHTS, type Player, type Sight } from './records.js';
import { SeenCollection } from './seen-collection.js';
import { sees, type Viewer } from './viewer.js';

export { EVERYONE, seesFigures, seesRoll, type Viewer } from './viewer.js';

const wholeGames = new WeakMap<ActionContext, ActionContext>();
const wholeOf = (game: ActionContext): ActionContext => wholeGames.get(game) ?? game;

const hasHiddenId = (game: ActionContext, id: string): boolean =>
  wholeOf(game).records.character.peek(id)?.hidden ?? false;

/** Hidden when it was written down, or hidden now. */
const hiddenIn =
  (game: ActionContext): IsHidden =>
  ({ id, hidden }) =>
    hidden === true || hasHiddenId(game, id);

/**
 * The game as one viewer may know it: no hidden NPC in any record or event, and other NPCs only as they
 * look. Every command's view and suggestion is given this, so none has to keep a secret itself.
 */
export function seenBy(viewer: Viewer, game: ActionContext): ActionContext {
  if (viewer.isGm) return game;
  const whole = wholeOf(game);
  const player: Player = {
    isGm: false,
    userId: viewer.userId,
    isHidden: hiddenIn(whole),
    hasHiddenId: (id) => hasHiddenId(whole, id),
  };
  const records = collectionsFrom((kind) => {
    const [source, sight] = [collectionOf(whole.records, kind), SIGHTS[kind] as Sight<Row>];
    return sight === open ? source : new SeenCollection(source, (row) => sight(row, player));
  });
  const seen = whole.over(records, player);
  seen.events.push(...eventsSeenBy(player, whole.events, player.isHidden));
  wholeGames.set(seen, whole);
  return seen;
}

/** The same for an action, whether just taken or from the history. A `backstage` one is shown to GMs alone. */
export function actionSeenBy(
  viewer: Viewer,
  game: ActionContext,
  action: { title: string; events: readonly GameEvent[] },
): { title: string; events: GameEvent[]; backstage: boolean } {
  const isHidden = hiddenIn(game);
  const named = whoIsIn(action.events);
  const backstage = isBackstage(action.events, isHidden, named);
  return {
    title: titleSeenBy(viewer, action, isHidden, named),
    events: backstage && !viewer.isGm ? [] : eventsSeenBy(viewer, action.events, isHidden, named),
    backstage,
  };
}

/** For a caller that needs no more of `actionSeenBy`. */
export const isBackstageIn = (game: ActionContext, events: readonly GameEvent[] = game.events): boolean =>
  isBackstage(events, hiddenIn(game));

export const titleIn = (game: ActionContext, viewer: Viewer, title: string): string =>
  titleSeenBy(viewer, { title, events: game.events }, hiddenIn(game));

/** Whom a cast waits for. That depends on NPCs' figures, so a view cannot work it out from what it is given. */
export function awaitedIn(game: ActionContext, { id }: Cast): Who[] {
  const whole = wholeOf(game);
  const cast = whole.records.cast.peek(id);
  return (cast ? awaited(whole, cast) : []).map(who).filter((each) => sees(game, each));
}
