import type { Who } from '../../../rules/model/character.js';
import type { EventOf, GameEvent } from '../../../rules/model/events.js';
import type { Viewer, SeenGame } from '../../../service/viewer/index.js';
import { bold, type Markdown, type Text } from '../../markdown.js';
import type { Button, Card, Drawing } from '../../card.js';
import { encounterIn } from '../../../rules/scene/encounter.js';
import type { Beat } from '../recap/beat.js';

export { seesFigures } from '../../../service/viewer/index.js';

export type Lines = Text | (Text | false | null | undefined)[];
/** `subject` is the id of the character whom the line before was about, and who need not be named again. */
type Say<Event> = (event: Event, reader: Viewer, subject: string | undefined) => Lines;

/** How an event reads, and what it makes of the result that tells of it. */
export interface Wording<Event> {
  lines: Say<Event>;
  /** In place of `lines` in its result, which has more room than the log. */
  linesInResult?: (event: Event, game: SeenGame) => Text[];
  startsParagraph?: true;
  /** For a result that opens with it. `action` is the action's own title. */
  title?: (event: Event, action: string) => string;
  /** A result takes the first of its events' colours. */
  colour?: (event: Event) => number;
  /** Small print at the end of its result, and not in the log. */
  hint?: (event: Event, game: SeenGame) => Text | false;
  buttons?: (event: Event, game: SeenGame) => Button[];
  /** Whether its result gets an Undo button. */
  offersUndo?: (event: Event, game: SeenGame) => boolean;
  map?: (event: Event, game: SeenGame) => Drawing | undefined;
  /** Takes the place of a result that tells of nothing else. */
  card?: (event: Event, game: SeenGame) => Card | undefined;
  /** How it counts in the recap's story, which is given only what the table was told. */
  recap?: (event: Event) => Beat | Beat[] | false;
}

/** An event that only has lines gives just those. */
export type Narrators<Type extends GameEvent['type'] = GameEvent['type']> = {
  [T in Type]: Say<EventOf<T>> | Wording<EventOf<T>>;
};

/** For an event whose first line does not say who did what. */
export const actionTitle = (_event: unknown, action: string): string => action;

export const inAFight = (_event: unknown, game: SeenGame): boolean =>
  encounterIn(game, game.channelId) !== undefined;

export const name = (who: Who): Markdown => bold(who.name);
