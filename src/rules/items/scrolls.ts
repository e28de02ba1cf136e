import { unmetRequirements } from '../spells/requirements.js';
import { rollCheck } from '../checks.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireDowntime } from '../sheet/conditions.js';
import { baseStatOf, statOf } from '../sheet/figures.js';
import { studyGrowth } from '../sheet/growth.js';
import { requireSpell } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { allOf } from '../text.js';
import { requireDailyAction, spendDailyAction } from '../learning/daily-actions.js';
import { writtenSpell } from './drops.js';
import { receiveItem, removeItem } from './inventory.js';
import type { Item } from '../model/item.js';
import { bookWithRoom, inscribe } from '../learning/spellbooks.js';

/** B7: only a high-level mage can turn a scroll into a tome. */
export const TOME_MAKING_LEVEL = 16;

export function requireCopiable(
  game: RulesContext,
  character: Character,
  scroll: Item,
  named?: Item,
): { spell: Spell; book: Item } {
  const spell = requireTranscribable(game, character, scroll, []);
  return { spell, book: bookWithRoom(character, spell, named) };
}

/** B5: copying a scroll into a spellbook destroys it. */
export function copyScroll(game: RulesContext, character: Character, scroll: Item, named?: Item): void {
  const { spell, book } = requireCopiable(game, character, scroll, named);
  if (transcribe(game, character, scroll, `copied into ${book.name}`)) inscribe(game, character, book, spell);
  spendDailyAction(game, character);
}

export function requireBindable(game: RulesContext, character: Character, scroll: Item): Spell {
  const level = statOf(character, 'level');
  const tooLow =
    level < TOME_MAKING_LEVEL ? [`level ${TOME_MAKING_LEVEL} to make a tome (now ${level})`] : [];
  return requireTranscribable(game, character, scroll, tooLow);
}

/** B7: making a tome takes the same check as copying. */
export function makeTome(game: RulesContext, character: Character, scroll: Item): void {
  const spell = requireBindable(game, character, scroll);
  if (transcribe(game, character, scroll, 'bound as a tome'))
    receiveItem(game, character, writtenSpell(game, 'tome', spell), 'bound');
  spendDailyAction(game, character);
}

function requireTranscribable(
  game: RulesContext,
  character: Character,
  scroll: Item,
  alsoUnmet: string[],
): Spell {
  requireDowntime(character, 'work on a scroll');
  const spell = requireSpell(game, scroll.spellIds[0]);
  // A copy is for good, so an effect that will wear off does not qualify for one.
  const lasting = { ...character, effects: [] };
  const unmet = [...alsoUnmet, ...unmetRequirements(game, lasting, spell)];
  if (unmet.length)
    throw new Refusal(
      `To transcribe ${spell.name}, ${character.name} needs ${allOf(unmet)}.`,
      '/character show',
    );
  requireDailyAction(game, character);
  return spell;
}

/** B6: a tie fails, and failure spares the scroll. */
function transcribe(game: RulesContext, character: Character, scroll: Item, fate: string): boolean {
  game.confirm({
    key: `transcribe:${scroll.id}`,
    title: 'Use up the scroll?',
    lines: [
      `If the check beats ${scroll.minimum}, ${scroll.name} is ${fate} and destroyed. If not, the scroll is kept.`,
    ],
    accept: 'Transcribe',
  });
  const check = rollCheck(game, character, {
    Transcription: statOf(character, 'transcription'),
    'Intelligence ÷ 10': Math.floor(statOf(character, 'intelligence') / 10),
    // B3: raising Transcription itself would also give a daily action at every level.
    'for level': game.settings.growth && character.caster ? studyGrowth(baseStatOf(character, 'level')) : 0,
  });
  const passed = check.total > scroll.minimum;
  game.emit({
    type: 'scroll-check',
    who: who(character),
    item: scroll.name,
    check,
    difficulty: scroll.minimum,
    passed,
  });
  if (passed) removeItem(game, character, scroll, 'used-up');
  return passed;
}
