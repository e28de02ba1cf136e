import type { Who } from '../../rules/model/character.js';
import { SOMEONE } from '../../rules/model/events/audience.js';

// Takes hidden characters out of any plain value, whatever its shape.

export type IsHidden = (who: Who) => boolean;

const isWho = (value: object): value is Who => 'ownerId' in value && 'id' in value && 'name' in value;

/** Every character that a value names, however deep. */
export function whoIsIn(value: unknown, found: Who[] = []): Who[] {
  if (typeof value !== 'object' || value === null) return found;
  if (Array.isArray(value)) for (const part of value) whoIsIn(part, found);
  else if (isWho(value)) found.push(value);
  else for (const key in value) whoIsIn(value[key as keyof object], found);
  return found;
}

/** Whether it names a hidden character other than in a list, or has a list of none but hidden ones. */
export function isAboutHidden(value: unknown, isHidden: IsHidden): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(value)) return value.length > 0 && value.every((part) => isHiddenWho(part, isHidden));
  return isWho(value) ? isHidden(value) : Object.values(value).some((part) => isAboutHidden(part, isHidden));
}

const isHiddenWho = (value: unknown, isHidden: IsHidden): boolean =>
  typeof value === 'object' && value !== null && isWho(value) && isHidden(value);

/** Lists lose what is about a hidden character. Anywhere else, `standIn` takes their place. */
export function withoutHidden<T>(value: T, isHidden: IsHidden, standIn = SOMEONE): T {
  if (typeof value !== 'object' || value === null || !whoIsIn(value).some(isHidden)) return value;
  const masked = (part: unknown): unknown => withoutHidden(part, isHidden, standIn);
  if (Array.isArray(value))
    return value.filter((part) => Array.isArray(part) || !isAboutHidden(part, isHidden)).map(masked) as T;
  if (isWho(value)) return standIn as T;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, masked(part)])) as T;
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Gives a function that puts "someone" for these names in a sentence. A hidden `Orc` leaves an open `Orc 2` alone. */
export function nameRemover(hidden: string[], open: string[]): (sentence: string) => string {
  const secret = new Set(hidden.filter((name) => !open.includes(name)));
  return (sentence) => {
    const present = (name: string): boolean => sentence.includes(name);
    const found = [...secret].filter(present);
    if (!found.length) return sentence;
    const names = [...found, ...open.filter(present)].sort((a, b) => b.length - a.length).map(literally);
    const anyName = new RegExp(`(?<![\\p{L}\\p{N}])(?:${names.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
    return sentence.replace(anyName, (name, at: number) => {
      if (!secret.has(name)) return name;
      return at ? SOMEONE.name.toLowerCase() : SOMEONE.name;
    });
  };
}
