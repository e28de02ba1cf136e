import { awaitApproval } from '../party.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { MAX_LEVEL } from '../model/stats.js';
import { findSpells, requireSpell, spellsInPlay } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf, titleCase } from '../text.js';
import { addKnowledge, knowledgeOf, makeRoom, tellOfSpell } from './memory.js';
import { unmetForLearning } from './picks.js';

/** L4: the levels at which each progression offers its spells. */
export const PROGRESSION_LEVELS = { additive: [3, 6, 9, 12, 15, 18, 21, 23], subtractive: [5, 10, 15, 20] };

/** The offers are kept on the character, so a level-up can be left and taken up again. */
export function levelUp(game: RulesContext, character: Character, { mage }: { mage: boolean }): void {
  requireDowntime(character, 'level up');
  if (mage) game.requireOn('dabbling');
  if (!mage && game.on('memory') && openOffers(game, character).length) {
    tellOffers(game, character);
    return;
  }
  const stat = mage ? 'mage-level' : 'level';
  const level = (character.stats[stat] ?? 0) + 1;
  if (level > MAX_LEVEL)
    throw new Refusal(`${character.name} is at the cap, ${titleCase(stat)} ${MAX_LEVEL}.`, '/character show');
  awaitApproval(game, `${character.name} wants to reach ${titleCase(stat)} ${level}.`);
  character.stats[stat] = level;
  game.emit({ type: 'levelled', who: who(character), level, mage });
  if (mage || !game.on('memory')) return;
  const isNew = ({ id }: Spell): boolean => !knowledgeOf(character, id) && !character.pastOffers.includes(id);
  // A spell's level paces its track even where it is no requirement, or one level would offer everything.
  const isDue = (spell: Spell): boolean =>
    spell.progression !== null &&
    PROGRESSION_LEVELS[spell.progression].includes(level) &&
    spell.level <= level;
  character.offers = spellsInPlay(game)
    .filter((spell) => isDue(spell) && isNew(spell) && !unmetForLearning(game, character, spell).length)
    .sort((a, b) => b.level - a.level)
    .map(({ id }) => id);
  character.pastOffers.push(...character.offers);
  tellOffers(game, character);
}

const openOffers = (game: RulesContext, character: Character): Spell[] =>
  findSpells(game, character.offers).filter(({ id }) => !knowledgeOf(character, id));

function tellOffers(game: RulesContext, character: Character): void {
  const spells = openOffers(game, character).map(({ name }) => name);
  if (spells.length) game.emit({ type: 'offered', who: who(character), spells });
}

function requireOffers(game: RulesContext, character: Character): Spell[] {
  game.requireOn('memory');
  const offers = openOffers(game, character);
  if (!offers.length)
    throw new Refusal(`${character.name} has no level-up spells left to decide on.`, '/character level-up');
  return offers;
}

/** L5: a new spell goes into a memory slot, and another may be forgotten to make room. */
export function takeOffer(game: RulesContext, character: Character): void {
  requireDowntime(character, 'take a new spell');
  const [picked] = game.ask({
    key: 'offer',
    title: 'Take a new spell',
    lines: [`It goes straight into one of ${character.name}’s memory slots.`],
    options: requireOffers(game, character).map(({ id, name, level, description }) => ({
      value: id,
      label: `${name} (level ${level})`,
      description,
    })),
    menu: 1,
    decline: 'Not now',
  });
  const spell = requireSpell(game, picked);
  makeRoom(game, character, spell);
  addKnowledge(character, spell, 'gained').memorized = true;
  character.offers = character.offers.filter((id) => id !== spell.id);
  tellOfSpell(game, character, spell, 'gained');
  tellOffers(game, character);
}

export function declineOffers(game: RulesContext, character: Character): void {
  const spells = requireOffers(game, character).map(({ name }) => name);
  game.confirm({
    key: `decline:${spells.length}`,
    title: 'Finish levelling up?',
    lines: [`No later level offers these again, so ${character.name} loses ${allOf(spells)}.`],
    accept: 'Finish',
    decline: 'Not yet',
  });
  character.offers = [];
  game.emit({ type: 'offers-lost', who: who(character), spells });
}
