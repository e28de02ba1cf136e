import { arg, control } from './control.js';

export const CHARACTER_CONTROLS = {
  characters: control({ args: { page: arg.page } }),
  'sheet-open': control({
    args: {
      kind: arg.oneOf(['character', 'creature']),
      id: arg.text,
      part: arg.text,
      draftId: arg.optional(arg.text),
    },
  }),
  'sheet-fill': control({
    args: {
      kind: arg.oneOf(['character', 'creature']),
      id: arg.text,
      part: arg.text,
      seen: arg.optional(arg.text),
    },
  }),
};
