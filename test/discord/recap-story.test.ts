import { expect, test } from 'vitest';
import { toMarkdown } from '../../src/discord/markdown.js';
import type { Beat } from '../../src/discord/views/recap/beat.js';
import { tellStory } from '../../src/discord/views/recap/story.js';

const HOUR = 3_600_000;
const ann = { id: 'a', name: 'Ann', ownerId: '1' };
const bo = { id: 'b', name: 'Bo', ownerId: '2' };
const npc = (name: string) => ({ id: name, name, ownerId: null });
const linesOf = (...beats: Beat[]) => tellStory([{ at: 0, beats }]).chapters[0].lines.map(toMarkdown);
const opening: Beat[] = [
  { kind: 'fight', isOver: false },
  { kind: 'fighter', who: ann, side: 0 },
  { kind: 'round', round: 2 },
];
const ogre: Beat = { kind: 'fighter', who: npc('Ogre'), side: 1 };
const end: Beat = { kind: 'fight', isOver: true };

test('a fight is lost, unfinished, a duel, or won with allies and summons left standing', () => {
  expect(linesOf(...opening, ogre, { kind: 'health', who: ann, state: 'down' }, end)).toEqual([
    '⚔️ Fought Ogre, and lost in 2 rounds. Ann went down.',
  ]);
  expect(linesOf(...opening, ogre)).toEqual(['⚔️ Fought Ogre, and it is not over.']);
  expect(linesOf(...opening, { kind: 'fighter', who: bo, side: 1 }, end)).toEqual([
    '⚔️ Ann and Bo fought for 2 rounds.',
  ]);
  expect(
    linesOf(
      ...opening,
      ogre,
      { kind: 'fighter', who: npc('Guide'), side: 0 },
      { kind: 'fighter', who: npc('Imp'), side: 1, isSummoned: true },
      { kind: 'health', who: npc('Ogre'), state: 'dead' },
      end,
    ),
  ).toEqual(['⚔️ Fought Ogre, and won in 2 rounds.']);
});

test('places in a row share a line, with a sentence each', () => {
  const texts = ['A cold hall. Bones lie about.', 'The well\nIt is dry.', 'A *shrine*.', 'Stairs.'];
  expect(linesOf(...texts.map((text): Beat => ({ kind: 'place', text })))).toEqual([
    '🗺️ A cold hall. → The well → A \\*shrine\\*.',
    '🗺️ Stairs.',
  ]);
});

test('a month by post stays a page, and keeps its death', () => {
  const days = Array.from({ length: 30 }, (_, day) => ({
    at: day * 24 * HOUR,
    beats: [
      ...(day ? [] : [{ kind: 'health', who: bo, state: 'dead' }]),
      { kind: 'moment', text: 'A trap.', isMinor: true },
      ...[...opening, ogre, end, ...opening, ogre, end],
    ] as Beat[],
  }));
  const { chapters, leftOut } = tellStory(days);
  const lines = chapters.flatMap((chapter) => chapter.lines.map(toMarkdown));
  expect([lines.length, leftOut, lines[0]]).toEqual([36, 55, '💀 **Bo** died.']);
  expect(lines).not.toContain('A trap.');
});
