import type { RulesContext } from '../context.js';
import { requireDailyAction, spendDailyAction } from './daily-actions.js';
import { isByHeart } from './memory.js';
import { isNpc, who, type Character } from '../model/character.js';
import type { Item } from '../model/item.js';
import type { Spell } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { requireDowntime } from '../sheet/conditions.js';
import { allOf } from '../text.js';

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
    '/spellbook show',
  );
}

export function inscribe(game: RulesContext, character: Character, book: Item, spell: Spell): void {
  book.spellIds.push(spell.id);
  game.emit({ type: 'inscribed', who: who(character), spell: spell.name, item: book.name });
}

/** Returns the book that it would go into. */
export function requireWritable(game: RulesContext, character: Character, spell: Spell, named?: Item): Item {
  requireDowntime(character, 'write in a spellbook');
  if (!isByHeart(character, spell.id, game.settings)) {
    throw game.on('memory')
      ? new Refusal(
          `A spell is written from memory, and ${character.name} has not memorized ${spell.name}.`,
          '/grimoire',
        )
      : new Refusal(`${character.name} does not know ${spell.name}.`, '/grimoire');
  }
  const book = bookWithRoom(character, spell, named);
  requireDailyAction(game, character);
  return book;
}

/** B1: writing a spell from memory into a book takes a daily action. */
export function write(game: RulesContext, character: Character, spell: Spell, named?: Item): void {
  const book = requireWritable(game, character, spell, named);
  inscribe(game, character, book, spell);
  if (!isNpc(character)) book.penned = [...(book.penned ?? []), spell.id];
  spendDailyAction(game, character);
}
