import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { requireDowntime } from '../sheet/conditions.js';
import { baseStatOf } from '../sheet/figures.js';
import { findSpells, spellsInPlay } from '../spells/catalog.js';
import { spellBrief } from '../spells/summary.js';
import { allOf } from '../text.js';
import { makeRoom } from './forgetting.js';
import { addKnowledge, knowledgeOf, tellOfSpell } from './memory.js';
import { unmetForLearning } from './picks.js';
import { requireKeeper } from '../loans.js';

/** L4: the levels at which each progression offers its spells. */
export const PROGRESSION_LEVELS = { additive: [3, 6, 9, 12, 15, 18, 21, 23], subtractive: [5, 10, 15, 20] };

/** A spell's level paces its track even where it is no requirement, or one level would offer everything. */
const dueAt = ({ progression, level }: Spell): number =>
  (progression && PROGRESSION_LEVELS[progression].find((step) => step >= level)) ?? Infinity;

/**
 * L4: the spells that the character has the level for, qualifies for and was never offered, greatest first.
 * Those of levels that were not played through can be taken at any time, and hold nothing up.
 */
export function passedOffers(game: RulesContext, character: Character): Spell[] {
  if (!game.on('memory')) return [];
  const level = baseStatOf(character, 'level');
  const past = new Set(character.pastOffers);
  return spellsInPlay(game)
    .filter((spell) => dueAt(spell) <= level && !past.has(spell.id) && !knowledgeOf(character, spell.id))
    .filter((spell) => !unmetForLearning(game, character, spell).length)
    .sort((a, b) => b.level - a.level);
}

/** They are kept on the character, so a level-up can be left and taken up again. */
export function offerNewLevel(game: RulesContext, character: Character): void {
  const level = baseStatOf(character, 'level');
  character.offers = passedOffers(game, character)
    .filter((spell) => dueAt(spell) === level)
    .map(({ id }) => id);
  character.pastOffers.push(...character.offers);
  // The menu of new spells holds the older ones too.
  if (tellOffers(game, character)) tellOffers(game, character, { passed: true });
}

export const openOffers = (game: RulesContext, character: Character): Spell[] =>
  findSpells(game, character.offers).filter(({ id }) => !knowledgeOf(character, id));

/** Returns whether there are any. */
export function tellOffers(game: RulesContext, character: Character, { passed = false } = {}): boolean {
  const spells = (passed ? passedOffers : openOffers)(game, character).map(({ name }) => name);
  if (spells.length) game.emit({ type: 'offered', who: who(character), spells, ...(passed && { passed }) });
  return spells.length > 0;
}

const noOffers = ({ name }: Character): Refusal =>
  new Refusal(`${name} has no level-up spells left to decide on.`, '/grimoire');

export function tellPassedOffers(game: RulesContext, character: Character): void {
  game.requireOn('memory');
  if (!tellOffers(game, character, { passed: true })) throw noOffers(character);
}

function chooseOffer(game: RulesContext, character: Character, offers: Spell[]): string {
  const [picked] = game.ask({
    key: 'offer',
    title: 'Take a new spell',
    lines: [`It goes straight into one of ${character.name}’s memory slots.`],
    options: offers.map((spell) => ({
      value: spell.id,
      label: spell.name,
      description: spellBrief(game, spell),
    })),
    menu: 1,
    decline: 'Not now',
  });
  return picked;
}

/** L5: a new spell goes into a memory slot, and another may be forgotten to make room. Without `spellId`, it asks which. */
export function takeOffer(game: RulesContext, character: Character, spellId?: string): void {
  requireKeeper(game, character, 'choose their spells');
  requireDowntime(character, 'take a new spell');
  game.requireOn('memory');
  const offers = [...openOffers(game, character), ...passedOffers(game, character)];
  if (!offers.length) throw noOffers(character);
  const wanted = spellId ?? chooseOffer(game, character, offers);
  const spell = offers.find(({ id }) => id === wanted);
  if (!spell) throw new Refusal(`That spell is not on offer to ${character.name}.`, '/grimoire');
  makeRoom(game, character, spell, { dailyActions: 0 });
  addKnowledge(character, spell, 'gained').memorized = true;
  const passed = !character.offers.includes(spell.id);
  if (passed) character.pastOffers.push(spell.id);
  character.offers = character.offers.filter((id) => id !== spell.id);
  tellOfSpell(game, character, spell, 'gained');
  // A grimoire, which names its spell, shows what is left by itself.
  if (spellId === undefined && !tellOffers(game, character) && passed)
    tellOffers(game, character, { passed });
}

export function declineOffers(game: RulesContext, character: Character): void {
  requireKeeper(game, character, 'choose their spells');
  game.requireOn('memory');
  const spells = openOffers(game, character).map(({ name }) => name);
  if (!spells.length) throw noOffers(character);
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
