import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const stage = { stageId: arg.text };
const whileExploring = ({ records }: ActionContext, { stageId }: { stageId: string }): boolean =>
  records.encounter.peek(stageId)?.exploring === true;

/** `bench` is the saved encounter whose workbench the page was opened from. */
const key = { mapId: arg.text, bench: arg.optional(arg.text) };
const keyed = { mapId: arg.text, square: arg.text, bench: arg.optional(arg.text) };

export const EXPLORING_CONTROLS = {
  'party-go': control({ args: stage }),
  'walk-open': control({ args: stage, marks: 'encounter' }),
  'walk-as': control({ args: { ...stage, characterId: arg.text }, live: whileExploring }),
  walk: control({ args: { ...stage, characterId: arg.text }, live: whileExploring }),
  search: control({ args: {} }),
  'rest-open': control({ args: {} }),
  'start-fight': control({ args: stage, live: whileExploring }),
  'gm-notes': control({ args: {} }),
  explore: control({ args: { saved: arg.optional(arg.text) } }),
  'explore-stop': control({ args: stage, live: whileExploring }),

  key: control({ args: { ...key, page: arg.page } }),
  'key-pick': control({ args: { ...key, row: arg.number } }),
  'key-form': control({ args: keyed }),
  'key-typed': control({ args: keyed }),
  'key-set': control({ args: { column: arg.oneOf(['difficulty', 'secret-door', 'leyline']), ...keyed } }),
  'key-remove': control({ args: keyed }),
  'key-reset': control({ args: key }),
  'key-undo': control({ args: { action: arg.number, ...key } }),
};
