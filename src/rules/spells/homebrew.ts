import { isDeepStrictEqual } from 'node:util';
import { missingNames } from './creatures.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import type { RulesContext } from '../context.js';
import { allOf, nameKey } from '../text.js';
import { everySpell, findSpell, isSecret, spellIdsOf, unclaimedItems } from './catalog.js';
import type { Spell, SpellDesign } from '../model/spell.js';

function listStarter(game: RulesContext, id: string, isListed: boolean): void {
  const settings = game.editSettings();
  settings.hiddenSpells = [
    ...settings.hiddenSpells.filter((other) => other !== id),
    ...(isListed ? [] : [id]),
  ];
}

/** A starter spell as it came needs no override, and without one it follows the bot's updates. */
function store(game: RulesContext, spell: Spell): Spell {
  // Or the players would find the starter spell in its place.
  if (game.content.spells.has(spell.id) && spell.secret !== (findSpell(game, spell.id)?.secret ?? false))
    listStarter(game, spell.id, !spell.secret);
  if (!isDeepStrictEqual(spell, game.content.spells.get(spell.id))) return game.records.spell.put(spell);
  game.records.spell.delete(spell.id);
  return spell;
}

/** The spell with this name, be it hidden or retired. Of stored look-alikes, the one spelled just so. */
export const spellNamed = (game: RulesContext, name: string): Spell | undefined =>
  everySpell(game).find((spell) => spell.name === name) ??
  everySpell(game).find((spell) => nameKey(spell.name) === nameKey(name));

/** Adds the spells, each replacing any of the same name, starter spells included. Returns them as stored. */
export function saveSpells(game: RulesContext, designs: readonly SpellDesign[]): Spell[] {
  const byName = new Map(everySpell(game).map((spell) => [nameKey(spell.name), spell]));
  const bySpelling = new Map(everySpell(game).map((spell) => [spell.name, spell]));
  const names = { created: [] as string[], updated: [] as string[] };
  const saved = designs.map((design) => {
    const old = bySpelling.get(design.name) ?? byName.get(nameKey(design.name));
    const spell = { ...design, id: old?.id ?? game.newId(), retired: false };
    if (isDeepStrictEqual(spell, old)) return spell;
    names[old ? 'updated' : 'created'].push(spell.name);
    return store(game, spell);
  });
  requireRoom(game);
  for (const how of ['created', 'updated'] as const) {
    if (names[how].length) game.emit({ type: 'homebrew', how, spells: names[how] });
  }
  const missing = missingNames(game, designs);
  if (missing.length) game.emit({ type: 'names-missing', missing });
  return saved;
}

/** Unlike `saveSpells`, this can rename. */
export function rewriteSpell(game: RulesContext, id: string, design: SpellDesign): Spell {
  const rival = spellNamed(game, design.name);
  if (rival && rival.id !== id)
    throw new Refusal(`There is already a spell called ${rival.name}.`, '/homebrew edit');
  const how = findSpell(game, id) ? 'updated' : 'created';
  const spell = store(game, { ...design, id, retired: false });
  requireRoom(game);
  game.emit({ type: 'homebrew', how, spells: [spell.name] });
  return spell;
}

/** Retired spells take none of it, so that nothing a player imports can fill it. */
export const roomForSpells = (game: RulesContext): number =>
  LIMITS.homebrewSpells - game.records.spell.peekAll().filter(({ retired }) => !retired).length;

function requireRoom(game: RulesContext): void {
  const most = LIMITS.homebrewSpells;
  requireWithin(most - roomForSpells(game), most, 'homebrew spells', '/homebrew delete');
}

export function requireRoomForRetired(game: RulesContext, most: number = LIMITS.retiredSpells): void {
  const retired = game.records.spell.peekAll().filter((spell) => spell.retired);
  requireWithin(retired.length, most, 'spells kept only for those who have them', '/character delete');
}

/** Deletes those of the spells that are retired and that nobody has. */
export function sweepRetired(game: RulesContext, ids: readonly string[]): void {
  const retired = ids.filter((id) => game.records.spell.peek(id)?.retired);
  if (!retired.length) return;
  const held = new Set([
    ...game.records.character.peekAll().flatMap(spellIdsOf),
    ...unclaimedItems(game).flatMap(({ spellIds }) => spellIds),
    ...preparedSpells(game).flatMap(({ spellIds }) => spellIds),
  ]);
  for (const id of retired) if (!held.has(id)) game.records.spell.delete(id);
}

/** The spells that NPCs yet to be made will have, and treasure yet to be found. */
const preparedSpells = ({ records }: RulesContext): { holder: string; spellIds: string[] }[] => [
  ...records.creature
    .peekAll()
    .map((each) => ({ holder: `the bestiary’s ${each.name}`, spellIds: spellIdsOf(each) })),
  ...records.savedEncounter.peekAll().map(({ name, creatures }) => ({
    holder: `the saved encounter ${name}`,
    spellIds: creatures.flatMap(spellIdsOf),
  })),
  ...records.mapKey.peekAll().map(({ id, entries }) => ({
    holder: `the key of ${records.map.peek(id)?.name ?? 'a map'}`,
    spellIds: entries.flatMap(({ treasure }) => treasure.flatMap(({ spellIds }) => spellIds)),
  })),
];

const keepersOf = (game: RulesContext, spellId: string): Character[] =>
  game.records.character.peekAll().filter((character) => spellIdsOf(character).includes(spellId));

/** The characters, unclaimed drops and GM's preparations that have the spell, by name. */
export function holdersOf(game: RulesContext, spellId: string): string[] {
  const characters = keepersOf(game, spellId);
  const drops = unclaimedItems(game).filter(({ spellIds }) => spellIds.includes(spellId));
  return [
    ...characters.map(({ name }) => name),
    ...drops.map(({ name }) => `the unclaimed ${name}`),
    ...preparedSpells(game).flatMap(({ holder, spellIds }) => (spellIds.includes(spellId) ? holder : [])),
  ];
}

export function deleteSpell(game: RulesContext, spell: Spell): void {
  const starter = game.content.spells.get(spell.id);
  if (!game.records.spell.peek(spell.id)) {
    throw new Refusal(
      `${spell.name} is a starter spell, which can be hidden but not deleted.`,
      '/homebrew hide',
    );
  }
  if (starter) {
    const rival = game.records.spell
      .peekAll()
      .find(({ id, name }) => id !== spell.id && nameKey(name) === nameKey(starter.name));
    if (rival)
      throw new Refusal(
        `That would bring back the starter ${starter.name}, whose name another spell now has. Rename that one first.`,
        '/homebrew edit',
      );
    game.records.spell.delete(spell.id);
    game.emit({ type: 'homebrew', how: 'restored', spells: [starter.name] });
    return;
  }
  const holders = holdersOf(game, spell.id);
  if (holders.length && spell.retired) {
    throw new Refusal(
      `${spell.name} is off the spell list already, and stays only for ${allOf(holders)}. Saving an edit lists it again.`,
      '/gm revoke',
    );
  }
  if (holders.length) {
    game.confirm({
      key: `delete:${spell.id}`,
      title: `${spell.name} is in use`,
      lines: [
        `In the hands of: ${allOf(holders)}.`,
        'They keep it and can still cast it. It leaves the spell list, and nobody else is offered it.',
      ],
      accept: 'Delete',
    });
    game.records.spell.put({ ...spell, retired: true, wasListed: true });
    requireRoomForRetired(game);
  } else {
    game.records.spell.delete(spell.id);
  }
  game.emit({
    type: 'homebrew',
    how: holders.length ? 'retired' : 'deleted',
    spells: [spell.name],
    keptBy: keepersOf(game, spell.id).map(who),
  });
}

/** The spells that could be made secret or, with `hidden` false, listed again. A campaign's own come first. */
export const hideable = (game: RulesContext, hidden: boolean): Spell[] =>
  everySpell(game)
    .filter((spell) => !spell.retired && isSecret(game, spell) !== hidden)
    .reverse();

export function setHidden(game: RulesContext, spell: Spell, hidden: boolean): void {
  if (isSecret(game, spell) === hidden)
    throw new Refusal(`${spell.name} is ${hidden ? 'already' : 'not'} hidden.`, '/spell list');
  // A starter spell that is only hidden goes on following the bot's updates.
  if (game.content.spells.has(spell.id)) listStarter(game, spell.id, !hidden);
  if (game.records.spell.peek(spell.id)) store(game, { ...spell, secret: hidden });
  game.records.revealedSpell.delete(spell.id);
  game.emit({ type: 'homebrew', how: hidden ? 'hidden' : 'shown', spells: [spell.name] });
}
