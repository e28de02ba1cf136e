import type { Refusal } from '../../rules/refusal.js';
import type { Card } from '../card.js';
import type { Links } from '../links.js';
import { code, md, subtext, type Text } from '../markdown.js';
import { COLOURS } from './style.js';

const troubleCard = (...lines: Text[]): Card => ({ colour: COLOURS.refusal, lines, private: true });

export const refusalCard = ({ message, helpingCommand }: Refusal, links: Links): Card =>
  troubleCard(...message.split('\n'), subtext(md`See ${links.command(helpingCommand)}`));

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
