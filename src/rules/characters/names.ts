import type { RulesContext } from '../context.js';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import { nameKey, readName } from '../text.js';
import { isKnownTo } from '../scene/known-characters.js';

/** These always stand for whoever types them. */
export const meansSelf = (text: string): boolean => ['me', 'self', 'myself'].includes(nameKey(text));

/** Names are unique in a campaign, so that a target is never in doubt. A player may take that of an NPC whom they do not know of, or the refusal would give it away. */
export function freeName(
  game: RulesContext,
  text: string,
  helpingCommand: `/${string}`,
  ownId?: string,
): string {
  const name = readName(text, helpingCommand);
  const key = nameKey(name);
  if (meansSelf(name) || /^@|^<@!?\d+>$/.test(key)) {
    const meaning = meansSelf(name) ? 'means whoever types it' : 'reads as a mention';
    throw new Refusal(`As a target, “${name}” ${meaning}. Pick another name.`, helpingCommand);
  }
  const holder = game.records.character
    .peekAll()
    .find((other) => other.id !== ownId && isKnownTo(game, other) && nameKey(other.name) === key);
  if (holder)
    throw new Refusal(
      `This campaign already has a character called ${holder.name}. Pick another name.`,
      helpingCommand,
    );
  return name;
}

export const numberedName = (stem: string, number: number): string =>
  `${stem.slice(0, LIMITS.nameLength - 4).trim()} ${number}`;

/** `Goblin 1`, `Goblin 2` and so on, passing over the numbers in use. */
export function numberedNames(game: RulesContext, stem: string, count: number): string[] {
  const taken = new Set(game.records.character.peekAll().map((character) => nameKey(character.name)));
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    const name = numberedName(stem, number);
    if (!taken.has(nameKey(name))) names.push(name);
  }
  return names;
}

export function isNameTaken(game: RulesContext, name: string): boolean {
  const key = nameKey(name);
  return game.records.character.peekAll().some((character) => nameKey(character.name) === key);
}

/** `Goblin 3` is a copy of `Goblin`. */
export const copyStem = (name: string): string => name.replace(/(?<=\S) \d+$/, '');
