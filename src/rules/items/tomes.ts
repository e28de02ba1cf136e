import { unmetRequirements } from '../spells/requirements.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { requireSpell } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import { requireDailyAction, spendDailyAction } from '../learning/daily-actions.js';
import type { Item } from '../model/item.js';
import { makeRoom } from '../learning/forgetting.js';
import { addKnowledge, knowledgeOf, tellOfSpell } from '../learning/memory.js';
import type { Spell } from '../model/spell.js';
import { strainOf, termsOf } from '../checks.js';
import { barsToLearning } from '../learning/picks.js';
import type { Settings } from '../model/settings.js';
import { allOf } from '../text.js';

const modifier = (score: number): number => Math.floor(score / 5);

/** B3: no die is rolled. */
export function tomeCheck(
  character: Character,
  settings: Settings,
): {
  terms: { name: string; amount: number }[];
  total: number;
} {
  const intelligence = statOf(character, 'intelligence');
  const comprehension = statOf(character, 'comprehension');
  const terms = [
    { name: 'Lore', amount: statOf(character, 'lore') },
    { name: 'Intelligence', amount: intelligence },
  ];
  if (comprehension > 0) {
    terms.push(
      { name: 'Comprehension modifier', amount: modifier(comprehension) },
      {
        name: `Comprehension ${comprehension} × Intelligence modifier ${modifier(intelligence)}`,
        amount: comprehension * modifier(intelligence),
      },
    );
  }
  terms.push(...termsOf(strainOf(character, settings)));
  return { terms, total: terms.reduce((sum, { amount }) => sum + amount, 0) };
}

/** All that keeps a character from learning a tome's spell, each as the object of "needs". Waiting mends none of it. */
export function unmetForStudy(game: RulesContext, character: Character, tome: Item, spell: Spell): string[] {
  const short = tome.minimum - tomeCheck(character, game.settings).total;
  return [
    ...barsToLearning(game, character, spell),
    ...(short > 0 ? [`${short} more Lore or Intelligence`] : []),
  ];
}

/** Returns the tome's spell. A check that will fail is no refusal: it is made, and costs nothing. */
export function requireStudiable(game: RulesContext, character: Character, tome: Item): Spell {
  requireDowntime(character, 'study');
  const spell = requireSpell(game, tome.spellIds[0]);
  if (knowledgeOf(character, spell.id)) {
    throw new Refusal(`${character.name} already knows ${spell.name}.`, '/grimoire');
  }
  const bars = barsToLearning(game, character, spell);
  if (bars.length)
    throw new Refusal(`To learn ${spell.name}, ${character.name} needs ${allOf(bars)}.`, '/character show');
  requireDailyAction(game, character);
  return spell;
}

/** B2–B4: passing a tome's check teaches its spell, and the tome is never used up. */
export function study(game: RulesContext, character: Character, tome: Item): void {
  const spell = requireStudiable(game, character, tome);
  const check = tomeCheck(character, game.settings);
  game.emit({ type: 'tome-check', who: who(character), item: tome.name, ...check, minimum: tome.minimum });
  if (check.total < tome.minimum) return;
  const memorized = game.on('memory') && makeRoom(game, character, spell, { mayStayKnown: true });
  addKnowledge(character, spell, 'learned').memorized = memorized;
  tellOfSpell(game, character, spell, 'learned');
  if (memorized) tellOfSpell(game, character, spell, 'memorized');
  spendDailyAction(game, character);
  const unmet = unmetRequirements(game, character, spell);
  if (unmet.length) game.emit({ type: 'not-yet-castable', who: who(character), spell: spell.name, unmet });
}
