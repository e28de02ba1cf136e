import { bestSource, repertoire, type Source } from '../../../rules/casting/sources.js';
import { costOf } from '../../../rules/mana/spending.js';
import type { Character } from '../../../rules/model/character.js';
import type { Spell } from '../../../rules/model/spell.js';
import { incapacity } from '../../../rules/sheet/conditions.js';
import { spellEffect } from '../../../rules/spells/summary.js';
import type { SeenGame } from '../../../service/viewer/index.js';

/** In the order that a grimoire lists them. */
export const STATES = {
  ready: { mark: '✅', name: 'Ready', means: '' },
  cooling: { mark: '⏳', name: 'Cooling', means: '' },
  known: { mark: '🧘', name: 'Needs meditation', means: 'not from memory in a fight' },
  spellbook: { mark: '📖', name: 'In a book', means: 'cast with it in hand' },
  tome: { mark: '📕', name: 'In a tome', means: 'cast with it in hand' },
  scroll: { mark: '📜', name: 'On a scroll', means: 'one cast' },
  talisman: { mark: '🧿', name: 'In a talisman', means: 'cast with it in hand' },
  blocked: { mark: '⛔', name: 'Blocked', means: '' },
};
type State = keyof typeof STATES;
const ORDER = Object.keys(STATES);

export interface Entry {
  spell: Spell;
  state: State;
  /** What stands in the way of casting it, in a few words. */
  why: string | undefined;
}

function stateOf(source: Source): State {
  if (source.kind !== 'written') return source.kind === 'known' ? 'known' : 'ready';
  const { kind } = source.item;
  return kind === 'spellbook' || kind === 'tome' || kind === 'scroll' ? kind : 'talisman';
}

export function entryFor(game: SeenGame, character: Character, spell: Spell): Entry {
  const { source, obstacles } = bestSource(game, character, spell);
  const brief = (wanted: string): string | undefined => obstacles.find(({ kind }) => kind === wanted)?.brief;
  const blocked = incapacity(character, 'cast') ?? brief('requirement');
  if (blocked) return { spell, state: 'blocked', why: blocked };
  const cooling = brief('cooldown');
  if (cooling) return { spell, state: 'cooling', why: cooling };
  return { spell, state: stateOf(source), why: brief('not-in-hand') && 'in the pack' };
}

const byName = new Intl.Collator('en').compare;

export const entriesOf = (game: SeenGame, character: Character): Entry[] =>
  repertoire(game, character)
    .map((spell) => entryFor(game, character, spell))
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state) || byName(a.spell.name, b.spell.name));

/** What it costs this character, and what it does. */
export const factsOf = (game: SeenGame, character: Character, spell: Spell): string =>
  spellEffect(game, spell, game.on('mana') && `${costOf(character, spell)} MP`);
