import { repertoire } from '../../rules/casting/sources.js';
import { encounterIn } from '../../rules/scene/encounter.js';
import type { Item, ItemKind } from '../../rules/model/item.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/model/character.js';
import type { Template } from '../../rules/model/template.js';
import { everySpell, findSpell, findSpells, spellsToName } from '../../rules/spells/catalog.js';
import type { Spell } from '../../rules/model/spell.js';
import type { RulesContext } from '../../rules/context.js';
import { allOf, nameKey } from '../../rules/text.js';
import { sees } from '../../rules/model/viewer.js';
import { exactMatch, lookUp, oneOf, type Named } from './names.js';
import type { Cast } from '../../rules/model/cast.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { itemBrief } from '../../rules/items/figures.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { isUnseen } from '../../rules/open-casts/unseen.js';

/** One of the campaign's listed spells. A GM can also name one that is hidden or retired. */
export function findListedSpell(
  game: RulesContext,
  text: string,
  orElse = game.isGm ? everySpell(game) : [],
): Spell {
  return lookUp(game, text, { what: 'spell', command: '/spell list', among: spellsToName(game), orElse });
}

export function findOwnSpell(game: RulesContext, character: Character, text: string): Spell {
  const among = repertoire(game, character);
  // Listing every spell is slow, and seldom needed.
  const orElse = exactMatch(text, among) ? [] : everySpell(game);
  return lookUp(game, text, { what: 'spell', command: '/character show', among, orElse });
}

/** For MP to pay or siphon from: of namesakes, an empty or stowed one is not meant. */
export const findReservoir = (game: RulesContext, character: Character, text: string): Item =>
  findItem(game, character, text, undefined, ({ carried, mp }) => carried !== 'pack' && mp > 0);

/** All that could make a player prefer one of two namesakes. */
const itemDifference = (game: RulesContext, item: Item): string =>
  [
    itemBrief(game, item),
    item.kind === 'spellbook' && allOf(findSpells(game, item.spellIds).map(({ name }) => name)),
    item.description,
  ]
    .filter(Boolean)
    .join(' · ');

/** Of several items with one name, it asks which, unless only one `suits` the act or they are all alike. */
export function whichItem(
  game: RulesContext,
  named: Item,
  among: readonly Item[],
  suits: (item: Item) => boolean = () => true,
): Item {
  const namesakes = among.filter(({ name }) => nameKey(name) === nameKey(named.name));
  const suitable = namesakes.some(suits) ? namesakes.filter(suits) : [named];
  const describe = (item: Item): string => itemDifference(game, item);
  const different = suitable.filter(
    (item, index) => suitable.findIndex((other) => describe(other) === describe(item)) === index,
  );
  return oneOf(game, named.name, different, { what: 'item', command: '/inventory show', among, describe });
}

/** A tome, scroll or talisman also answers to the name of its spell, and a stack to its count and name. */
export function findItem(
  game: RulesContext,
  character: Character,
  text: string,
  kind?: ItemKind,
  suits?: (item: Item) => boolean,
): Item {
  const items = character.items.filter((item) => !kind || item.kind === kind);
  const bySpell = items.flatMap((item) => {
    const spell = item.kind === 'spellbook' ? undefined : findSpell(game, item.spellIds[0] ?? '');
    return spell ? [{ id: spell.id, name: spell.name, item }] : [];
  });
  const what = `${kind ?? 'item'} of ${character.name}’s`;
  const byLabel = items.map((item) => ({ id: item.id, name: itemLabel(item), item }));
  const holder = exactMatch(text, items) ? undefined : exactMatch(text, [...bySpell, ...byLabel])?.item;
  const found = holder ?? lookUp(game, text, { what, command: '/inventory show', among: items });
  return found.id === text ? found : whichItem(game, found, items, suits);
}

export function findTemplate(game: RulesContext, text: string | undefined): Template {
  const { templates, monster } = game.content;
  return text === undefined
    ? (templates[0] ?? monster)
    : lookUp(game, text, { what: 'template', command: '/help', among: templates });
}

/** Newest first. */
export const castsInChannel = (game: RulesContext): Cast[] =>
  game.records.cast
    .filter((cast) => cast.channelId === game.channelId && (game.isGm || !isUnseen(cast)))
    .sort((a, b) => b.group - a.group);

export function openCast(game: RulesContext, id: string): Cast {
  const cast = game.records.cast.get(id);
  if (!cast) throw new Refusal('Too late: that spell has already resolved.');
  return cast;
}

export const castName = ({ caster, spell }: Cast): string => `${caster.name}’s ${spell.name}`;

/** Tells apart two casts of one name. */
export function castDetails(game: RulesContext, { targets, paid }: Cast): string {
  const names = targets
    .flatMap(({ id }) => game.records.character.peek(id) ?? [])
    .filter((target) => sees(game, target))
    .map(({ name }) => name);
  return `${names.length ? `at ${allOf(names)}, ` : ''}${paid} MP`;
}

/** By its id, its spell, its caster or both. Two Fireballs are not guessed between. */
export function findCast(game: RulesContext, text: string): Cast {
  const casts = castsInChannel(game);
  const named = casts.filter(({ caster, spell }) =>
    [caster, spell].some(({ name }) => nameKey(name) === nameKey(text)),
  );
  const among = (named.length ? named : casts).map((cast) => ({ id: cast.id, name: castName(cast) }));
  const orElse = named.length ? [] : casts.map(({ id, spell }) => ({ id, name: spell.name }));
  const describe = ({ id }: Named): string => castDetails(game, openCast(game, id));
  return openCast(
    game,
    lookUp(game, text, { what: 'open cast', command: '/log', among, orElse, describe }).id,
  );
}

/** With an id, as a tracker's buttons carry, only that very encounter will do. */
export function findEncounter(game: RulesContext, id?: string): Encounter {
  const encounter = id === undefined ? encounterIn(game, game.channelId) : game.records.encounter.get(id);
  if (!encounter || encounter.exploring)
    throw new Refusal(
      id === undefined ? 'This channel has no encounter.' : 'That encounter is over.',
      '/encounter start',
    );
  return encounter;
}
