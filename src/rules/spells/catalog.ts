import { Refusal } from '../refusal.js';
import type { Settings } from '../model/settings.js';
import type { RulesContext } from '../context.js';
import type { Spell, SpellDesign, SpellEffect } from '../model/spell.js';
import { EFFECT_RULES } from '../model/spell-effects.js';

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

/** Hidden and retired ones too. A starter gives way to homebrew that had its name before it was released. */
export const everySpell = remembered((game) => {
  const own = game.records.spell.peekAll();
  const taken = new Set(own.map(({ name }) => name.toLowerCase()));
  const starters = [...game.content.spells.values()].filter(
    ({ id, name }) => !game.records.spell.peek(id) && !taken.has(name.toLowerCase()),
  );
  return [...starters, ...own];
});

/** The spells that are listed, learned and dropped here. Whoever has another one keeps it. */
export const spellsInPlay = remembered((game) => {
  const { settings } = game;
  const hidden = new Set(settings.hiddenSpells);
  const doesSomething = (spell: Spell): boolean =>
    !spell.effects.length || spell.effects.some((effect) => inForce(effect, settings));
  return everySpell(game).filter((spell) => !spell.retired && !hidden.has(spell.id) && doesSomething(spell));
});

const inForce = (effect: SpellEffect, settings: Settings): boolean =>
  EFFECT_RULES[effect.kind].matters?.(effect, settings) ?? true;

export const effectsInForce = (spell: SpellDesign, settings: Settings): SpellEffect[] =>
  spell.effects.filter((effect) => inForce(effect, settings));

/** What a spell does to its own caster does not make it hostile. */
export const isHostile = ({ effects }: SpellDesign): boolean =>
  effects.some((effect) => !effect.onCaster && EFFECT_RULES[effect.kind].hinders(effect));
