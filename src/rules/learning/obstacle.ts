import type { CommandLine, Step } from '../refusal.js';

/** A reason why a spell cannot be cast now. Cheaper than a Refusal, as suggestions make many. */
export interface Obstacle {
  kind: 'requirement' | 'not-memorized' | 'not-in-hand' | 'cooldown';
  /** A few words, for a suggestion. */
  brief: string;
  reason: string;
  command: CommandLine | Step;
}
