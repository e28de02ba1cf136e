import { PUPIL, type TutorialStep } from '../../service/tutorial/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { subtext } from '../markdown.js';
import { narrate, worthSaying } from './narration/index.js';
import { createCharacterButton } from './steps.js';
import { COLOURS } from './style.js';

/** What the last press did, and then the lesson, next to the buttons that it is about. */
export function tutorialCard({ events, terms = [], lesson, moves, progress }: TutorialStep): Card {
  const buttons = moves.map(({ label, risky }, index): Button => ({
    id: controlId('tutorial', { ...progress, path: `${progress.path}${index}` }),
    label,
    style: risky ? 'danger' : index ? undefined : 'primary',
  }));
  const facts = moves.flatMap(({ description }) => (description ? subtext(description) : []));
  return {
    title: `Tutorial, step ${progress.path.length + 1}`,
    colour: moves.length ? COLOURS.plain : COLOURS.good,
    lines: [...narrate(worthSaying(events), PUPIL), ...terms],
    fields: [{ name: lesson.title, lines: [lesson.text, ...facts] }],
    footer: 'Real rules and dice. Nothing here is kept.',
    buttons: moves.length
      ? buttons
      : [createCharacterButton(), { id: controlId('tutorial-again'), label: 'Play again' }],
    private: true,
  };
}

export const restartedTutorialCard = (first: TutorialStep): Card => ({
  ...tutorialCard(first),
  lines: ['The rules have changed since that duel began, so here is a new one.'],
});
