import { isDeepStrictEqual } from 'node:util';
import { stowOverload } from '../rules/items/inventory.js';
import { releaseExcessMemory } from '../rules/learning/memory.js';
import { Refusal } from '../rules/refusal.js';
import type { Character } from '../rules/model/character.js';
import { maxOf } from '../rules/sheet/figures.js';
import { enrol } from '../rules/sheet/roster.js';
import { POOLS } from '../rules/model/stats.js';
import { everySpell } from '../rules/spells/catalog.js';
import { saveSpells, spellIdsOf } from '../rules/spells/homebrew.js';
import { spellDesignSchema } from '../rules/model/spell.js';
import { allOf, nameKey } from '../rules/text.js';
import { distinct, type CharacterFile } from './character-file.js';
import type { ActionContext } from './context.js';

// Settles a character from a file onto this server.

const COMMAND = '/character export';

/** Returns the id that each spell in the file has on this server. An import never changes a spell that is already here. */
function adoptSpells(
  game: ActionContext,
  { character, homebrew: listed }: CharacterFile,
): Map<string, string> {
  if (!distinct(listed.map(({ name }) => nameKey(name))) || !distinct(listed.map(({ id }) => id)))
    throw new Refusal('That character file lists a homebrew spell twice.', COMMAND);
  const used = new Set(spellIdsOf(character));
  const homebrew = listed.filter(({ id }) => used.has(id));
  const byName = new Map(everySpell(game).map((spell) => [nameKey(spell.name), spell]));
  const ids = new Map([...game.content.spells.keys()].map((id) => [id, id]));
  const strangers = homebrew.filter(({ name }) => !byName.has(nameKey(name)));
  const adopted = saveSpells(
    game,
    strangers.map((each) => spellDesignSchema.parse(each)),
  );
  for (const [index, spell] of adopted.entries()) {
    // A player's import must not add to the server's spell list, so such a spell is for its holders alone.
    spell.retired = !game.isGm || strangers[index]?.retired === true;
    byName.set(nameKey(spell.name), spell);
  }
  const differing: string[] = [];
  for (const spell of homebrew) {
    const local = byName.get(nameKey(spell.name)) ?? spell;
    ids.set(spell.id, local.id);
    if (!isDeepStrictEqual({ ...spell, id: local.id, retired: local.retired }, local))
      differing.push(local.name);
  }
  if (differing.length)
    game.emit({
      type: 'remarks',
      lines: [`This server has its own ${allOf(differing)}, which the character now uses.`],
    });
  return ids;
}

export function importCharacter(
  game: ActionContext,
  file: CharacterFile,
  name?: string,
  ownerId?: string,
): Character {
  const sheet = file.character;
  const id = game.newId();
  const character = enrol(
    game,
    {
      ...structuredClone(sheet),
      name: name ?? sheet.name,
      id,
      hidden: false,
      introduced: false,
      ownerId: ownerId ?? (file.npc && game.isGm ? null : game.userId),
      encounterId: null,
      cooldowns: [],
      items: [],
      effects: [],
    },
    'imported',
  );
  const ids = adoptSpells(game, file);
  const local = (fileId: string): string => {
    const found = ids.get(fileId);
    if (found === undefined)
      throw new Refusal(
        `That character file uses a spell, ${fileId}, that is neither a starter spell nor in its homebrew list.`,
        COMMAND,
      );
    return found;
  };
  character.spells = [
    ...new Map(
      sheet.spells.map((known) => [local(known.spellId), { ...known, spellId: local(known.spellId) }]),
    ).values(),
  ];
  character.offers = [...new Set(sheet.offers.map(local))];
  character.pastOffers = sheet.pastOffers.flatMap((fileId) => ids.get(fileId) ?? []);
  character.uses = sheet.uses.flatMap(({ day, spellId: fileId }) =>
    ids.has(fileId) ? { day, spellId: local(fileId) } : [],
  );
  character.items = sheet.items.map((item) => ({
    ...item,
    id: game.newId(),
    spellIds: [...new Set(item.spellIds.map(local))],
  }));
  character.effects = sheet.effects.map((effect) => ({
    ...effect,
    id: game.newId(),
    spellId: ids.get(effect.spellId ?? '') ?? effect.spellId,
    sourceId: id,
    since: game.now,
    channelId: game.channelId,
  }));
  // M6: only a GM may put a pool above its maximum.
  const surplus = game.isGm ? [] : POOLS.filter((pool) => character.pools[pool] > maxOf(character, pool));
  for (const pool of surplus) character.pools[pool] = maxOf(character, pool);
  if (surplus.length)
    game.emit({
      type: 'remarks',
      lines: ['Pools above their maximum were lowered to it. Only a GM can grant more.'],
    });
  releaseExcessMemory(game, character);
  stowOverload(game, character);
  return character;
}
