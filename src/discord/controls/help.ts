import { arg, control, type Arg } from './control.js';

/** Its colons are written as `=`, which no id holds. */
const commandLine: Arg<string> = {
  read: (given) => given.replaceAll('=', ':'),
  write: (line) => line.replaceAll(':', '='),
};

export const HELP_CONTROLS = {
  help: control({ args: { page: arg.text } }),
  run: control({ args: { line: commandLine } }),
  // `menu` only tells one message's controls apart.
  rules: control({ args: { menu: arg.number } }),
  explain: control({ args: {} }),
  tutorial: control({ args: { seed: arg.number, rules: arg.text, path: arg.text } }),
  'tutorial-again': control({ args: {} }),
};
