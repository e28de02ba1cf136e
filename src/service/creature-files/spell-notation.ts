import { LIMITS } from '../../rules/limits.js';
import { knownSpellSchema, type KnownSpell } from '../../rules/model/character.js';
import { didYouMean, nearestWord, quoted, readWord, Unreadable } from '../../rules/model/notation.js';
import { nameKey } from '../../rules/text.js';
import type { SpellRef } from '../lookup/creatures.js';
import { quote, splitDetails, splitList, unquote, withDetails } from './lists.js';

/** A file names spells, and an entry keeps their ids. */
export class SpellIndex {
  readonly #byName: Map<string, SpellRef>;
  readonly #byId: Map<string, SpellRef>;

  constructor(spells: readonly SpellRef[]) {
    this.#byName = new Map(spells.map((spell) => [nameKey(spell.name), spell]));
    this.#byId = new Map(spells.map((spell) => [spell.id, spell]));
  }

  find(name: string): SpellRef | undefined {
    return this.#byName.get(nameKey(name));
  }

  require(name: string): SpellRef {
    const spell = this.find(name);
    if (spell) return spell;
    const names = [...this.#byId.values()].map((each) => each.name);
    throw new Unreadable(`there is no spell called ${quoted(name)}${didYouMean(nearestWord(names, name))}`);
  }

  nameOf(id: string): string | undefined {
    return this.#byId.get(id)?.name;
  }
}

const MARKS = [...knownSpellSchema.shape.origin.options, 'memorized'] as const;

/** `Fireball, Heal (pick, memorized)`. A spell with no mark is Granted, and so always ready. */
export function readSpells(text: string, index: SpellIndex): KnownSpell[] {
  const entries = index.find(text) ? [text] : splitList(text);
  if (entries.length > LIMITS.spellsPerCharacter)
    throw new Unreadable(`a sheet holds at most ${LIMITS.spellsPerCharacter} spells`);
  const spells = entries.map((entry): KnownSpell => {
    const { head, details } = index.find(entry) ? { head: entry, details: [] } : splitDetails(entry);
    const { id } = index.require(unquote(head));
    const marks = details.map((detail) => readWord(MARKS, detail));
    const memorized = marks.includes('memorized');
    const origin = marks.find((mark) => mark !== 'memorized') ?? (memorized ? 'learned' : 'granted');
    return { spellId: id, origin, memorized };
  });
  return [...new Map(spells.map((known) => [known.spellId, known])).values()];
}

export const writeSpells = (spells: readonly KnownSpell[], index: SpellIndex): string =>
  spells
    .flatMap(({ spellId, origin, memorized }) => {
      const name = index.nameOf(spellId);
      const marks = [(origin !== 'granted' || memorized) && origin, memorized && 'memorized'];
      return name === undefined ? [] : withDetails(quote(name), marks);
    })
    .join(', ');
