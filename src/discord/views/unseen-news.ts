import { titleText } from '../../rules/model/title.js';
import type { UnseenNews } from '../../service/delivery/unseen-news.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { subtext } from '../markdown.js';
import { narrate } from './narration/index.js';
import { COLOURS } from './style.js';

export const unseenNewsCard = (game: SeenGame, news: UnseenNews): Card => ({
  title: 'Out of the players’ sight',
  colour: COLOURS.quiet,
  lines: news.flatMap(({ title, events }) => [
    subtext(titleText(title)),
    ...narrate(events, game, { paragraphs: false }),
  ]),
  private: true,
});
