import { arg, control } from './control.js';

export const ROLL_CONTROLS = {
  check: control({ args: { checkId: arg.text }, marks: 'check' }),
  /** The same on a reminder. */
  'check-roll': control({
    args: { checkId: arg.text },
    live: ({ records }, { checkId }) => records.check.peek(checkId) !== undefined,
  }),
  'roll-saved': control({ args: { digest: arg.text } }),
  reveal: control({ args: { action: arg.number, campaignId: arg.optional(arg.text) } }),
};
