import type { Who } from '../../../rules/model/character.js';
import type { EventOf, GameEvent } from '../../../rules/model/events.js';
import type { Viewer } from '../../../service/viewer/index.js';
import { bold, type Markdown, type Text } from '../../markdown.js';

export { seesFigures } from '../../../service/viewer/index.js';

export type Lines = Text | (Text | false | null | undefined)[];
/** `subject` is the id of the character whom the line before was about, and who need not be named again. */
export type Narrators<Type extends GameEvent['type'] = GameEvent['type']> = {
  [T in Type]: (event: EventOf<T>, reader: Viewer, subject: string | undefined) => Lines;
};

export const name = (who: Who): Markdown => bold(who.name);
