/** A reason why a spell cannot be cast now. Cheaper than a Refusal, as suggestions make many. */
export interface Obstacle {
  /** A few words, for a suggestion. */
  brief: string;
  reason: string;
  command: `/${string}`;
}
