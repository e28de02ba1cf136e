import type { RulesContext } from '../context.js';
import { isNpc, who, type Character } from '../model/character.js';
import { playersPlayIn } from '../played-channels.js';
import { nameKey } from '../text.js';
import { copyStem, numberedName, numberedNames } from './names.js';
import { isKnownTo } from '../scene/known-characters.js';
import { EVERYONE } from '../model/viewer.js';

// S3: a copy gets its number when it is revealed. Until then, its number is only for the GM to call it by.

export const hasMetPlayers = (game: RulesContext, npc: Readonly<Character>): boolean =>
  npc.introduced || npc.channels.some((id) => playersPlayIn(game, id));

function rename(game: RulesContext, npc: Character, name: string): void {
  const was = npc.name;
  npc.name = name;
  const isNew = game.records.character.changes(({ id, before }) => id === npc.id && !before).length > 0;
  if (!isNew && was !== name) game.emit({ type: 'renumbered', who: who(npc), was });
}

/** Frees a name that only an NPC unknown to the players has. */
export function makeWay(game: RulesContext, name: string, forId?: string): void {
  const key = nameKey(name);
  const holders = game.records.character.filter(
    (other) =>
      other.id !== forId && isNpc(other) && nameKey(other.name) === key && !hasMetPlayers(game, other),
  );
  for (const holder of holders) {
    const [next = name] = numberedNames(game, holder.isCopy ? copyStem(name) : name, 1);
    holder.isCopy = true;
    rename(game, holder, next);
  }
}

/** Names those who appear here for the first time, as if the NPCs that the players do not know of did not exist. */
export function nameNewcomers(game: RulesContext, newcomers: Character[]): void {
  const isKnown = (other: Readonly<Character>): boolean =>
    !isNpc(other) || hasMetPlayers(game, other) || (!other.hidden && other.channels.includes(game.channelId));
  const known = game.records.character
    .peekAll()
    .filter((other) => !newcomers.includes(other) && isKnown(other));
  const taken = new Set(known.map(({ name }) => nameKey(name)));
  const named = newcomers.map((npc) => {
    // A player may have taken the name, not knowing of its first holder.
    let name = npc.isCopy || taken.has(nameKey(npc.name)) ? undefined : npc.name;
    for (let number = 1; name === undefined || taken.has(nameKey(name)); number++)
      name = numberedName(npc.isCopy ? copyStem(npc.name) : npc.name, number);
    taken.add(nameKey(name));
    return { npc, name };
  });
  const renamed = named.filter(({ npc, name }) => npc.name !== name);
  for (const { npc, name } of renamed) rename(game, npc, name);
  for (const { npc, name } of renamed) makeWay(game, name, npc.id);
}

/**
 * A player may have taken the name of an NPC that was hidden or elsewhere. Once either of them takes part in
 * something where the table knows both, the NPC gets a number.
 */
export function partNamesakes(game: RulesContext, ids: string[]): void {
  const { character: characters } = game.records;
  const keyOf = ({ name }: Readonly<Character>): string => nameKey(name);
  const keys = new Set([...new Set(ids)].flatMap((id) => characters.peek(id) ?? []).map(keyOf));
  if (!keys.size) return;
  const known = characters
    .peekAll()
    .filter((each) => keys.has(keyOf(each)) && isKnownTo(game, each, EVERYONE));
  const held = known.map(keyOf);
  const isShared = (key: string): boolean => held.indexOf(key) !== held.lastIndexOf(key);
  const npcs = known.filter((each) => isNpc(each) && isShared(keyOf(each)));
  if (npcs.length) nameNewcomers(game, characters.getMany(npcs.map(({ id }) => id)));
}
