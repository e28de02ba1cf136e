import { isByHeart, knowledgeOf } from '../../rules/learning/memory.js';
import { PAGES, TASKS, type Task } from '../../rules/model/grimoire.js';
import { roomIn } from '../../rules/effects/pools.js';
import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const bookmark = { characterId: arg.text, page: arg.oneOf(PAGES), at: arg.text };

/** A task that must only wait, for a fight to end or for a new day, is still to do. */
function isStillToDo(
  { records, settings }: ActionContext,
  { characterId, task, on }: { characterId: string; task: Task; on: string },
): boolean {
  const character = records.character.peek(characterId);
  if (!character) return false;
  const item = character.items.find(({ id }) => id === on);
  switch (task) {
    case 'study':
      return item !== undefined && !knowledgeOf(character, item.spellIds[0] ?? '');
    case 'copy':
      return item !== undefined;
    case 'hold':
    case 'wear':
      return item?.carried === 'pack';
    case 'memorize':
      return !isByHeart(character, on, settings);
    case 'long-rest':
      return roomIn(character, 'mp') > 0 || character.dailyActionsUsed > 0 || character.uses.length > 0;
    default:
      return true;
  }
}

export const GRIMOIRE_CONTROLS = {
  /** Opens it in a new private message. The others edit that message. */
  grimoire: control({ args: bookmark }),
  'grimoire-page': control({ args: bookmark }),
  /** Its options' values say where on the page to open. */
  'grimoire-pick': control({ args: { characterId: arg.text, page: arg.oneOf(PAGES) } }),
  task: control({ args: { ...bookmark, task: arg.oneOf(TASKS), on: arg.text }, live: isStillToDo }),
  'task-pick': control({ args: bookmark }),
  /** The steps from a chosen spell to its cast, each carrying what `/cast` was told. */
  aim: control({
    args: {
      step: arg.oneOf(['open', 'boost', 'pick', 'none', 'form', 'typed']),
      characterId: arg.text,
      spellId: arg.text,
      boost: arg.optional(arg.number),
      from: arg.optional(arg.text),
      overcast: arg.optional(arg.flag),
    },
  }),
};
