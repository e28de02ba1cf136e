import { stowOverload } from '../../rules/items/inventory.js';
import { releaseExcessMemory } from '../../rules/learning/memory.js';
import { SECONDS } from '../../rules/durations.js';
import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { isSame } from '../../rules/model/plain-data.js';
import { type Character, who } from '../../rules/model/character.js';
import { maxOf } from '../../rules/sheet/figures.js';
import { enrol } from '../../rules/roster.js';
import { POOLS } from '../../rules/model/stats.js';
import { everySpell, findSpell, spellIdsOf } from '../../rules/spells/catalog.js';
import { requireRoomForRetired, saveSpells } from '../../rules/spells/homebrew.js';
import type { Spell } from '../../rules/model/spell.js';
import { nameKey } from '../../rules/text.js';
import { distinct, type CharacterFile } from './format.js';
import type { ActionContext } from '../state/context.js';

// Settles a character from a file into this campaign.

const COMMAND = '/character export';

const designOf = (spell: Spell): object => ({ ...spell, id: '', retired: false, wasListed: false });

/** Returns the id that each spell in the file has in this campaign. An import never changes a spell that is already here. */
function adoptSpells(
  game: ActionContext,
  { character, homebrew: listed }: CharacterFile,
): { ids: Map<string, string>; differing: string[] } {
  if (!distinct(listed.map(({ name }) => nameKey(name))) || !distinct(listed.map(({ id }) => id)))
    throw new Refusal('That character file lists a homebrew spell twice.', COMMAND);
  const used = new Set(spellIdsOf(character));
  // Whatever the file says, no GM here has listed them.
  const homebrew = listed
    .filter(({ id }) => used.has(id))
    .map((spell) => ({ ...spell, wasListed: undefined }));
  const byName = new Map(everySpell(game).map((spell) => [nameKey(spell.name), spell]));
  const ids = new Map([...game.content.spells.keys()].map((id) => [id, id]));
  const strangers = homebrew.filter(({ name }) => !byName.has(nameKey(name)));
  // A player's import must not add to the spell list, so such a spell is for its holders alone.
  const isRetired = ({ retired }: Spell): boolean => retired || !game.isGm;
  const retired = strangers
    .filter(isRetired)
    .map((spell) => game.records.spell.put({ ...spell, id: game.newId(), retired: true }));
  if (retired.length)
    game.emit({ type: 'homebrew', how: 'created', spells: retired.map(({ name }) => name) });
  const added = saveSpells(
    game,
    strangers.filter((spell) => !isRetired(spell)),
  );
  for (const spell of [...retired, ...added]) byName.set(nameKey(spell.name), spell);
  const differing: string[] = [];
  for (const spell of homebrew) {
    const local = byName.get(nameKey(spell.name)) ?? spell;
    ids.set(spell.id, local.id);
    if (!isSame(designOf(spell), designOf(local))) differing.push(local.name);
  }
  return { ids, differing };
}

/** Players share a part of the room for retired spells, and none of them can fill it alone. */
function requireFairShare(game: ActionContext): void {
  if (!game.records.spell.changes().some(({ after }) => after?.retired)) return;
  const own = game.records.character.peekAll().filter(({ ownerId }) => ownerId === game.userId);
  const held = new Set(own.flatMap(spellIdsOf).filter((id) => game.records.spell.peek(id)?.retired));
  if (!game.isGm && held.size > LIMITS.retiredSpellsPerPlayer) {
    throw new Refusal(
      `Your characters can bring up to ${LIMITS.retiredSpellsPerPlayer} spells that are not on the list here, and that would make ${held.size}. A GM can import this one for you, with the “for” option.`,
      '/character import',
    );
  }
  requireRoomForRetired(game, game.isGm ? LIMITS.retiredSpells : LIMITS.retiredSpells / 2);
}

/** Only a recent cast of a limited spell counts for anything. */
function usesThatCount(game: ActionContext, { uses, day }: Character): Character['uses'] {
  return uses.filter(
    (use) => day - use.day < SECONDS.week / SECONDS.day && findSpell(game, use.spellId)?.limit,
  );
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
      ...structuredClone({ ...sheet, uses: [] }),
      name: name ?? sheet.name,
      id,
      hidden: false,
      introduced: false,
      channels: [],
      runnerId: null,
      ownerId: ownerId ?? (file.npc && game.isGm ? null : game.userId),
      encounterId: null,
      actedIn: null,
      cooldowns: [],
      items: [],
      effects: [],
    },
    'imported',
  );
  const { ids, differing } = adoptSpells(game, file);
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
  character.pastOffers = [...new Set(sheet.pastOffers.flatMap((fileId) => ids.get(fileId) ?? []))];
  character.uses = sheet.uses.flatMap(({ day, spellId: fileId }) =>
    ids.has(fileId) ? { day, spellId: local(fileId) } : [],
  );
  const uses = usesThatCount(game, character);
  character.uses = uses.slice(-LIMITS.importedUses);
  character.items = sheet.items.map((item) => ({
    ...item,
    id: game.newId(),
    spellIds: [...new Set(item.spellIds.map(local))],
    ...(item.penned && { penned: item.penned.filter((fileId) => item.spellIds.includes(fileId)).map(local) }),
  }));
  requireFairShare(game);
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
  const usesKept = uses.length > LIMITS.importedUses ? LIMITS.importedUses : null;
  if (differing.length || usesKept || surplus.length)
    game.emit({
      type: 'import-adjusted',
      who: who(character),
      spells: differing,
      usesKept,
      poolsLowered: surplus.length > 0,
    });
  releaseExcessMemory(game, character);
  stowOverload(game, character);
  return character;
}
