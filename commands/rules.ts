import { command, required, text } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { topicCard, TOPICS } from '../src/discord/views/rules-topics.js';
import { exactMatch, lookUp } from '../src/service/lookup/names.js';

const byName = TOPICS.map((topic) => ({ ...topic, name: topic.id }));
const byOtherWord = TOPICS.flatMap((topic) => topic.also.split(', ').map((name) => ({ ...topic, name })));
// A suggestion's label may arrive in place of its value.
const byAnyWord = TOPICS.map((topic) => ({ ...topic, name: `${topic.id}: ${topic.also}` }));

export const rules = command({
  name: 'rules',
  description: 'Explain a rule as this campaign plays it',
  options: {
    topic: required(
      text('Which rule', {
        suggest: ({ game, text: typed }) =>
          suggestById(
            typed,
            byAnyWord.filter(({ needs }) => !needs || game.on(needs)),
          ),
      }),
    ),
  },
  run: (context, { topic }) =>
    context.read((game) =>
      topicCard(
        exactMatch(topic, byAnyWord) ??
          lookUp(game, topic, { what: 'topic', command: '/rules', among: byName, orElse: byOtherWord }),
        game.settings,
      ),
    ),
});
