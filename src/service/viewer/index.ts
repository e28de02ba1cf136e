import { awaited } from '../../rules/casting/window.js';
import type { Cast } from '../../rules/model/cast.js';
import { who, type Who } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import { titleText, type Title } from '../../rules/model/title.js';
import { EVERYONE, sees, type Viewer } from '../../rules/model/viewer.js';
import { ActionContext } from '../state/context.js';
import { collectionOf, collectionsFrom, type AllCollections, type Row } from '../state/records.js';
import { eventsSeenBy } from './events.js';
import { withoutHidden } from './masking.js';
import { open, playerIn, SIGHTS, type Sight } from './records.js';
import { SeenCollection } from './seen-collection.js';

export { EVERYONE, seesFigures, seesRoll, type Viewer } from '../../rules/model/viewer.js';

function recordsSeenBy(viewer: Viewer, whole: ActionContext): AllCollections {
  if (viewer.isGm) return whole.records;
  const player = playerIn(whole, viewer);
  const seen = collectionsFrom((kind) => {
    const [source, sight] = [collectionOf(whole.records, kind), SIGHTS[kind] as Sight<Row>];
    return sight === open ? source : new SeenCollection(source, (row) => sight(row, player));
  });
  return {
    ...seen,
    // Lists of spells are remembered only for the collection itself.
    get spell() {
      return player.unrevealedSpells().size ? seen.spell : whole.records.spell;
    },
  };
}

/**
 * The game as one viewer may know it. Views, pickers, suggestions and exports take this type, which only
 * `seenBy` makes, so none of them has a secret to keep.
 */
class SeenGame extends ActionContext {
  readonly #whole: ActionContext;

  constructor(viewer: Viewer, whole: ActionContext) {
    super(whole.snapshot, recordsSeenBy(viewer, whole), whole.circumstancesFor(viewer), whole.pictures);
    this.#whole = whole;
    this.fromPicker = whole.fromPicker;
    if (viewer.isGm) this.unseenTurnId = whole.unseenTurnId;
    this.bookmark = whole.bookmark;
    if (!whole.events.length && !whole.title.length) return;
    const action = actionSeenBy(viewer, whole, whole);
    this.events.push(...action.events);
    this.title = [action.title];
  }

  static wholeOf(game: ActionContext): ActionContext {
    return #whole in game ? game.#whole : game;
  }
}
export type { SeenGame };

export const seenBy = (viewer: Viewer, game: ActionContext): SeenGame =>
  new SeenGame(viewer, SeenGame.wholeOf(game));

interface Action {
  title: Title;
  events: readonly GameEvent[];
  userId: string | null;
}

/** The same for an action, whether just taken or from the history. */
export function actionSeenBy(
  viewer: Viewer,
  game: ActionContext,
  action: Action,
): { title: string; events: GameEvent[] } {
  if (viewer.isGm) return { title: titleText(action.title), events: [...action.events] };
  const { isHidden } = playerIn(SeenGame.wholeOf(game), viewer);
  const isActor = viewer.userId !== null && viewer.userId === action.userId;
  const events = eventsSeenBy(viewer, action.events, { isHidden, isActor });
  const isKnown = isActor || events.length > 0 || !action.events.length;
  return {
    title: isKnown ? titleText(withoutHidden(action.title, isHidden)) : 'A GM’s own business',
    events,
  };
}

/** What the table is told of these events. An action is private when that is nothing. */
export const toldToTable = (game: ActionContext, events: readonly GameEvent[]): GameEvent[] =>
  eventsSeenBy(EVERYONE, events, playerIn(SeenGame.wholeOf(game), EVERYONE));

/** The table's view from a channel, which need not be the one where the action was taken. */
export function seenByTableIn(channelId: string, game: ActionContext): SeenGame {
  const whole = SeenGame.wholeOf(game);
  if (whole.channelId === channelId) return seenBy(EVERYONE, whole);
  const there = { ...whole.circumstancesFor(EVERYONE), channelId };
  return seenBy(EVERYONE, new ActionContext(whole.snapshot, whole.records, there, whole.pictures));
}

/** Whom a cast waits for. That depends on NPCs' figures, so a view cannot work it out from what it is given. */
export function awaitedIn(game: SeenGame, { id }: Cast): Who[] {
  const whole = SeenGame.wholeOf(game);
  const cast = whole.records.cast.peek(id);
  return (cast ? awaited(whole, cast) : []).map(who).filter((each) => sees(game, each));
}
