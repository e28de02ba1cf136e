import { headingKey } from './headings.js';
import { isObject } from './parse-json.js';

// Looks into the objects that a JSON list has in place of plain values.

/** The first of these keys that the object has a value for, however they are spelled. */
export function member(value: unknown, ...keys: string[]): unknown {
  if (!isObject(value)) return undefined;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null && inner !== '');
  for (const key of keys) {
    const found = entries.find(([name]) => headingKey(name) === key);
    if (found) return found[1];
  }
  return undefined;
}

/** A plain value, a list of paragraphs, or `{ "name": … }`. Empty for anything else. */
export function wordsOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value).trim();
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(' ');
  return isObject(value) ? wordsOf(member(value, 'name')) : '';
}

export const wordsAt = (value: unknown, ...keys: string[]): string => wordsOf(member(value, ...keys));

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

export const TEXT_KEYS = ['desc', 'description', 'text', 'entries'];
