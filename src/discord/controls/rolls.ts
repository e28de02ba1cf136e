import { arg, control } from './control.js';

export const ROLL_CONTROLS = {
  check: control({ args: { checkId: arg.text }, marks: 'check' }),
  reveal: control({ args: { action: arg.number, campaignId: arg.optional(arg.text) } }),
};
