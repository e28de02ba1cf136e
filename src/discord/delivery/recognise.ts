import { ComponentType, type APIMessage } from 'discord.js';
import type { PostedKind } from '../../service/state/delivery-schemas.js';
import type { Card } from '../card.js';
import { parseControlId, postMarkedBy } from '../controls/index.js';
import { toFace, type Face } from '../fit.js';

// How the bot knows its own messages again.

export const controlsOn = ({ components = [] }: Face): string[] =>
  components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((control) => ('custom_id' in control ? control.custom_id : []));

/** The posted record that this message shows as still open. */
export const postShownBy = (message: Face): { kind: PostedKind; id: string } | undefined =>
  controlsOn(message)
    .map(postMarkedBy)
    .find((post) => post !== undefined);

export const isQuestion = (message: Face): boolean =>
  controlsOn(message).some((id) => parseControlId(id)?.name === 'decline');

const headingOf = ({ embeds: [first] }: Face): string | undefined =>
  first?.title ?? first?.author?.name ?? first?.description?.split('\n')[0];

/** The rest of a card may follow the game, and so differ from when it was sent. */
export const beginsLike = (message: Face, card: Card): boolean =>
  headingOf(message) === headingOf(toFace(card));

/** Whether this message is that card, sent earlier with its time. */
export const isCopyOf = (message: APIMessage, card: Card): boolean =>
  message.embeds.some(({ timestamp }) => timestamp && Date.parse(timestamp) === card.at) &&
  beginsLike(message, card);

export function isUpToDate(message: Face, card: Card): boolean {
  const text = (face: Face): string =>
    [headingOf(face), ...face.embeds.map(({ description }) => description), ...controlsOn(face)].join('\n');
  return text(message) === text(toFace(card));
}

export const isOlder = (messageId: string, than: string): boolean => BigInt(messageId) < BigInt(than);
