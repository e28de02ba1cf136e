import { z } from 'zod';
import { allOf } from '../text.js';
import { whoSchema, type Who } from './character.js';

/** What an action is called. Its characters are kept apart from its words, so each viewer gets only those they may know of. */
export const titleSchema = z.array(z.union([z.string(), z.array(whoSchema)]));
export type Title = z.infer<typeof titleSchema>;

/** Give characters themselves, never their names: title`${giver} gives ${item.name} to ${receiver}`. */
export function title(
  words: TemplateStringsArray,
  ...parts: (string | number | Who | readonly Who[])[]
): Title {
  return words.flatMap((text, index) => {
    const part = parts[index] ?? '';
    return [text, typeof part === 'object' ? [part].flat() : String(part)].filter((each) => each !== '');
  });
}

const MOST_NAMED = 3;

function namesIn(characters: Who[], isFirst: boolean): string {
  const [first, ...others] = characters.map(({ name }) => name);
  if (first === undefined) return isFirst ? 'Someone' : 'someone';
  return others.length < MOST_NAMED ? allOf([first, ...others]) : `${first} and ${others.length} others`;
}

export const titleText = (parts: Title): string =>
  parts.map((part, index) => (typeof part === 'string' ? part : namesIn(part, index === 0))).join('');
