import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import type { Template } from '../model/template.js';
import { Refusal } from '../refusal.js';
import { isHostile, spellsInPlay } from '../spells/catalog.js';
import { allOf, counted } from '../text.js';
import { allowance, paymentFor, unmetForLearning } from './picks.js';

// M8: a new character's picks, spent by their player in place of the template's choice.

/** What a new character may choose from. `sheet` is theirs, with no spells on it. */
export const startingChoices = (game: RulesContext, sheet: Character): Spell[] =>
  spellsInPlay(game).filter(
    (spell) => paymentFor(sheet, spell, game.settings) && !unmetForLearning(game, sheet, spell).length,
  );

/** As in "3 spells and 2 Nature powers". */
export function startingAllowance({ settings }: RulesContext, sheet: Character): string {
  const powers = allowance(sheet, 'power', settings).of;
  return allOf([
    counted(allowance(sheet, 'pick', settings).of, 'spell'),
    ...(powers ? [counted(powers, `${sheet.groups.join(' or ')} power`)] : []),
  ]);
}

/** Spends the sheet's picks on as many of the spells as they pay for. */
export function spendPicks(
  { settings }: RulesContext,
  sheet: Character,
  spells: Spell[],
): Character['spells'] {
  const buyer: Character = { ...sheet, spells: [] };
  for (const spell of spells) {
    const origin = paymentFor(buyer, spell, settings);
    if (origin) buyer.spells.push({ spellId: spell.id, origin, memorized: false });
  }
  return buyer.spells;
}

/** The template, with these spells for its own. As many are memorized, and an attack is among them. */
export function withSpells(
  game: RulesContext,
  template: Template,
  sheet: Character,
  spells: Spell[],
): Template {
  const inPlay = new Set(spellsInPlay(game).map(({ id }) => id));
  for (const spell of spells) {
    if (!inPlay.has(spell.id)) throw new Refusal(`${spell.name} is not on this campaign’s spell list.`);
    const unmet = unmetForLearning(game, sheet, spell);
    if (unmet.length) throw new Refusal(`To learn ${spell.name}, ${sheet.name} needs ${allOf(unmet)}.`);
  }
  const bought = spendPicks(game, sheet, spells);
  const over = spells.length - bought.length;
  if (over)
    throw new Refusal(
      `${sheet.name} can start with ${startingAllowance(game, sheet)}. Untick ${counted(over, 'spell')}.`,
    );
  const paidBy = (origin: 'pick' | 'power'): string[] =>
    bought.filter((known) => known.origin === origin).map(({ spellId }) => spellId);
  const ids = spells.map(({ id }) => id);
  const kept = template.memorized.filter((id) => ids.includes(id));
  const attacks = spells.filter(isHostile).sort((a, b) => a.cooldown - b.cooldown);
  const attack = attacks.find(({ id }) => kept.includes(id)) ?? attacks[0];
  const memorized = new Set([...(attack ? [attack.id] : []), ...kept, ...ids]);
  return {
    ...template,
    picks: paidBy('pick'),
    powers: paidBy('power'),
    memorized: [...memorized].slice(0, template.memorized.length),
  };
}
