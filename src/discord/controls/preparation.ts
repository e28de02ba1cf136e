import { arg, control } from './control.js';

export const PREPARATION_CONTROLS = {
  bestiary: control({ args: { page: arg.page } }),
  'saved-encounters': control({ args: { page: arg.page } }),
  'map-plan': control({ args: { fog: arg.optional(arg.flag) } }),
};
