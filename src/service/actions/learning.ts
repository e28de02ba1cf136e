import { z } from 'zod';
import { carry } from '../../rules/items/inventory.js';
import type { Item } from '../../rules/model/item.js';
import { forget } from '../../rules/learning/forgetting.js';
import { erase, memorize } from '../../rules/learning/memorizing.js';
import { knowledgeOf } from '../../rules/learning/memory.js';
import { takeOffer } from '../../rules/learning/offers.js';
import { learnByPick } from '../../rules/learning/picks.js';
import { canTakeBack, requireTakeBack, takeBack } from '../../rules/learning/take-back.js';
import { copyScroll, makeTome } from '../../rules/items/scrolls.js';
import { write } from '../../rules/learning/spellbooks.js';
import { study } from '../../rules/items/tomes.js';
import type { Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import { actingCharacter } from '../lookup/characters.js';
import { findItem, findListedSpell, findOwnSpell } from '../lookup/things.js';
import type { Action, ActionContext } from '../state/context.js';
import { acting, text } from './args.js';
import { anyone, defineAction } from './define.js';
import { title } from '../../rules/model/title.js';

const spellArgs = z.object({ ...acting, spell: text(), book: text().optional() });
const itemArgs = z.object({ ...acting, item: text(), book: text().optional() });

const namedBook = (game: ActionContext, character: Character, book: string | undefined): Item | undefined =>
  book === undefined ? undefined : findItem(game, character, book, 'spellbook');

const onOwnSpell = (
  verb: string,
  rule: (game: ActionContext, character: Character, spell: Spell, book?: Item) => void,
): Action<z.input<typeof spellArgs>> =>
  defineAction({
    args: spellArgs,
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const spell = findOwnSpell(game, character, args.spell);
      rule(game, character, spell, namedBook(game, character, args.book));
      return title`${character} ${verb} ${spell.name}`;
    },
  });

const onOwnItem = (
  verb: string,
  kind: Item['kind'] | undefined,
  rule: (game: ActionContext, character: Character, item: Item, book?: Item) => void,
  suits?: (item: Item) => boolean,
): Action<z.input<typeof itemArgs>> =>
  defineAction({
    args: itemArgs,
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const item = findItem(game, character, args.item, kind, suits);
      rule(game, character, item, namedBook(game, character, args.book));
      return title`${character} ${verb} ${item.name}`;
    },
  });

const carrying = (verb: string, where: Item['carried']): ReturnType<typeof onOwnItem> =>
  onOwnItem(
    verb,
    undefined,
    (game, character, item) => {
      carry(game, character, item, where);
    },
    ({ carried }) => carried !== where,
  );

/** M11: all that forgetting can mean for a pick that is in no memory slot. */
function confirmTakeBack(game: ActionContext, character: Character, spell: Spell): void {
  requireTakeBack(game, character, spell);
  game.confirm({
    key: `take-back:${spell.id}`,
    title: `Take back ${spell.name}?`,
    lines: [`${character.name} will no longer know it, and can spend the pick on another spell.`],
    accept: 'Take it back',
  });
}

export const learningActions = {
  learn: defineAction({
    args: z.object({ ...acting, spell: text() }),
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const spell = findListedSpell(game, args.spell);
      learnByPick(game, character, spell);
      return title`${character} learns ${spell.name}`;
    },
  }),
  takeOfferedSpell: defineAction({
    args: z.object({ ...acting, spell: text() }),
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const spell = findListedSpell(game, args.spell);
      takeOffer(game, character, spell.id);
      return title`${character} takes ${spell.name}`;
    },
  }),
  memorize: onOwnSpell('memorizes', memorize),
  forget: defineAction({
    args: spellArgs,
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const spell = findOwnSpell(game, character, args.spell);
      const holdsNoSlot = !game.on('memory') || !knowledgeOf(character, spell.id)?.memorized;
      if (holdsNoSlot && canTakeBack(character, spell.id)) {
        confirmTakeBack(game, character, spell);
        takeBack(game, character, spell);
      } else forget(game, character, spell);
      return title`${character} forgets ${spell.name}`;
    },
  }),
  write: onOwnSpell('writes down', write),
  erase: onOwnSpell('erases', erase),
  study: onOwnItem('studies', 'tome', study),
  copyScroll: onOwnItem('transcribes', 'scroll', copyScroll),
  makeTome: onOwnItem('tries to bind', 'scroll', makeTome),
  hold: carrying('takes up', 'hand'),
  wear: carrying('puts on', 'worn'),
  stow: carrying('stows', 'pack'),
};
