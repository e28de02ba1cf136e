import type { GameEvent } from '../../rules/model/events.js';
import type { Settings } from '../../rules/model/settings.js';
import type { Viewer } from '../../rules/model/viewer.js';
import { shortHash } from '../imports/unknown-words.js';
import { eventsSeenBy } from '../viewer/events.js';
import { Duel, type Step } from './duel.js';
import { PUPIL_ID } from './duellists.js';
import { Yard, type YardRules } from './yard.js';

// Nothing of a tutorial is stored. Each button carries its progress, and each press plays it again from the start.

/** As many as a control's number can hold. */
export const SEEDS = 1_000_000_000;
export const PUPIL: Viewer = { isGm: false, userId: PUPIL_ID };
/** Summoned monsters never get a turn, so their initiative would only fill the screen. */
const UNTOLD: GameEvent['type'][] = ['round', 'joined'];

export interface Progress {
  seed: number;
  /** A mark of the rules that it was begun under. */
  rules: string;
  /** A digit for each move made: its index among those offered. */
  path: string;
}

export type TutorialStep = Step & { progress: Progress };

const yardRules = (settings: Settings): YardRules => ({
  switches: settings.switches.toSorted(),
  'check-dice': settings['check-dice'],
  'long-rest-heals': settings['long-rest-heals'],
});
const markOf = (settings: Settings): string => shortHash(JSON.stringify(yardRules(settings)));

function toldToPupil(step: Step, progress: Progress): TutorialStep {
  const events = eventsSeenBy(PUPIL, step.events).filter(({ type }) => !UNTOLD.includes(type));
  return { ...step, events, progress };
}

const newDuel = (settings: Settings, seed: number): ReturnType<Duel['play']> =>
  new Duel(new Yard(yardRules(settings), seed), settings).play();

export const beginTutorial = (settings: Settings, seed: number): TutorialStep =>
  toldToPupil(newDuel(settings, seed).next().value, { seed, rules: markOf(settings), path: '' });

/** Undefined when those moves cannot be made again, as the rules have changed since. */
export function resumeTutorial(settings: Settings, progress: Progress): TutorialStep | undefined {
  if (progress.rules !== markOf(settings)) return undefined;
  const duel = newDuel(settings, progress.seed);
  let step = duel.next().value;
  for (const move of Array.from(progress.path, Number)) {
    if (!step.moves[move]) return undefined;
    step = duel.next(move).value;
  }
  return toldToPupil(step, progress);
}
