import { unmetRequirements } from '../spells/requirements.js';
import { Refusal } from '../refusal.js';
import { isOn, type Settings } from '../model/settings.js';
import type { Character } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { statOf, baseStatOf } from '../sheet/figures.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf, nameKey } from '../text.js';
import { addKnowledge, dabblerSpellCount, knowledgeOf, tellOfSpell } from './memory.js';
import { isSecret } from '../spells/catalog.js';
import { requireKeeper } from '../loans.js';

// Spells that come with an occupation (M8, M9), or by a GM's grant.

export function allowance(
  character: Character,
  origin: 'pick' | 'power',
  settings: Settings,
): { used: number; of: number } {
  // V1: where there are no memory slots for the mage level to set, it sets the picks.
  const byMageLevel = isOn(settings, 'dabbling') && (!isOn(settings, 'memory') || !character.caster);
  // A pick is for good, so an effect that will wear off buys none.
  const sheet = { ...character, effects: [] };
  const picks = byMageLevel ? dabblerSpellCount(sheet) : statOf(sheet, 'spells-known');
  return {
    used: character.spells.filter((known) => known.origin === origin).length,
    of: origin === 'pick' ? picks : statOf(sheet, 'spell-powers'),
  };
}

const includesName = (names: string[], name: string): boolean =>
  names.some((each) => nameKey(each) === nameKey(name));

/** M9: Divine Favor opens the Divine group, and so on for any group. */
function qualifiesForGroup(character: Character, group: string, settings: Settings): boolean {
  return (
    includesName(character.groups, group) ||
    (!settings['powers-by-occupation'] && includesName(character.traits, `${group} Favor`))
  );
}

/**
 * What stops a spell from being learned at all, whatever it is learned from. M9: a power needs its group.
 * Where casting asks for no level, house growth asks for it here.
 */
export function barsToLearning(game: RulesContext, character: Character, spell: Spell): string[] {
  const { settings } = game;
  const { group } = spell;
  const level = baseStatOf(character, 'level');
  const bars: string[] = [];
  if (settings.growth && !game.on('requirements') && !game.on('dabbling') && level < spell.level)
    bars.push(`level ${spell.level} (now ${level})`);
  if (group !== null && !qualifiesForGroup(character, group, settings))
    bars.push(
      `an occupation with ${group} powers${settings['powers-by-occupation'] ? '' : `, or the ${group} Favor trait`}`,
    );
  return bars;
}

/** Everything that the character lacks to take this spell as their own, and cast it. */
export const unmetForLearning = (game: RulesContext, character: Character, spell: Spell): string[] => [
  // A spell is learned for good, so an effect that will wear off does not count.
  ...unmetRequirements(game, { ...character, effects: [] }, spell),
  ...barsToLearning(game, character, spell),
];

/** M8, M9: an occupation's own powers are spent before its picks. */
export function paymentFor(
  character: Character,
  { group }: Spell,
  settings: Settings,
): 'power' | 'pick' | undefined {
  const ownGroup = group !== null && includesName(character.groups, group);
  return (ownGroup ? (['power', 'pick'] as const) : (['pick'] as const)).find((origin) => {
    const { used, of } = allowance(character, origin, settings);
    return used < of;
  });
}

/** Gives what would pay for the spell. */
export function requireLearnable(game: RulesContext, character: Character, spell: Spell): 'power' | 'pick' {
  requireKeeper(game, character, 'spend their picks');
  requireDowntime(character, 'learn a spell');
  if (knowledgeOf(character, spell.id))
    throw new Refusal(`${character.name} already knows ${spell.name}.`, '/cast');
  if (isSecret(game, spell))
    throw new Refusal(
      `${spell.name} is not on the spell list. It is learned only from a tome or a scroll, or granted by a GM.`,
      '/spell list',
    );
  const unmet = unmetForLearning(game, character, spell);
  if (unmet.length)
    throw new Refusal(`To learn ${spell.name}, ${character.name} needs ${allOf(unmet)}.`, '/spell list');
  const origin = paymentFor(character, spell, game.settings);
  if (!origin) {
    const { used, of } = allowance(character, 'pick', game.settings);
    throw new Refusal(
      `${character.name} has no picks left to learn a spell with (${used}/${of} used). More spells come from tomes, or in place of one that was never cast.`,
      '/grimoire',
    );
  }
  return origin;
}

export function learnByPick(game: RulesContext, character: Character, spell: Spell): void {
  const origin = requireLearnable(game, character, spell);
  addKnowledge(character, spell, origin);
  tellOfSpell(game, character, spell, origin === 'power' ? 'power' : 'picked');
}

/** Q1: a Granted spell needs no requirement, pick or slot, so granting a known spell frees those. */
export function grant(game: RulesContext, character: Character, spell: Spell): void {
  if (knowledgeOf(character, spell.id)?.origin === 'granted') {
    throw new Refusal(`${character.name} has already been granted ${spell.name}.`, '/character show');
  }
  Object.assign(addKnowledge(character, spell, 'granted'), { origin: 'granted', memorized: false });
  tellOfSpell(game, character, spell, 'granted');
}

export function revoke(game: RulesContext, character: Character, spell: Spell): void {
  if (!knowledgeOf(character, spell.id))
    throw new Refusal(`${character.name} does not know ${spell.name}.`, '/character show');
  character.spells = character.spells.filter(({ spellId }) => spellId !== spell.id);
  tellOfSpell(game, character, spell, 'revoked');
}
