import { command, text, type Controls, type Suggest } from '../src/discord/command.js';
import type { Card } from '../src/discord/card.js';
import { suggestById } from '../src/discord/suggestions.js';
import { topicCard, topicsCard } from '../src/discord/views/rules/cards.js';
import { isInPlay, termsOf, topicFor, TOPICS } from '../src/discord/views/rules/terms.js';
import { partialMatches } from '../src/service/lookup/matching.js';
import { lookUp } from '../src/service/lookup/names.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { turnTo } from './panels.js';

const TERMS = TOPICS.flatMap((topic) => termsOf(topic).map((name) => ({ id: name, name, topic })));

const suggestTerms: Suggest = ({ game, text: typed }) =>
  suggestById(
    typed,
    TERMS.filter(({ name, topic }) => isInPlay(topic, game.settings) && (typed || name === topic.id)),
    ({ name, topic }) => (name === topic.id ? '' : `under ${topic.id}`),
  );

export function rulesCard(game: SeenGame, term: string | undefined): Card {
  if (term === undefined) return topicsCard(game);
  // A half-typed word may begin several terms of one topic.
  const [begun, ...others] = new Set(partialMatches(term, TERMS).map(({ topic }) => topic));
  const topic =
    topicFor(term) ??
    (others.length ? undefined : begun) ??
    lookUp(null, term, { what: 'topic', command: '/rules', among: TERMS }).topic;
  return topicCard(game, topic);
}

export const rules = command({
  name: 'rules',
  description: 'Explain a rule or a word, as this campaign plays it',
  options: { topic: text('Any of the game’s words; a menu by default', { suggest: suggestTerms }) },
  run: (context, { topic }) => context.read((game) => rulesCard(game, topic)),
});

export const rulesControls = {
  rules: (context) => turnTo(context, (game) => rulesCard(game, context.picked[0])),
  explain: (context) => context.read((game) => rulesCard(game, context.picked[0])),
} satisfies Controls;
