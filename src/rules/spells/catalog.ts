import { Refusal } from '../refusal.js';
import { isOn, type Settings } from '../model/settings.js';
import { isPenalty, statMatters } from '../model/stats.js';
import type { RulesContext } from '../context.js';
import type { Spell, SpellDesign, SpellEffect } from '../model/spell.js';

/** A server's own spell takes the place of the starter spell with the same id. */
export const findSpell = (game: RulesContext, id: string): Spell | undefined =>
  game.records.spell.peek(id) ?? game.content.spells.get(id);
export const findSpells = (game: RulesContext, ids: readonly string[]): Spell[] =>
  ids.flatMap((id) => findSpell(game, id) ?? []);

export function requireSpell(game: RulesContext, id: string | undefined): Spell {
  const spell = id === undefined ? undefined : findSpell(game, id);
  if (!spell) throw new Refusal('That spell no longer exists on this server.', '/spell list');
  return spell;
}

/** Hidden and retired ones too. */
export function everySpell(game: RulesContext): Spell[] {
  const starters = [...game.content.spells.values()].filter((spell) => !game.records.spell.peek(spell.id));
  return [...starters, ...game.records.spell.peekAll()];
}

/** The spells that are listed, learned and dropped here. Whoever has another one keeps it. */
export function spellsInPlay(game: RulesContext): Spell[] {
  const { settings } = game;
  const hidden = new Set(settings.hiddenSpells);
  const doesSomething = (spell: Spell): boolean =>
    !spell.effects.length || spell.effects.some((effect) => inForce(effect, settings));
  return everySpell(game).filter((spell) => !spell.retired && !hidden.has(spell.id) && doesSomething(spell));
}

function inForce(effect: SpellEffect, settings: Settings): boolean {
  if (effect.kind === 'modify') return statMatters(effect.stat, settings);
  if (effect.kind === 'interrupt' || effect.kind === 'anti-magic') return isOn(settings, 'speeds');
  return !('pool' in effect) || effect.pool !== 'mp' || isOn(settings, 'mana');
}

export const effectsInForce = (spell: SpellDesign, settings: Settings): SpellEffect[] =>
  spell.effects.filter((effect) => inForce(effect, settings));

function hinders(effect: SpellEffect): boolean {
  if (effect.kind === 'modify') return isPenalty(effect.stat, /^[\s(]*[-−]/.test(effect.dice));
  return effect.kind !== 'heal' && effect.kind !== 'cure' && effect.kind !== 'anti-magic';
}

export const isHostile = (spell: SpellDesign): boolean => spell.effects.some(hinders);
