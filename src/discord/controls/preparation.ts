import { arg, control } from './control.js';
import { WORKBENCH_CONTROLS } from './workbench.js';

export const PREPARATION_CONTROLS = {
  adventure: control({ args: {} }),
  bestiary: control({ args: { page: arg.page } }),
  'creature-show': control({ args: {} }),
  'saved-encounters': control({ args: { page: arg.page } }),
  'map-plan': control({ args: { fog: arg.optional(arg.flag), encounter: arg.optional(arg.text) } }),
  ...WORKBENCH_CONTROLS,
};
