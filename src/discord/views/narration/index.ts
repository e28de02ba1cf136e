import type { GameEvent } from '../../../rules/model/events.js';
import type { SeenGame, Viewer } from '../../../service/viewer/index.js';
import type { Text } from '../../markdown.js';
import { autoNarrators } from './auto.js';
import { castingNarrators } from './casting.js';
import { learningNarrators } from './learning.js';
import type { Narrators, Wording } from './narrator.js';
import { settingNarrators } from './settings.js';
import { sheetNarrators } from './sheet.js';
import { mapNarrators } from './maps.js';
import { timeNarrators } from './time.js';
import { generalNarrators } from './general.js';
import { spellEffectNarrators } from './spell-effects.js';
import { ritualNarrators } from './rituals.js';
import { preparationNarrators } from './preparation.js';
import { exploringNarrators } from './exploring.js';
import { fightNarrators } from './fights.js';

export { EVERYONE, type Viewer as Reader } from '../../../service/viewer/index.js';

/** The type makes an event without a narrator a compile error. */
const NARRATORS: Narrators = {
  ...settingNarrators,
  ...sheetNarrators,
  ...castingNarrators,
  ...ritualNarrators,
  ...spellEffectNarrators,
  ...learningNarrators,
  ...generalNarrators,
  ...exploringNarrators,
  ...fightNarrators,
  ...timeNarrators,
  ...autoNarrators,
  ...mapNarrators,
  ...preparationNarrators,
};

export function wordingOf({ type }: GameEvent): Wording<GameEvent> {
  const wording = NARRATORS[type] as Wording<GameEvent> | Wording<GameEvent>['lines'];
  return typeof wording === 'function' ? { lines: wording } : wording;
}

/** Events as lines. They come from `seenBy` or `actionSeenBy`, for the same reader. */
export function narrate(
  events: readonly GameEvent[],
  reader: Viewer,
  { paragraphs = true, resultIn }: { paragraphs?: boolean; resultIn?: SeenGame } = {},
): Text[] {
  const lines: Text[] = [];
  let subject: string | undefined;
  for (const event of events) {
    const wording = wordingOf(event);
    const said = [
      (resultIn && wording.linesInResult?.(event, resultIn)) ?? wording.lines(event, reader, subject),
    ]
      .flat()
      .filter((line) => line !== false && line !== null && line !== undefined);
    if (paragraphs && lines.length && wording.startsParagraph) lines.push('');
    lines.push(...said);
    // A counter's lines end on its winner, and a siphon's name both sides.
    subject =
      'who' in event && event.type !== 'counter' && event.type !== 'siphoned' ? event.who?.id : undefined;
  }
  return lines;
}

/** A new tracker says by itself that the encounter has begun, and a spell's dice that it went off at once. */
export const worthSaying = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter((event) => {
    if (event.type === 'encounter') return event.how !== 'started';
    if (event.type !== 'cast-ended' || event.how !== 'landed') return true;
    const declared = events.findLast(({ type }) => type === 'declared');
    return !declared || declared.about !== event.about || events.some(({ type }) => type === 'mishap');
  });
