import type { ActionContext } from '../../service/state/context.js';
import { arg, control } from './control.js';

const whileOffered = ({ records }: ActionContext, { characterId }: { characterId: string }): boolean =>
  Boolean(records.character.peek(characterId)?.offers.length);

export const LEARNING_CONTROLS = {
  offer: control({ args: { characterId: arg.text }, live: whileOffered }),
  finish: control({ args: { characterId: arg.text }, live: whileOffered }),
  passed: control({ args: { characterId: arg.text } }),
  'spell-show': control({ args: {} }),
  spells: control({ args: { page: arg.page, school: arg.text, level: arg.text, owner: arg.text } }),
};
