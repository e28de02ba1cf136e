import type { RulesContext } from '../context.js';
import { isNpc, who, type Character, type KnownSpell } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { requireDowntime } from '../sheet/conditions.js';
import { knowledgeOf, tellOfSpell } from './memory.js';
import { requireKeeper } from '../loans.js';

// M11: a pick that has not been put to use can be spent again.

const isPick = ({ origin }: KnownSpell): boolean => origin === 'pick' || origin === 'power';

/** Casting a spell, or passing it on in writing, makes its pick final. */
export function noteUsed(character: Character, spellIds: readonly string[]): void {
  for (const known of character.spells) {
    if (isPick(known) && spellIds.includes(known.spellId)) known.used = true;
  }
}

export function canTakeBack(character: Character, spellId: string): boolean {
  const known = knowledgeOf(character, spellId);
  return known !== undefined && isPick(known) && !known.used && character.encounterId === null;
}

export function requireTakeBack(game: RulesContext, character: Character, spell: Spell): void {
  const { name } = character;
  requireKeeper(game, character, 'take back their picks');
  requireDowntime(character, 'take back a pick');
  const known = knowledgeOf(character, spell.id);
  if (!known || !isPick(known)) throw new Refusal(`${name} spent no pick on ${spell.name}.`, '/grimoire');
  if (known.used)
    throw new Refusal(`${name} has cast ${spell.name} or passed it on in writing, so that pick is final.`, {
      label: `Take ${spell.name} away`,
      command: `/gm revoke character:${character.id} spell:${spell.id}`,
    });
  if (
    game.records.ritual.peekAll().some((each) => each.casterId === character.id && each.spell.id === spell.id)
  )
    throw new Refusal(`${name} is leading ${spell.name}, and must call it off first.`, '/ritual cancel');
}

export function takeBack(game: RulesContext, character: Character, spell: Spell): void {
  requireTakeBack(game, character, spell);
  character.spells = character.spells.filter(({ spellId }) => spellId !== spell.id);
  tellOfSpell(game, character, spell, 'taken-back');
  // A copy that came with a found book is treasure, and stays. An NPC's books do not say who wrote what.
  for (const book of character.items) {
    const ownCopy = isNpc(character) || book.penned?.includes(spell.id);
    if (book.kind !== 'spellbook' || !ownCopy || !book.spellIds.includes(spell.id)) continue;
    book.spellIds = book.spellIds.filter((id) => id !== spell.id);
    book.penned &&= book.penned.filter((id) => id !== spell.id);
    game.emit({ type: 'erased', who: who(character), spell: spell.name, item: book.name });
  }
}
