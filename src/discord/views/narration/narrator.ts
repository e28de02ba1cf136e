import { isNpc, type Who } from '../../../rules/model/character.js';
import type { EventOf, GameEvent } from '../../../rules/model/events.js';
import { bold, type Markdown, type Text } from '../../markdown.js';

/** Who will read the lines. A public message has no user and no GM. */
export interface Reader {
  isGm: boolean;
  userId: string | null;
}

export const EVERYONE: Reader = { isGm: false, userId: null };

export type Lines = Text | (Text | false | null | undefined)[];
/** `subject` is the id of the character whom the line before was about, and who need not be named again. */
export type Narrators<Type extends GameEvent['type'] = GameEvent['type']> = {
  [T in Type]: (event: EventOf<T>, reader: Reader, subject: string | undefined) => Lines;
};

export const name = (who: Who): Markdown => bold(who.name);

/** An NPC's pools, Defense and stars are for the GM alone. */
export const seesFigures = (reader: Reader, who: Who): boolean => reader.isGm || !isNpc(who);
