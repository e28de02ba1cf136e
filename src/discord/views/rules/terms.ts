import { HOUSE_SETTINGS, isOn, SWITCHES, type Settings } from '../../../rules/model/settings.js';
import { nameKey } from '../../../rules/text.js';
import { SETTING_MEANINGS, settingSentence } from '../setting-words.js';
import { CASTING_TOPICS } from './casting.js';
import { CHARACTER_TOPICS } from './characters.js';
import { LEARNING_TOPICS } from './learning.js';
import { SPELL_TOPICS } from './spells.js';
import { TABLE_TOPICS } from './table.js';
import type { Topic } from './topic.js';

// Finds the topic that explains a term.

export const CHAPTERS = {
  'Casting and spells': [...CASTING_TOPICS, ...SPELL_TOPICS],
  'Characters and learning': [...CHARACTER_TOPICS, ...LEARNING_TOPICS],
  'Fights and the table': TABLE_TOPICS,
};

/** Singular and plural are one term, and so are `check-dice` and "check dice". */
const termKey = (text: string): string =>
  nameKey(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/(?<=\w\w)ies\b/g, 'y')
    .replace(/(?<=\w\w)s\b/g, '')
    .trim();

export const termsOf = ({ id, also }: Topic): string[] => [id, ...(also ? also.split(', ') : [])];

const WRITTEN = Object.values(CHAPTERS).flat();
const writtenKeys = new Set(WRITTEN.flatMap(termsOf).map(termKey));

/** A setting that no topic explains is one by itself. */
const SETTING_TOPICS = [...SWITCHES, ...HOUSE_SETTINGS]
  .filter((name) => !writtenKeys.has(termKey(name)))
  .map((name): Topic => ({
    id: name,
    also: '',
    lines: (settings) => [SETTING_MEANINGS[name], `In this campaign: ${settingSentence(settings, name)}`],
  }));

export const TOPICS: readonly Topic[] = [...WRITTEN, ...SETTING_TOPICS];

const BY_KEY = new Map(TOPICS.flatMap((topic) => termsOf(topic).map((term) => [termKey(term), topic])));

/** Its own name comes first, as Speed is not one of the speeds. */
export const topicFor = (term: string): Topic | undefined =>
  TOPICS.find(({ id }) => id === nameKey(term)) ?? BY_KEY.get(termKey(term));

export const isInPlay = ({ needs, shownWith = needs }: Topic, settings: Settings): boolean =>
  !shownWith || isOn(settings, shownWith);

/** The topics whose terms a text uses, in the order that it uses them, each with those terms. */
export function topicsIn(text: string, settings: Settings): { topic: Topic; terms: string[] }[] {
  // A possessive is not the attribute S.
  const words = ` ${termKey(text.replace(/[’']s\b/g, ''))} `;
  const placeOf = (term: string): number => words.indexOf(` ${termKey(term)} `);
  return WRITTEN.filter((topic) => isInPlay(topic, settings))
    .map((topic) => ({ topic, terms: termsOf(topic).filter((term) => placeOf(term) >= 0) }))
    .filter(({ terms }) => terms.length)
    .sort((a, b) => Math.min(...a.terms.map(placeOf)) - Math.min(...b.terms.map(placeOf)));
}
