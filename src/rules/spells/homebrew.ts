import { isDeepStrictEqual } from 'node:util';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../sheet/character.js';
import type { Game } from '../state/game.js';
import { allOf, nameKey } from '../text.js';
import { everySpell, findSpell } from './catalog.js';
import type { Spell, SpellDesign } from './spell.js';

/** Adds the spells, each replacing any of the same name, starter spells included. Returns them as stored. */
export function saveSpells(game: Game, designs: readonly SpellDesign[]): Spell[] {
  const byName = new Map(everySpell(game).map((spell) => [nameKey(spell.name), spell]));
  const names = { created: [] as string[], updated: [] as string[] };
  const saved = designs.map((design) => {
    const old = byName.get(nameKey(design.name));
    const spell = { ...design, id: old?.id ?? game.newId(), retired: false };
    if (isDeepStrictEqual(spell, old)) return spell;
    names[old ? 'updated' : 'created'].push(spell.name);
    return game.tables.spell.put(spell);
  });
  requireRoom(game);
  for (const how of ['created', 'updated'] as const) {
    if (names[how].length) game.emit({ type: 'homebrew', how, spells: names[how] });
  }
  return saved;
}

/** Unlike `saveSpells`, this can rename. */
export function rewriteSpell(game: Game, id: string, design: SpellDesign): Spell {
  const rival = everySpell(game).find(
    (spell) => spell.id !== id && nameKey(spell.name) === nameKey(design.name),
  );
  if (rival) throw new Refusal(`There is already a spell called ${rival.name}.`, '/homebrew edit');
  const how = findSpell(game, id) ? 'updated' : 'created';
  const spell = game.tables.spell.put({ ...design, id, retired: false });
  requireRoom(game);
  game.emit({ type: 'homebrew', how, spells: [spell.name] });
  return spell;
}

function requireRoom(game: Game): void {
  requireWithin(
    game.tables.spell.peekAll().length,
    LIMITS.homebrewSpells,
    'homebrew spells on a server',
    '/homebrew delete',
  );
}

export const spellIdsOf = (character: Character): string[] => [
  ...character.spells.map((known) => known.spellId),
  ...character.items.flatMap((item) => item.spellIds),
  ...character.offers,
];

const keepersOf = (game: Game, spellId: string): Character[] =>
  game.tables.character.peekAll().filter((character) => spellIdsOf(character).includes(spellId));

/** The characters and unclaimed drops that have the spell, by name. */
function holdersOf(game: Game, spellId: string): string[] {
  const characters = keepersOf(game, spellId);
  const drops = game.tables.drop.peekAll().filter(({ item }) => item.spellIds.includes(spellId));
  return [...characters.map(({ name }) => name), ...drops.map(({ item }) => `the unclaimed ${item.name}`)];
}

export function deleteSpell(game: Game, spell: Spell): void {
  const starter = game.content.spells.get(spell.id);
  if (!game.tables.spell.peek(spell.id)) {
    throw new Refusal(
      `${spell.name} is a starter spell, which can be hidden but not deleted.`,
      '/homebrew hide',
    );
  }
  if (starter) {
    const rival = game.tables.spell
      .peekAll()
      .find(({ id, name }) => id !== spell.id && nameKey(name) === nameKey(starter.name));
    if (rival)
      throw new Refusal(
        `That would bring back the starter ${starter.name}, whose name another spell now has. Rename that one first.`,
        '/homebrew edit',
      );
    game.tables.spell.delete(spell.id);
    game.emit({ type: 'homebrew', how: 'restored', spells: [starter.name] });
    return;
  }
  const holders = holdersOf(game, spell.id);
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
    game.tables.spell.put({ ...spell, retired: true });
  } else {
    game.tables.spell.delete(spell.id);
  }
  game.emit({
    type: 'homebrew',
    how: holders.length ? 'retired' : 'deleted',
    spells: [spell.name],
    keptBy: keepersOf(game, spell.id).map(who),
  });
}

export function setHidden(game: Game, spell: Spell, hidden: boolean): void {
  if (!game.content.spells.has(spell.id))
    throw new Refusal(`${spell.name} is not a starter spell.`, '/homebrew delete');
  if (game.settings.hiddenSpells.includes(spell.id) === hidden) {
    throw new Refusal(`${spell.name} is ${hidden ? 'already' : 'not'} hidden.`, '/spell list');
  }
  const settings = game.editSettings();
  settings.hiddenSpells = hidden
    ? [...settings.hiddenSpells, spell.id]
    : settings.hiddenSpells.filter((id) => id !== spell.id);
  game.emit({ type: 'homebrew', how: hidden ? 'hidden' : 'shown', spells: [spell.name] });
}
