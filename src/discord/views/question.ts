import type { Option } from '../../rules/model/question.js';
import type { OpenQuestion } from '../../service/state/records.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bookmarkOf, taskButton } from './grimoire/buttons.js';
import { COLOURS, paged } from './style.js';

const pageOf = ({ id, question }: OpenQuestion, page: number): ReturnType<typeof paged<Option>> =>
  paged(question.options, page, DISCORD.menuOptions, (other) =>
    controlId('question-page', { questionId: id, page: other }),
  );

export const valuesOnPage = (open: OpenQuestion, page: number): string[] =>
  pageOf(open, page).shown.map(({ value }) => value);

/** Picks from several pages add up, and are sent with a button. */
export const gathersPicks = ({ question }: OpenQuestion): boolean =>
  (question.menu ?? 1) > 1 && question.options.length > DISCORD.menuOptions;

export function questionCard(open: OpenQuestion, wantedPage = 0): Card {
  const { id, question, picked } = open;
  const { askedOf, menu: most } = question;
  const addressee = askedOf === 'gm' ? open.gmId : askedOf;
  const decline: Button = { id: controlId('decline', { questionId: id }), label: question.decline };
  const card: Card = {
    title: question.title,
    colour: COLOURS.question,
    lines: question.lines,
    private: askedOf === undefined,
    ping: addressee ? [{ userId: addressee, text: 'this one is for you.' }] : undefined,
  };
  if (most === undefined) {
    const answers = question.options.map(({ label, risky }, index): Button => ({
      id: controlId('answer', { questionId: id, index }),
      label,
      style: risky ? 'danger' : 'primary',
    }));
    const { characterId = '', tasks = [] } = question.instead ?? {};
    const instead = tasks.map((task) => taskButton(bookmarkOf({ id: characterId }), task));
    return { ...card, buttons: [...answers, ...instead, decline] };
  }
  const { shown, page, buttons, footer } = pageOf(open, wantedPage);
  const send: Button[] =
    gathersPicks(open) && picked.length
      ? [{ id: controlId('picked', { questionId: id }), label: `Confirm ${picked.length}`, style: 'primary' }]
      : [];
  return {
    ...card,
    footer,
    menus: [
      {
        id: controlId('pick', { questionId: id, page }),
        placeholder: most > 1 ? `Pick up to ${most}` : 'Pick one',
        options: shown.map((option) => ({ ...option, selected: picked.includes(option.value) })),
        most: most > 1 ? most : undefined,
      },
    ],
    buttons: [...buttons, ...send, decline],
  };
}

export const declinedCard = ({ question }: OpenQuestion): Card => ({
  title: question.title,
  colour: COLOURS.quiet,
  lines:
    question.askedOf === undefined
      ? ['Stopped. Nothing was spent or changed.']
      : [...question.lines, 'Declined. Nothing was spent or changed.'],
});
