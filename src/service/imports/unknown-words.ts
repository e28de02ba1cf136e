import { createHash } from 'node:crypto';
import { nameKey } from '../../rules/text.js';
import { quoted } from '../../rules/model/notation.js';
import type { Choices, ColumnSpec, Setting } from './format.js';

const SKIP = '(skip)';
/** Past this many, a column is not one of fixed words, and further rows are skipped. */
const MOST_WORDS = 100;

export const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 10);

/** The words that a file uses and a column does not know, each mapped once for all its rows. */
export class UnknownWords {
  readonly #settings = new Map<string, Setting & { rows: number }>();

  constructor(private readonly choices: Choices) {}

  wordFor({ name, words }: ColumnSpec, text: string): string | undefined {
    const key = `w${shortHash(`${name}:${nameKey(text)}`)}`;
    if (!words || (!this.#settings.has(key) && this.#settings.size >= MOST_WORDS)) return undefined;
    const setting = this.#settings.get(key) ?? {
      key,
      label: `${name} ${quoted(text)}`,
      value: this.choices[key] ?? words.guess(text),
      options: [
        ...words.all.map((word) => ({ value: word, label: word })),
        { value: SKIP, label: 'Skip its rows' },
      ],
      rows: 0,
    };
    this.#settings.set(key, setting);
    setting.rows++;
    return setting.value === SKIP ? undefined : setting.value;
  }

  /** The commonest first. */
  list(): (Setting & { rows: number })[] {
    return [...this.#settings.values()].sort((a, b) => b.rows - a.rows);
  }
}
