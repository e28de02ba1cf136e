import { learnByPick, paymentFor, unmetForLearning } from '../learning/picks.js';
import { Refusal } from '../refusal.js';
import { isNpc, who, type Character } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf } from '../text.js';
import { requireDailyAction, spendDailyAction } from '../learning/daily-actions.js';
import type { Item } from '../model/item.js';
import {
  addKnowledge,
  isByHeart,
  isMemorized,
  knowledgeOf,
  makeRoom,
  staysKnown,
  tellOfSpell,
} from '../learning/memory.js';

/** V3: a dabbler needs this mage level to swap spells through a spellbook. */
const MAGE_LEVEL_TO_SWAP = 8;

export const spellbooksOf = (character: Character): Item[] =>
  character.items.filter(({ kind }) => kind === 'spellbook');

/** B8: the book named, or else the first that can take the spell. */
export function bookWithRoom(character: Character, spell: Spell, named?: Item): Item {
  const books = named ? [named] : spellbooksOf(character);
  const book = books.find(
    ({ spellIds, capacity }) => !spellIds.includes(spell.id) && spellIds.length < capacity,
  );
  if (book) return book;
  const [first] = books;
  if (!first) throw new Refusal(`${character.name} has no spellbook. A GM can drop one.`, '/drop spellbook');
  const holder = books.find(({ spellIds }) => spellIds.includes(spell.id));
  if (holder) throw new Refusal(`${spell.name} is already written in ${holder.name}.`, '/spellbook show');
  throw new Refusal(
    `${allOf(books.map(({ name, capacity }) => `${name} (${capacity}/${capacity})`))} ${books.length > 1 ? 'are' : 'is'} full.`,
    '/spellbook erase',
  );
}

export function inscribe(game: RulesContext, character: Character, book: Item, spell: Spell): void {
  book.spellIds.push(spell.id);
  game.emit({ type: 'inscribed', who: who(character), spell: spell.name, item: book.name });
}

/** B1: writing a spell from memory into a book takes a daily action. */
export function write(game: RulesContext, character: Character, spell: Spell, named?: Item): void {
  requireDowntime(character, 'write in a spellbook');
  if (!isByHeart(character, spell.id, game.settings)) {
    throw game.on('memory')
      ? new Refusal(
          `A spell is written from memory, and ${character.name} has not memorized ${spell.name}.`,
          '/spell memorize',
        )
      : new Refusal(`${character.name} does not know ${spell.name}.`, '/spell learn');
  }
  const book = bookWithRoom(character, spell, named);
  requireDailyAction(game, character);
  inscribe(game, character, book, spell);
  if (!isNpc(character)) book.penned = [...(book.penned ?? []), spell.id];
  spendDailyAction(game, character);
}

/** L1, B1: a Known spell needs only meditation, and any other a spellbook. Either takes a daily action. */
export function memorize(game: RulesContext, character: Character, spell: Spell): void {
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
  commitToMemory(game, character, spell);
  spendDailyAction(game, character);
}

/** B9: erasing is part of memorizing, and takes that action. */
export function erase(game: RulesContext, character: Character, spell: Spell, named?: Item): void {
  requireDowntime(character, 'erase a spell');
  const book = requireBookHolding(character, spell, named);
  const known = knowledgeOf(character, spell.id);
  if (!known) requireReadable(game, character, spell);
  requireDailyAction(game, character);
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

function learnFromNotes(game: RulesContext, character: Character, spell: Spell): void {
  const rule = `A player wrote ${spell.name} down, so learning it takes a pick`;
  if (!paymentFor(character, spell, game.settings))
    throw new Refusal(`${rule}, and ${character.name} has none left.`, '/character show');
  game.confirm({
    key: `pick:${spell.id}`,
    title: `Spend a pick on ${spell.name}?`,
    lines: [`${rule}.`],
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
  const kind = named ? undefined : character.items.find(holds)?.kind;
  if (kind === 'tome') throw new Refusal(`${spell.name} is in a tome, which must be studied.`, '/tome study');
  if (kind === 'scroll')
    throw new Refusal('A scroll cannot be memorized, only copied into a spellbook.', '/scroll copy');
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
}
