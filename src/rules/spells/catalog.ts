import { Refusal } from '../refusal.js';
import type { Settings } from '../model/settings.js';
import type { RulesContext } from '../context.js';
import type { Spell, SpellDesign, SpellEffect } from '../model/spell.js';
import { EFFECT_RULES } from '../model/spell-effects.js';
import { playerOf, type Character } from '../model/character.js';
import { playersPlayIn } from '../played-channels.js';

/** A campaign's own spell takes the place of the starter spell with the same id. */
export const findSpell = (game: RulesContext, id: string): Spell | undefined =>
  game.records.spell.peek(id) ?? game.content.spells.get(id);
export const findSpells = (game: RulesContext, ids: readonly string[]): Spell[] =>
  ids.flatMap((id) => findSpell(game, id) ?? []);

export function requireSpell(game: RulesContext, id: string | undefined): Spell {
  const spell = id === undefined ? undefined : findSpell(game, id);
  if (!spell) throw new Refusal('That spell no longer exists in this campaign.', '/spell list');
  return spell;
}

/** Spares going through thousands of spells at each keystroke. The list lasts until a spell or a setting changes. */
function remembered(list: (game: RulesContext) => Spell[]): (game: RulesContext) => Spell[] {
  const lists = new WeakMap<object, Pick<RulesContext, 'settings' | 'content'> & { spells: Spell[] }>();
  return (game) => {
    const { settings, content, records } = game;
    const { version } = records.spell;
    if (!version || !records.settings.version) return list(game);
    const last = lists.get(version);
    const spells = last?.settings === settings && last.content === content ? last.spells : list(game);
    lists.set(version, { settings, content, spells });
    return [...spells];
  };
}

/** Secret and retired ones too. A starter gives way to homebrew that had its name before it was released. */
const wholeCatalog = remembered((game) => {
  const own = game.records.spell.peekAll();
  const taken = new Set(own.map(({ name }) => name.toLowerCase()));
  const starters = [...game.content.spells.values()].filter(
    ({ id, name }) => !game.records.spell.peek(id) && !taken.has(name.toLowerCase()),
  );
  return [...starters, ...own];
});

export const isSecret = ({ settings }: RulesContext, spell: Spell): boolean =>
  spell.secret || settings.hiddenSpells.includes(spell.id);

export const secretSpells = remembered((game) => wholeCatalog(game).filter((spell) => isSecret(game, spell)));

export const spellIdsOf = (
  character: Pick<Character, 'spells'> & { offers?: string[]; items: { spellIds: string[] }[] },
): string[] => [
  ...character.spells.map((known) => known.spellId),
  ...character.items.flatMap((item) => item.spellIds),
  ...(character.offers ?? []),
];

export const unclaimedItems = ({
  records,
}: RulesContext): { name: string; spellIds: string[]; channelId: string }[] => [
  ...records.drop.peekAll().map(({ item, channelId }) => ({ ...item, channelId })),
  ...records.loot.peekAll().flatMap(({ items, channelId }) => items.map((item) => ({ ...item, channelId }))),
];

/** S5: the ids of the secret spells that no player has, that lie in no drop, and that nobody has cast openly. */
export function unrevealedSpellIds(game: RulesContext): Set<string> {
  const ids = new Set(secretSpells(game).map(({ id }) => id));
  if (!ids.size) return ids;
  const { character, revealedSpell, ritual } = game.records;
  const isAtTable = ({ channelId }: { channelId: string }): boolean => playersPlayIn(game, channelId);
  const revealed = [
    ...character.peekAll().flatMap((each) => (playerOf(each) === null ? [] : spellIdsOf(each))),
    ...unclaimedItems(game)
      .filter(isAtTable)
      .flatMap(({ spellIds }) => spellIds),
    ...ritual
      .peekAll()
      .filter(isAtTable)
      .map(({ spell }) => spell.id),
    ...revealedSpell.peekAll().map(({ id }) => id),
  ];
  for (const id of revealed) ids.delete(id);
  return ids;
}

/** Every spell that exists for the caller, listed or not. */
export function everySpell(game: RulesContext): Spell[] {
  const unrevealed = game.isGm ? undefined : unrevealedSpellIds(game);
  return unrevealed?.size ? wholeCatalog(game).filter(({ id }) => !unrevealed.has(id)) : wholeCatalog(game);
}

/** The spells that are listed, learned with a pick, offered and dropped at random. Whoever has another one keeps it. */
export const spellsInPlay = remembered((game) => {
  const doesSomething = (spell: Spell): boolean =>
    !spell.effects.length || spell.effects.some((effect) => inForce(effect, game.settings));
  return wholeCatalog(game).filter(
    (spell) => !spell.retired && !isSecret(game, spell) && doesSomething(spell),
  );
});

/** Those, and the secret ones that exist for the caller: what is suggested to read, grant or drop. */
export function spellsToName(game: RulesContext): Spell[] {
  const unrevealed = game.isGm ? undefined : unrevealedSpellIds(game);
  return [
    ...spellsInPlay(game),
    ...secretSpells(game).filter(({ id, retired }) => !retired && !unrevealed?.has(id)),
  ];
}

const inForce = (effect: SpellEffect, settings: Settings): boolean =>
  EFFECT_RULES[effect.kind].matters?.(effect, settings) ?? true;

export const effectsInForce = (spell: SpellDesign, settings: Settings): SpellEffect[] =>
  spell.effects.filter((effect) => inForce(effect, settings));

/** What a spell does to its own caster does not make it hostile. */
export const isHostile = ({ effects }: SpellDesign): boolean =>
  effects.some((effect) => !effect.onCaster && EFFECT_RULES[effect.kind].hinders(effect));
