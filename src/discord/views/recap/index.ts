import { counted } from '../../../rules/text.js';
import type { LoggedAction } from '../../../service/history/log.js';
import type { Card } from '../../card.js';
import { subtext, toMarkdown } from '../../markdown.js';
import { fileLines } from '../history.js';
import { EVERYONE, wordingOf } from '../narration/index.js';
import { COLOURS } from '../style.js';
import { tellStory, type Chapter, type Happening } from './story.js';

const minute = (at: number): string => new Date(at).toISOString().slice(0, 16).replace('T', ' ');
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');
const markdownFile = (paragraphs: (string | false)[]): string =>
  `${paragraphs.filter(Boolean).join('\n\n')}\n`;

const logSection = (action: LoggedAction): string =>
  `## ${toMarkdown(action.title)}\n\n_${minute(action.at)} UTC_\n\n${bullets(fileLines(action, EVERYONE))}`;

const storySection = ({ from, to, lines }: Chapter): string =>
  `## ${DAY.formatRange(from, to)}\n\n${bullets(lines.map(toMarkdown))}`;

const NO_STORY = 'No places, fights, treasure or other news.';

/** The latest chapter, with the whole story and the full log as files. `actions` are as the table was told them. */
export async function recapCard(
  { actions, complete }: { actions: AsyncIterable<LoggedAction>; complete: boolean },
  hours: number,
): Promise<Card> {
  const sections: string[] = [];
  const happenings: Happening[] = [];
  for await (const action of actions) {
    sections.push(logSection(action));
    const beats = action.events.flatMap((event) => wordingOf(event).recap?.(event) ?? []);
    happenings.push({ at: action.at, beats: beats.filter((beat) => beat !== false) });
  }
  const { chapters, leftOut } = tellStory(happenings);
  const warning = !complete && 'The earliest actions of these hours did not fit.';
  const story = markdownFile([
    '# Recap',
    warning,
    ...(chapters.length ? chapters.map(storySection) : [NO_STORY]),
    leftOut > 0 && `The full log has ${counted(leftOut, 'more event')} that did not fit this page.`,
  ]);
  return {
    title: chapters.length > 1 ? 'Recap: the latest part' : 'Recap',
    colour: COLOURS.quiet,
    lines: [
      ...(chapters.at(-1)?.lines ?? [NO_STORY]),
      subtext(
        `The first file is the story of this channel’s last ${counted(hours, 'hour')}, and the second its ${counted(sections.length, 'action')} in full. They hold no secrets, so they are safe to share.`,
      ),
    ],
    files: [
      { name: 'recap.md', data: story },
      { name: 'log.md', data: markdownFile(['# Full log', warning, ...sections]) },
    ],
    private: true,
  };
}
