import type { RulesContext } from '../context.js';
import { spellbooksOf } from './spellbooks.js';
import { copyStep, studyStep } from './item-steps.js';
import { who, type Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import type { Spell } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { requireDowntime } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { allOf } from '../text.js';
import { requireDailyAction, spendDailyAction } from './daily-actions.js';
import { makeRoom, requireRoom, requireSlots } from './forgetting.js';
import { addKnowledge, isByHeart, isMemorized, knowledgeOf, staysKnown, tellOfSpell } from './memory.js';
import { learnByPick, paymentFor, unmetForLearning } from './picks.js';
import { requireKeeper } from '../loans.js';

/** V3: a dabbler needs this mage level to swap spells through a spellbook. */
const MAGE_LEVEL_TO_SWAP = 8;

export function requireMemorizable(game: RulesContext, character: Character, spell: Spell): void {
  requireDowntime(character, 'memorize a spell');
  const known = knowledgeOf(character, spell.id);
  if (known) game.requireOn('memory');
  if (known?.origin === 'granted')
    throw new Refusal(`${spell.name} is granted: it is always ready, and needs no slot.`, '/cast');
  if (isMemorized(character, spell.id, game.settings))
    throw new Refusal(`${character.name} has already memorized ${spell.name}.`, '/cast');
  if (!known) {
    requireBookHolding(character, spell);
    requireReadable(game, character, spell);
  }
  requireDailyAction(game, character);
  requireRoom(game, character);
}

/** L1, B1: a Known spell needs only meditation, and any other a spellbook. Either takes a daily action. */
export function memorize(game: RulesContext, character: Character, spell: Spell): void {
  requireMemorizable(game, character, spell);
  commitToMemory(game, character, spell);
  spendDailyAction(game, character);
}

/** Returns the book that it would leave. */
export function requireErasable(game: RulesContext, character: Character, spell: Spell, named?: Item): Item {
  requireKeeper(game, character, 'erase their spells');
  requireDowntime(character, 'erase a spell');
  const book = requireBookHolding(character, spell, named);
  if (!knowledgeOf(character, spell.id)) requireReadable(game, character, spell);
  requireDailyAction(game, character);
  if (!isByHeart(character, spell.id, game.settings)) requireSlots(game, character);
  return book;
}

/** B9: erasing is part of memorizing, and takes that action. */
export function erase(game: RulesContext, character: Character, spell: Spell, named?: Item): void {
  const book = requireErasable(game, character, spell, named);
  const known = knowledgeOf(character, spell.id);
  if (!character.items.some((item) => item !== book && item.spellIds.includes(spell.id))) {
    const atRisk = game.on('memory') && !(known && staysKnown(known));
    game.confirm({
      key: `erase:${book.id}:${spell.id}`,
      title: `Erase the last copy of ${spell.name}?`,
      lines: [
        `It will then exist only in ${character.name}’s mind${atRisk ? ', and forgetting it would lose it for good' : ''}.`,
      ],
      accept: 'Erase',
    });
  }
  if (!isByHeart(character, spell.id, game.settings)) commitToMemory(game, character, spell);
  book.spellIds = book.spellIds.filter((id) => id !== spell.id);
  book.penned &&= book.penned.filter((id) => id !== spell.id);
  game.emit({ type: 'erased', who: who(character), spell: spell.name, item: book.name });
  spendDailyAction(game, character);
}

/** M9: with no slots to limit it, a spell that only a player wrote down would spread through the party for nothing. */
function takesAPick(game: RulesContext, character: Character, { id }: Spell): boolean {
  const books = spellbooksOf(character).filter(({ spellIds }) => spellIds.includes(id));
  return !game.on('memory') && books.every(({ penned }) => penned?.includes(id));
}

const whyAPick = ({ name }: Spell): string => `A player wrote ${name} down, so learning it takes a pick`;

function learnFromNotes(game: RulesContext, character: Character, spell: Spell): void {
  game.confirm({
    key: `pick:${spell.id}`,
    title: `Spend a pick on ${spell.name}?`,
    lines: [`${whyAPick(spell)}.`],
    accept: 'Learn it',
  });
  learnByPick(game, character, spell);
}

function commitToMemory(game: RulesContext, character: Character, spell: Spell): void {
  if (takesAPick(game, character, spell)) {
    learnFromNotes(game, character, spell);
    return;
  }
  const memorized = game.on('memory') && makeRoom(game, character, spell);
  addKnowledge(character, spell, 'learned').memorized = memorized;
  tellOfSpell(game, character, spell, memorized ? 'memorized' : 'learned');
}

function requireBookHolding(character: Character, spell: Spell, named?: Item): Item {
  const holds = ({ spellIds }: Item): boolean => spellIds.includes(spell.id);
  const book = (named ? [named] : spellbooksOf(character)).find(holds);
  if (book) return book;
  const writing = named ? undefined : character.items.find(holds);
  if (writing?.kind === 'tome')
    throw new Refusal(`${spell.name} is in a tome, which must be studied.`, studyStep(character, writing));
  if (writing?.kind === 'scroll')
    throw new Refusal(
      'A scroll cannot be memorized, only copied into a spellbook.',
      copyStep(character, writing),
    );
  throw new Refusal(
    `${spell.name} is not in ${named?.name ?? `any spellbook of ${character.name}’s`}.`,
    '/spellbook show',
  );
}

function requireReadable(game: RulesContext, character: Character, spell: Spell): void {
  const unmet = unmetForLearning(game, character, spell);
  if (game.on('dabbling') && statOf(character, 'mage-level') < MAGE_LEVEL_TO_SWAP) {
    unmet.push(`mage level ${MAGE_LEVEL_TO_SWAP} to swap spells from a spellbook`);
  }
  if (unmet.length)
    throw new Refusal(
      `To take ${spell.name} from a book, ${character.name} needs ${allOf(unmet)}.`,
      '/character show',
    );
  if (!takesAPick(game, character, spell)) return;
  requireKeeper(game, character, 'spend their picks');
  if (!paymentFor(character, spell, game.settings))
    throw new Refusal(`${whyAPick(spell)}, and ${character.name} has none left.`, '/character show');
}
