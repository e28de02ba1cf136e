import { unmetRequirements } from '../spells/requirements.js';
import type { RulesContext } from '../context.js';
import { requireWritable, write } from './spellbooks.js';
import type { Character, KnownSpell } from '../model/character.js';
import { isBook, type Item } from '../model/item.js';
import type { Option } from '../model/question.js';
import type { Spell } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { refusalOf } from '../refusal-of.js';
import { requireDowntime } from '../sheet/conditions.js';
import { findSpells } from '../spells/catalog.js';
import { allOf } from '../text.js';
import { dailyActionsLeft } from './daily-actions.js';
import {
  inMemory,
  knowledgeOf,
  memorySlots,
  releaseExcessMemory,
  staysKnown,
  tellOfSpell,
} from './memory.js';
import { onlyBorrows, requireKeeper } from '../loans.js';

const WRITE_FIRST = 'write';
const LEAVE_KNOWN = 'leave-known';

const copyOf = (character: Character, { id }: Spell): Item | undefined =>
  character.items.find((item) => isBook(item) && item.spellIds.includes(id));

/** L6: it would stop being Known, with no book or tome to learn it from again. */
const wouldBeLost = (character: Character, spell: Spell, known: KnownSpell): boolean =>
  !staysKnown(known) && !copyOf(character, spell);

/** `reserved` daily actions are needed for what comes after the writing. */
const canWriteFirst = (game: RulesContext, character: Character, spell: Spell, reserved: number): boolean =>
  dailyActionsLeft(character) > reserved && !refusalOf(() => requireWritable(game, character, spell));

function confirmLoss(game: RulesContext, character: Character, spell: Spell, offerWriting: boolean): void {
  const [picked] = game.ask({
    key: `forget:${spell.id}`,
    title: `Lose ${spell.name} for good?`,
    lines: [`It is in none of ${character.name}’s books, so it could not be memorized again.`],
    options: [
      ...(offerWriting ? [{ value: WRITE_FIRST, label: 'Write it down first' }] : []),
      { value: 'yes', label: 'Forget it', risky: true },
    ],
    decline: 'Cancel',
  });
  if (picked === WRITE_FIRST) write(game, character, spell);
}

function dropFromMemory(game: RulesContext, character: Character, spell: Spell, known: KnownSpell): void {
  known.memorized = false;
  if (!staysKnown(known)) character.spells = character.spells.filter((each) => each !== known);
  tellOfSpell(game, character, spell, staysKnown(known) ? 'unmemorized' : 'forgotten');
}

export function requireForgettable(game: RulesContext, character: Character, spell: Spell): KnownSpell {
  game.requireOn('memory');
  requireKeeper(game, character, 'make them forget a spell');
  requireDowntime(character, 'forget a spell');
  const known = knowledgeOf(character, spell.id);
  if (!known) throw new Refusal(`${character.name} does not know ${spell.name}.`, '/grimoire');
  if (!known.memorized && staysKnown(known)) {
    throw new Refusal(
      `${spell.name} takes no memory slot, and a picked or granted spell stays known. A GM can take it away.`,
      '/gm revoke',
    );
  }
  return known;
}

/** L6: forgetting takes no action, but cannot be done in combat. It asks before a spell stops being Known. */
export function forget(game: RulesContext, character: Character, spell: Spell): void {
  const known = requireForgettable(game, character, spell);
  const copy = copyOf(character, spell);
  if (wouldBeLost(character, spell, known)) {
    confirmLoss(game, character, spell, canWriteFirst(game, character, spell, 0));
  } else if (copy && !staysKnown(known)) {
    game.confirm({
      key: `unlearn:${spell.id}`,
      title: `Forget ${spell.name}?`,
      lines: [
        `${character.name} will no longer know it. Learning it again from ${copy.name} takes a daily action.`,
      ],
      accept: 'Forget it',
    });
  }
  dropFromMemory(game, character, spell, known);
}

interface Held {
  spell: Spell;
  known: KnownSpell;
}

function waysToGiveUp(
  game: RulesContext,
  character: Character,
  { spell, known }: Held,
  reserved: number,
): Option[] {
  const forgetting = { value: spell.id, label: `Forget ${spell.name}` };
  if (staysKnown(known)) return [{ ...forgetting, description: 'Stays known' }];
  const copy = copyOf(character, spell);
  if (copy) return [{ ...forgetting, description: `Can be had again from ${copy.name}` }];
  const losing = { ...forgetting, description: 'Lost for good: it is in none of your books', risky: true };
  const keeping = {
    value: `${WRITE_FIRST}:${spell.id}`,
    label: `Write down ${spell.name}, then forget it`,
    description: 'Kept in your spellbook, for one more daily action',
  };
  return canWriteFirst(game, character, spell, reserved) ? [keeping, losing] : [losing];
}

const hasFreeSlot = (game: RulesContext, character: Character): boolean =>
  inMemory(character, game.settings).length < memorySlots(character, game.settings);

/** The memorized spells that the caller may give up. For a borrower, only those that stay Known. */
const replaceable = (game: RulesContext, character: Character): KnownSpell[] =>
  inMemory(character, game.settings).filter((known) => staysKnown(known) || !onlyBorrows(game, character));

/** There is a slot, or the caller may free one. */
export function requireRoom(game: RulesContext, character: Character): void {
  requireSlots(game, character);
  if (game.on('memory') && !hasFreeSlot(game, character) && !replaceable(game, character).length)
    requireKeeper(game, character, 'make them forget a spell, and their memory is full');
}

/**
 * Finds a slot for a spell, asking what to forget when all are taken. Returns false when the spell is to stay
 * merely Known, which only `mayStayKnown` allows. `dailyActions` is what the caller will spend afterwards.
 */
export function makeRoom(
  game: RulesContext,
  character: Character,
  spell: Spell,
  { mayStayKnown = false, dailyActions = 1 } = {},
): boolean {
  releaseExcessMemory(game, character);
  if (hasFreeSlot(game, character)) return true;
  const spare = replaceable(game, character);
  if (!spare.length && mayStayKnown) return false;
  requireRoom(game, character);
  const held = spare.flatMap((known) =>
    findSpells(game, [known.spellId]).map((old) => ({ known, spell: old })),
  );
  const options = held.flatMap((each) => waysToGiveUp(game, character, each, dailyActions));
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
  const chosen = held.find(({ spell: { id } }) => [id, `${WRITE_FIRST}:${id}`].includes(picked));
  if (!chosen) return false;
  if (picked !== chosen.spell.id) write(game, character, chosen.spell);
  else if (wouldBeLost(character, chosen.spell, chosen.known))
    confirmLoss(game, character, chosen.spell, canWriteFirst(game, character, chosen.spell, dailyActions));
  dropFromMemory(game, character, chosen.spell, chosen.known);
  return true;
}

export function requireSlots(game: RulesContext, character: Character): void {
  if (game.on('memory') && !memorySlots(character, game.settings))
    throw new Refusal(`${character.name} has no memory slots until level 2.`);
}
