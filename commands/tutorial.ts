import { command, type Controls } from '../src/discord/command.js';
import { restartedTutorialCard, tutorialCard } from '../src/discord/views/tutorial.js';
import { beginTutorial, resumeTutorial, SEEDS, type TutorialStep } from '../src/service/tutorial/index.js';
import type { SeenGame } from '../src/service/viewer/index.js';

const begin = (game: SeenGame): TutorialStep => beginTutorial(game.settings, game.draw(SEEDS));

export const tutorial = command({
  name: 'tutorial',
  description: 'Learn to play in a short private duel. It needs no character, and changes nothing',
  run: (context) => context.read((game) => tutorialCard(begin(game))),
});

export const tutorialControls = {
  tutorial: (context, progress) =>
    context.read((game) => {
      const step = resumeTutorial(game.settings, progress);
      return { kind: 'replace', card: step ? tutorialCard(step) : restartedTutorialCard(begin(game)) };
    }),
  'tutorial-again': (context) =>
    context.read((game) => ({ kind: 'replace', card: tutorialCard(begin(game)) })),
} satisfies Controls;
