import type { Settings, Switch } from '../../../rules/model/settings.js';
import { allOf } from '../../../rules/text.js';

export interface Topic {
  id: string;
  /** The other terms that it explains, separated by commas. */
  also: string;
  /** The rule without which it means nothing. */
  needs?: Switch;
  /** It holds under any rules, but is offered only with this one. */
  shownWith?: Switch;
  lines: (settings: Settings, on: (rule: Switch) => boolean) => (string | false)[];
}

/** Marks what neither game says: our own readings and numbers. */
export const OURS = '†';

export const listed = (levels: number[]): string => allOf(levels.map(String));
