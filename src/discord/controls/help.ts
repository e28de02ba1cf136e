import { arg, control } from './control.js';

export const HELP_CONTROLS = {
  help: control({ args: { page: arg.text } }),
};
