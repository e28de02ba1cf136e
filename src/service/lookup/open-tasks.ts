import type { RulesContext } from '../../rules/context.js';
import { runningSpells } from '../../rules/effects/removal.js';
import { requireCarriable, requireDrinkable } from '../../rules/items/inventory.js';
import { requireBindable, requireCopiable } from '../../rules/items/scrolls.js';
import { requireWritable } from '../../rules/learning/spellbooks.js';
import { requireStudiable, unmetForStudy } from '../../rules/items/tomes.js';
import { requireForgettable } from '../../rules/learning/forgetting.js';
import { requireErasable, requireMemorizable } from '../../rules/learning/memorizing.js';
import { knowledgeOf } from '../../rules/learning/memory.js';
import { requireTakeBack } from '../../rules/learning/take-back.js';
import type { Character } from '../../rules/model/character.js';
import type { OpenTask, Task } from '../../rules/model/grimoire.js';
import type { Item, ItemKind } from '../../rules/model/item.js';
import type { Spell } from '../../rules/model/spell.js';
import { refusalOf } from '../../rules/refusal-of.js';
import { findSpell } from '../../rules/spells/catalog.js';

// What a character can do now with a spell or an item. Each is offered only if the rule's own checks pass.

type Check<Thing> = (game: RulesContext, character: Character, thing: Thing) => unknown;
type Candidate<Thing> = [task: Task, label: string, check: Check<Thing>];

const passing = <Thing extends { id: string }>(
  candidates: Candidate<Thing>[],
  ...[game, character, thing]: Parameters<Check<Thing>>
): OpenTask[] =>
  candidates
    .filter(([, , check]) => !refusalOf(() => check(game, character, thing)))
    .map(([task, label]) => ({ task, on: thing.id, label }));

const carrying = (task: Task, label: string, where: Item['carried']): Candidate<Item> => [
  task,
  label,
  (game, character, item) => {
    requireCarriable(game, character, item, where);
  },
];
const [HOLD, WEAR, STOW] = [
  carrying('hold', 'Hold', 'hand'),
  carrying('wear', 'Wear', 'worn'),
  carrying('stow', 'Stow', 'pack'),
];

const ITEM_TASKS: Record<ItemKind, Candidate<Item>[]> = {
  tome: [['study', 'Study', requireStudiable], HOLD, STOW],
  scroll: [HOLD, ['copy', 'Copy', requireCopiable], ['bind', 'Make a tome of', requireBindable], STOW],
  spellbook: [HOLD, STOW],
  talisman: [HOLD, STOW],
  item: [WEAR, STOW],
  weapon: [HOLD, STOW],
  plain: [],
  potion: [['drink', 'Drink', requireDrinkable]],
};

/** Whether a tome's spell is new to the character and within their reach, now or after a fight or a rest. */
export function couldLearnFrom(game: RulesContext, character: Character, tome: Item): boolean {
  const spell = findSpell(game, tome.spellIds[0] ?? '');
  return (
    spell !== undefined &&
    !knowledgeOf(character, spell.id) &&
    !unmetForStudy(game, character, tome, spell).length
  );
}

/** The likeliest first. Each label ends with the item's name. */
export const itemTasks = (game: RulesContext, character: Character, item: Item): OpenTask[] =>
  passing(ITEM_TASKS[item.kind], game, character, item)
    .filter(({ task }) => task !== 'study' || couldLearnFrom(game, character, item))
    .map((open) => ({ ...open, label: `${open.label} ${item.name}` }));

/** Those of the spell itself, and not of the items that hold it. */
export function spellTasks(game: RulesContext, character: Character, spell: Spell): OpenTask[] {
  const isRunning = runningSpells(game, character).some(({ id }) => id === spell.id);
  const candidates: Candidate<Spell>[] = [
    ['memorize', game.on('memory') ? 'Memorize' : 'Learn from the book', requireMemorizable],
    ['write', 'Write in book', requireWritable],
    ['forget', 'Forget', requireForgettable],
    ['erase', 'Erase from book', requireErasable],
    ['take-back', 'Take back pick', requireTakeBack],
  ];
  return [
    ...(isRunning ? [{ task: 'dismiss', on: spell.id, label: 'Dismiss' } as const] : []),
    ...passing(candidates, game, character, spell),
  ];
}
