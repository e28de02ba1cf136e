import { HISTORY_DAYS, type LoggedAction, type LogPage } from '../../service/history/log.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, relativeTime, toMarkdown, userMention, type Text } from '../markdown.js';
import { narrate, type Reader } from './narration/index.js';
import { COLOURS } from './style.js';

function actionLines({ number, title, at, userId, undone, events }: LoggedAction, reader: Reader): Text[] {
  const heading = joined([
    md`\\#${number} ${undone ? md`~~${title}~~ (undone)` : bold(title)}`,
    userId !== null && userMention(userId),
    relativeTime(at),
  ]);
  return [heading, ...narrate(events, reader, { paragraphs: false }), ''];
}

/** About what a phone shows of a card. */
const SCREEN = { rows: 27, columns: 45 };

export const fitsScreen = (actions: LoggedAction[], reader: Reader): boolean =>
  actions
    .flatMap((action) => actionLines(action, reader))
    .reduce<number>((rows, line) => rows + (Math.ceil(toMarkdown(line).length / SCREEN.columns) || 1), 0) <=
  SCREEN.rows;

export function logCard(
  { subject, actions, older }: LogPage,
  reader: Reader,
  { first }: { first: boolean },
): Card {
  const button = (label: string, before: number): Button => ({
    id: controlId('log', { before, character: subject?.id }),
    label,
  });
  return {
    title: subject ? `${subject.name}’s history` : 'This channel’s history',
    colour: COLOURS.quiet,
    lines: actions.length ? actions.flatMap((action) => actionLines(action, reader)) : ['Nothing to show.'],
    footer: `Newest first. History is kept for ${HISTORY_DAYS} days.`,
    buttons: [
      ...(first ? [] : [button('Newest', 0)]),
      ...(older === undefined ? [] : [button('Older', older)]),
    ],
    private: true,
  };
}

/** Lines for a file, where Discord's small print means nothing. */
export const fileLines = ({ events }: LoggedAction, reader: Reader): string[] =>
  narrate(events, reader, { paragraphs: false }).map((line) => toMarkdown(line).replace(/^-# /, ''));
