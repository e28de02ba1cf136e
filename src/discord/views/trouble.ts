import type { Refusal } from '../../rules/refusal.js';
import type { Card } from '../card.js';
import type { Links } from '../links.js';
import { code, joined, md, subtext, type Text } from '../markdown.js';
import type { NextSteps } from './refusal-steps.js';
import { COLOURS } from './style.js';

const troubleCard = (...lines: Text[]): Card => ({ colour: COLOURS.refusal, lines, private: true });

export function refusalCard({ message }: Refusal, links: Links, steps?: NextSteps): Card {
  const { buttons = [], toType = [], takesGm = false } = steps ?? {};
  const hints = [
    toType.length > 0 && md`Try ${joined(toType.map(links.command), ' or ')}`,
    takesGm && !buttons.length && !/\bGM\b/.test(message) && 'A GM can help with this.',
  ];
  return {
    ...troubleCard(...message.split('\n'), ...hints.filter((hint) => hint !== false).map(subtext)),
    buttons,
  };
}

export const busyCard = (stopping: boolean): Card =>
  troubleCard(
    `Tomekeeper is ${stopping ? 'restarting' : 'very busy'}, so nothing was changed. Please try again in a moment.`,
  );

export const unavailableCard = (mayHaveCommitted: boolean): Card =>
  mayHaveCommitted
    ? troubleCard(
        md`The database stopped answering as this was being saved. Look in ${code('/log')} before you repeat it.`,
      )
    : troubleCard('The database is not answering, so nothing was changed. Please try again in a moment.');

export const faultCard = (reference: string): Card =>
  troubleCard(
    md`Something went wrong in the bot. ${code('/log')} shows whether your action was saved.`,
    subtext(md`Whoever hosts it can find the cause under the reference ${code(reference)}.`),
  );
