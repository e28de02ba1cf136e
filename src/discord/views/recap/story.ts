import { isNpc } from '../../../rules/model/character.js';
import { bold, joined, md, shorten, type Text } from '../../markdown.js';
import type { Beat, FightBeat, GainBeat } from './beat.js';
import { Fight } from './fight.js';
import { gainLines } from './gains.js';

/** A pause in play that is at least this long may start a new chapter. */
const BREAK_MS = 6 * 3_600_000;
const MOST_CHAPTERS = 5;
/** Of places, fights and moments. With the chapters' gains, that is about a page. */
const MOST_LINES = 36;
const PLACE_LENGTH = 80;
const PLACES_PER_LINE = 3;

/** What is left out first comes first. A death always stays. */
const WEIGHTS = ['minor', 'place', 'moment', 'fight', 'death'] as const;

export interface Happening {
  at: number;
  beats: Beat[];
}

export interface Chapter {
  from: number;
  to: number;
  lines: Text[];
}

interface Passage {
  chapter: number;
  weight: (typeof WEIGHTS)[number];
  parts: (Text | Fight)[];
}

/** The indexes at which chapters start: after the longest breaks, since play by post is full of them. */
function chapterStarts(happenings: Happening[]): Set<number> {
  const breaks = happenings
    .map(({ at }, index) => ({ index, length: at - (happenings[index - 1]?.at ?? -Infinity) }))
    .filter(({ length }) => length >= BREAK_MS)
    .sort((a, b) => b.length - a.length);
  return new Set(breaks.slice(0, MOST_CHAPTERS).map(({ index }) => index));
}

const firstSentence = (text: string): string =>
  shorten(/^.*?(?:[.!?](?=\s)|$)/m.exec(text.trim())?.[0] ?? '', PLACE_LENGTH);

class RecapWriter {
  readonly passages: Passage[] = [];
  readonly chapters: { from: number; to: number; gains: GainBeat[] }[] = [];
  #fight: Fight | undefined;

  add(beat: Beat): void {
    switch (beat.kind) {
      case 'place':
        this.#addPlace(firstSentence(beat.text));
        break;
      case 'moment':
        this.#tell(beat.isMinor ? 'minor' : 'moment', beat.text);
        break;
      case 'fight':
      case 'round':
      case 'fighter':
      case 'health':
        this.#addToFight(beat);
        break;
      default:
        this.chapters.at(-1)?.gains.push(beat);
    }
  }

  #tell(weight: Passage['weight'], part: Text | Fight): void {
    this.passages.push({ chapter: this.chapters.length - 1, weight, parts: [part] });
  }

  #addPlace(text: string): void {
    const last = this.passages.at(-1);
    const hasRoom =
      last?.weight === 'place' &&
      last.chapter === this.chapters.length - 1 &&
      last.parts.length < PLACES_PER_LINE;
    if (hasRoom) last.parts.push(`→ ${text}`);
    else this.#tell('place', `🗺️ ${text}`);
  }

  #addToFight(beat: FightBeat): void {
    // A round shows that a fight began before the recap does.
    if (beat.kind === 'fight' ? !beat.isOver : beat.kind === 'round' && !this.#fight) {
      this.#fight = new Fight();
      this.#tell('fight', this.#fight);
    }
    if (beat.kind === 'health' && beat.state === 'dead' && !(this.#fight && isNpc(beat.who)))
      this.#tell(isNpc(beat.who) ? 'minor' : 'death', md`💀 ${bold(beat.who.name)} died.`);
    this.#fight?.add(beat);
    if (this.#fight?.isOver) this.#fight = undefined;
  }
}

/** The story in about a page, and how many lines did not fit. `happenings` come oldest first. */
export function tellStory(happenings: Happening[]): { chapters: Chapter[]; leftOut: number } {
  const starts = chapterStarts(happenings);
  const writer = new RecapWriter();
  for (const [index, { at, beats }] of happenings.entries()) {
    if (starts.has(index)) writer.chapters.push({ from: at, to: at, gains: [] });
    const chapter = writer.chapters.at(-1);
    if (chapter) chapter.to = at;
    for (const beat of beats) writer.add(beat);
  }
  const passages = writer.passages
    .map(({ parts, ...passage }) => ({
      ...passage,
      line: joined(
        parts.map((part) => (part instanceof Fight ? part.line() : part)),
        ' ',
      ),
    }))
    .filter(({ line }) => line.text);
  const cut = new Set(
    passages
      .filter(({ weight }) => weight !== 'death')
      .sort((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight))
      .slice(0, Math.max(0, passages.length - MOST_LINES)),
  );
  const chapters = writer.chapters.map(({ from, to, gains }, index) => ({
    from,
    to,
    lines: [
      ...passages.filter((each) => each.chapter === index && !cut.has(each)).map(({ line }) => line),
      ...gainLines(gains),
    ],
  }));
  return { chapters: chapters.filter(({ lines }) => lines.length), leftOut: cut.size };
}
