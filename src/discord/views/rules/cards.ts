import { isOn, type Settings } from '../../../rules/model/settings.js';
import { titleCase } from '../../../rules/text.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Card, Menu } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { md } from '../../markdown.js';
import { stepButton } from '../steps.js';
import { COLOURS } from '../style.js';
import { CHAPTERS, isInPlay, termsOf, topicsIn } from './terms.js';
import { OURS, type Topic } from './topic.js';

const ALL_TOPICS: Button = { id: controlId('rules', { menu: 0 }), label: 'All topics' };

/** Puts each of the game's terms in a text one pick away from its rule. */
export const termsMenu = (id: string, text: string, settings: Settings, but?: Topic): Menu => ({
  id,
  placeholder: 'Explain a word…',
  options: topicsIn(text, settings)
    .filter(({ topic }) => topic !== but)
    .map(({ topic, terms }) => ({
      value: topic.id,
      label: terms.map(titleCase).join(', '),
      description: `Rules: ${titleCase(topic.id)}`,
    })),
});

export const topicsCard = ({ settings }: SeenGame): Card => ({
  title: 'Rules',
  colour: COLOURS.plain,
  lines: ['Each topic is told as this campaign plays it.'],
  menus: Object.entries(CHAPTERS).map(([placeholder, topics], index) => ({
    id: controlId('rules', { menu: index + 1 }),
    placeholder,
    options: topics
      .filter((topic) => isInPlay(topic, settings))
      .map((topic) => ({
        value: topic.id,
        label: titleCase(topic.id),
        description: termsOf(topic).slice(1, 5).join(', '),
      })),
  })),
  private: true,
});

export function topicCard({ settings, isGm }: SeenGame, topic: Topic): Card {
  const { id, needs, lines } = topic;
  const card = { title: `Rules: ${titleCase(id)}`, colour: COLOURS.plain, private: true };
  if (needs && !isOn(settings, needs)) {
    // Counterspells are paid in MP, so their own switch is not enough.
    const off = settings.switches.includes(needs) ? 'mana' : needs;
    const turnOn = stepButton({ label: `Turn ${off} on`, command: `/settings set setting:${off} value:on` });
    return {
      ...card,
      lines: [
        `This needs the ${off} rule, which is off in this campaign.${isGm ? '' : ' A GM can turn it on.'}`,
      ],
      buttons: [...(isGm ? [turnOn] : []), ALL_TOPICS],
    };
  }
  const said = lines(settings, (rule) => isOn(settings, rule)).filter((line) => line !== false);
  return {
    ...card,
    lines: said.map((line) => md`- ${line}`),
    footer: said.join().includes(OURS) ? `${OURS} Our ruling or house rule, not the game’s own.` : undefined,
    menus: [termsMenu(controlId('rules', { menu: 1 }), said.join(' '), settings, topic)],
    buttons: [ALL_TOPICS],
  };
}
