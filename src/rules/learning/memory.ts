import { LIMITS, requireWithin } from '../limits.js';
import { isOn, type Settings } from '../model/settings.js';
import { who, type Character, type KnownSpell } from '../model/character.js';
import { statOf } from '../sheet/figures.js';
import { findSpells } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { SpellChange } from '../model/events.js';
import type { RulesContext } from '../context.js';

const MOST_SLOTS_BY_LEVEL = 7;

/** V1: the mage level sets how many spells a dabbler has. */
export const dabblerSpellCount = (character: Character): number =>
  1 + Math.floor(statOf(character, 'mage-level') / 2);

/** L2: one slot for every second level, up to 7, and facets add more. */
export function memorySlots(character: Character, settings: Settings): number {
  const base = isOn(settings, 'dabbling')
    ? dabblerSpellCount(character)
    : Math.min(MOST_SLOTS_BY_LEVEL, Math.floor(statOf(character, 'level') / 2));
  return base + statOf(character, 'facet-slots');
}

export const knowledgeOf = (character: Character, spellId: string): KnownSpell | undefined =>
  character.spells.find((known) => known.spellId === spellId);

/** A change of rule set may shrink the slots without touching any sheet. What no longer fits then counts as Known. */
export const inMemory = (character: Character, settings: Settings): KnownSpell[] =>
  character.spells.filter(({ memorized }) => memorized).slice(0, memorySlots(character, settings));

export function isMemorized(character: Character, spellId: string, settings: Settings): boolean {
  const ready = isOn(settings, 'memory') ? inMemory(character, settings) : character.spells;
  return ready.some((known) => known.spellId === spellId);
}

/** A Granted spell needs no slot to be at hand. */
export const isByHeart = (character: Character, spellId: string, settings: Settings): boolean =>
  knowledgeOf(character, spellId)?.origin === 'granted' || isMemorized(character, spellId, settings);

export function tellOfSpell(game: RulesContext, character: Character, spell: Spell, how: SpellChange): void {
  game.emit({ type: 'spell', who: who(character), spell: spell.name, how });
}

/** Makes the spell Known, unless it is already. */
export function addKnowledge(character: Character, spell: Spell, origin: KnownSpell['origin']): KnownSpell {
  const already = knowledgeOf(character, spell.id);
  if (already) return already;
  requireWithin(
    character.spells.length + 1,
    LIMITS.spellsPerCharacter,
    `known spells for ${character.name}`,
    '/spell forget',
  );
  const known = { spellId: spell.id, origin, memorized: false };
  character.spells.push(known);
  return known;
}

export function releaseExcessMemory(game: RulesContext, character: Character): void {
  if (!game.on('memory')) return;
  const excess = character.spells
    .filter(({ memorized }) => memorized)
    .slice(memorySlots(character, game.settings));
  for (const known of excess) known.memorized = false;
  for (const spell of findSpells(
    game,
    excess.map(({ spellId }) => spellId),
  ))
    tellOfSpell(game, character, spell, 'unmemorized');
}

/** L6: picks and Granted spells stay Known when forgotten. */
export const staysKnown = ({ origin }: KnownSpell): boolean => origin !== 'gained' && origin !== 'learned';
