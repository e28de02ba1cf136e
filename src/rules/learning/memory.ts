import { unmetRequirements } from '../casting/requirements.js';
import { LIMITS, requireWithin } from '../limits.js';
import { Refusal } from '../refusal.js';
import { isOn, type Settings } from '../model/settings.js';
import { who, type Character, type KnownSpell } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { statOf } from '../sheet/figures.js';
import { findSpells } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { SpellChange } from '../model/events.js';
import type { RulesContext } from '../context.js';
import type { Option } from '../model/question.js';
import { allOf } from '../text.js';

const MOST_SLOTS_BY_LEVEL = 7;

/** V1: the mage level sets how many spells a dabbler has. */
export const dabblerSpellCount = (character: Character): number =>
  1 + Math.floor(statOf(character, 'mage-level') / 2);

/** L2: one slot for every second level, up to 7, and facets add more. */
export function memorySlots(character: Character, settings: Settings): number {
  const base = isOn(settings, 'dabbling')
    ? dabblerSpellCount(character)
    : Math.min(MOST_SLOTS_BY_LEVEL, Math.floor(statOf(character, 'level') / 2));
  return base + statOf(character, 'facet-slots');
}

export const knowledgeOf = (character: Character, spellId: string): KnownSpell | undefined =>
  character.spells.find((known) => known.spellId === spellId);

/** A change of rule set may shrink the slots without touching any sheet. What no longer fits then counts as Known. */
export const inMemory = (character: Character, settings: Settings): KnownSpell[] =>
  character.spells.filter(({ memorized }) => memorized).slice(0, memorySlots(character, settings));

export function isMemorized(character: Character, spellId: string, settings: Settings): boolean {
  const ready = isOn(settings, 'memory') ? inMemory(character, settings) : character.spells;
  return ready.some((known) => known.spellId === spellId);
}

/** A Granted spell needs no slot to be at hand. */
export const isByHeart = (character: Character, spellId: string, settings: Settings): boolean =>
  knowledgeOf(character, spellId)?.origin === 'granted' || isMemorized(character, spellId, settings);

export function tellOfSpell(game: RulesContext, character: Character, spell: Spell, how: SpellChange): void {
  game.emit({ type: 'spell', who: who(character), spell: spell.name, how });
}

/** Makes the spell Known, unless it is already. */
export function addKnowledge(character: Character, spell: Spell, origin: KnownSpell['origin']): KnownSpell {
  const already = knowledgeOf(character, spell.id);
  if (already) return already;
  requireWithin(
    character.spells.length + 1,
    LIMITS.spellsPerCharacter,
    `known spells for ${character.name}`,
    '/spell forget',
  );
  const known = { spellId: spell.id, origin, memorized: false };
  character.spells.push(known);
  return known;
}

export function releaseExcessMemory(game: RulesContext, character: Character): void {
  if (!game.on('memory')) return;
  const excess = character.spells
    .filter(({ memorized }) => memorized)
    .slice(memorySlots(character, game.settings));
  for (const known of excess) known.memorized = false;
  for (const spell of findSpells(
    game,
    excess.map(({ spellId }) => spellId),
  ))
    tellOfSpell(game, character, spell, 'unmemorized');
}

/** L6: picks and Granted spells stay Known when forgotten. */
export const staysKnown = ({ origin }: KnownSpell): boolean => origin !== 'gained' && origin !== 'learned';

function fateIfForgotten(character: Character, known: KnownSpell): Pick<Option, 'description' | 'risky'> {
  if (staysKnown(known)) return { description: 'Stays known' };
  const copy = character.items.find(
    ({ kind, spellIds }) => (kind === 'spellbook' || kind === 'tome') && spellIds.includes(known.spellId),
  );
  return copy
    ? { description: `Can be had again from ${copy.name}` }
    : { description: 'Lost for good: it is in none of your books', risky: true };
}

function dropFromMemory(game: RulesContext, character: Character, spell: Spell, known: KnownSpell): void {
  if (fateIfForgotten(character, known).risky) {
    game.confirm({
      key: `forget:${spell.id}`,
      title: `Lose ${spell.name} for good?`,
      lines: [
        `It is in none of ${character.name}’s books. To keep it, cancel and use /spellbook write first.`,
      ],
      accept: 'Forget it',
    });
  }
  known.memorized = false;
  if (!staysKnown(known)) character.spells = character.spells.filter((each) => each !== known);
  tellOfSpell(game, character, spell, staysKnown(known) ? 'unmemorized' : 'forgotten');
}

/** L6: forgetting takes no action, but cannot be done in combat. */
export function forget(game: RulesContext, character: Character, spell: Spell): void {
  game.requireOn('memory');
  requireDowntime(character, 'forget a spell');
  const known = knowledgeOf(character, spell.id);
  if (!known) throw new Refusal(`${character.name} does not know ${spell.name}.`, '/character show');
  if (!known.memorized && staysKnown(known)) {
    throw new Refusal(
      `${spell.name} takes no memory slot, and a picked or granted spell stays known. A GM can take it away.`,
      '/gm revoke',
    );
  }
  dropFromMemory(game, character, spell, known);
}

const LEAVE_KNOWN = 'leave-known';

/**
 * Finds a slot for a spell, asking what to forget when all are taken. Returns false when the
 * spell is to stay merely Known, which only `mayStayKnown` allows.
 */
export function makeRoom(
  game: RulesContext,
  character: Character,
  spell: Spell,
  { mayStayKnown = false } = {},
): boolean {
  releaseExcessMemory(game, character);
  const held = inMemory(character, game.settings);
  if (held.length < memorySlots(character, game.settings)) return true;
  if (!held.length) {
    if (mayStayKnown) return false;
    throw new Refusal(`${character.name} has no memory slots until level 2.`, '/character level-up');
  }
  const candidates = held.flatMap((known) =>
    findSpells(game, [known.spellId]).map((old) => ({ known, old })),
  );
  const options: Option[] = candidates.map(({ known, old }) => ({
    value: old.id,
    label: `Forget ${old.name}`,
    ...fateIfForgotten(character, known),
  }));
  if (mayStayKnown)
    options.push({
      value: LEAVE_KNOWN,
      label: 'Forget nothing',
      description: `${spell.name} is known, but not ready for combat`,
    });
  const unmet = unmetRequirements(game, character, spell);
  const [picked] = game.ask({
    key: `room:${spell.id}`,
    title: 'Memory is full',
    lines: [
      `${character.name} must forget a spell to memorize ${spell.name}.`,
      ...(unmet.length ? [`It cannot be cast yet: that needs ${allOf(unmet)}.`] : []),
    ],
    options,
    menu: 1,
    decline: 'Cancel',
  });
  const chosen = candidates.find(({ old }) => old.id === picked);
  if (chosen) dropFromMemory(game, character, chosen.old, chosen.known);
  return chosen !== undefined;
}
