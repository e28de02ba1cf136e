import { z } from 'zod';
import { bookmarkSchema, TASKS, type Bookmark, type Task } from '../../rules/model/grimoire.js';
import type { Action } from '../state/context.js';
import { chooseBoost } from '../lookup/boosts.js';
import { actingCharacter } from '../lookup/characters.js';
import { findOwnSpell } from '../lookup/things.js';
import type { OpenQuestion } from '../state/records.js';
import { flag, id, RANGES, text, wholeNumber } from './args.js';
import { castingActions } from './casting.js';
import { characterActions } from './characters.js';
import { anyone, defineAction } from './define.js';
import { inventoryActions } from './inventory.js';
import { learningActions } from './learning.js';
import { manaActions } from './mana.js';

// A grimoire does nothing by itself. These run the ordinary actions, and note which page to show afterwards.

/** `on` is the id of a spell, an item or an ally. */
type TaskAction = Action<{ as: string; on: string }>;

const onSpell =
  (action: Action<{ as: string; spell: string }>): TaskAction =>
  (game, { as, on }, ledger) =>
    action(game, { as, spell: on }, ledger);
const onItem =
  (action: Action<{ as: string; item: string }>): TaskAction =>
  (game, { as, on }, ledger) =>
    action(game, { as, item: on }, ledger);

const TASK_ACTIONS: Record<Task, TaskAction> = {
  learn: onSpell(learningActions.learn),
  'take-offer': onSpell(learningActions.takeOfferedSpell),
  'take-back': onSpell(characterActions.takeBackPick),
  memorize: onSpell(learningActions.memorize),
  forget: onSpell(learningActions.forget),
  write: onSpell(learningActions.write),
  erase: onSpell(learningActions.erase),
  dismiss: onSpell(castingActions.dismiss),
  study: onItem(learningActions.study),
  copy: onItem(learningActions.copyScroll),
  bind: onItem(learningActions.makeTome),
  hold: onItem(learningActions.hold),
  wear: onItem(learningActions.wear),
  stow: onItem(learningActions.stow),
  drink: onItem(inventoryActions.useItem),
  'siphon-item': onItem(manaActions.siphonItem),
  'siphon-leyline': manaActions.siphonLeyline,
  'siphon-ally': (game, { as, on }, ledger) => manaActions.siphonAlly(game, { as, ally: on }, ledger),
  'long-rest': (game, { as }, ledger) => manaActions.rest(game, { as, length: 'long' }, ledger),
  'short-rest': manaActions.rest,
  sacrifice: manaActions.sacrifice,
};

/** The page that a question took the place of. One that was put to someone else is public, and replaced none. */
export const bookmarkOfQuestion = ({ args, question }: OpenQuestion): Bookmark | undefined =>
  question.askedOf === undefined
    ? z.object({ bookmark: bookmarkSchema }).safeParse(args).data?.bookmark
    : undefined;

export const grimoireActions = {
  grimoireTask: defineAction({
    args: z.object({ bookmark: bookmarkSchema, task: z.enum(TASKS), on: id }),
    who: anyone,
    run(game, { bookmark, task, on }, ledger) {
      game.bookmark = bookmark;
      return TASK_ACTIONS[task](game, { as: bookmark.characterId, on }, ledger);
    },
  }),

  grimoireCast: defineAction({
    args: z.object({
      bookmark: bookmarkSchema,
      spell: id,
      target: text(500),
      from: text().optional(),
      overcast: flag,
      boost: wholeNumber(RANGES.boost).optional(),
    }),
    who: anyone,
    run(game, { bookmark, ...cast }, ledger) {
      game.bookmark = bookmark;
      const caster = actingCharacter(game, bookmark.characterId);
      const boost = cast.boost ?? chooseBoost(game, caster, findOwnSpell(game, caster, cast.spell));
      return castingActions.cast(game, { ...cast, as: caster.id, boost }, ledger);
    },
  }),
};
