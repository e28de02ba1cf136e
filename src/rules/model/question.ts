import type { OpenTask } from './grimoire.js';

export interface Option {
  value: string;
  label: string;
  description?: string;
  /** Picking it loses something. */
  risky?: boolean;
}

/** All text is plain: the view escapes it. */
export interface Question {
  /** Holds the terms too, so that an answer given on other terms is asked for again. */
  key: string;
  title: string;
  lines: string[];
  options: Option[];
  /** Shows the options in a menu, from which up to this many may be picked, in place of buttons. */
  menu?: number;
  /** The label of the button that drops the action. */
  decline: string;
  /** Asks someone else, in public: a user id, or `gm`. */
  askedOf?: string;
  /** What the character could do in place of the action. */
  instead?: { characterId: string; tasks: OpenTask[] };
}

/** The values picked so far, by question key. */
export type Answers = Record<string, string[]>;

/** Ends an action that needs an answer. The answer runs the whole action again, so every check is fresh. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.title);
  }
}
