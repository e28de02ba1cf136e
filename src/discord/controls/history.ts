import { arg, control } from './control.js';

export const HISTORY_CONTROLS = {
  undo: control({ args: { action: arg.number, campaignId: arg.optional(arg.text) } }),
  // Newest has a `before` of 0.
  log: control({ args: { before: arg.optional(arg.number), character: arg.optional(arg.text) } }),
};
