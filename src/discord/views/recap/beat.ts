import type { Who } from '../../../rules/model/character.js';
import type { Text } from '../../markdown.js';

/** What an event adds to the recap's story. */
export type Beat =
  /** Words that describe where the party has come to. Places in a row share a line, and long words are cut. */
  | { kind: 'place'; text: string }
  /** A line of its own. Over a long span, the minor ones are the first to go. */
  | { kind: 'moment'; text: Text; isMinor?: true }
  | FightBeat
  | GainBeat;

/** A whole fight makes one line. */
export type FightBeat =
  | { kind: 'fight'; isOver: boolean }
  | { kind: 'round'; round: number }
  /** What it leaves out stays as it was. */
  | { kind: 'fighter'; who: Who; side?: number; isSummoned?: true }
  | { kind: 'health'; who: Who; state: 'up' | 'down' | 'dead' };

/** These are summed up for each character. */
export type GainBeat =
  | { kind: 'newcomer'; who: Who; occupation: string }
  | { kind: 'treasure'; who: Who; item: string }
  | { kind: 'spell'; who: Who; spell: string; isKnown: boolean }
  | { kind: 'number'; who: Who; name: string; amount: number }
  | { kind: 'level'; who: Who; name: 'level' | 'mage level'; level: number };
