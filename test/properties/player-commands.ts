import { COMMANDS } from '../../commands/index.js';

/** An upload needs a file, and erasing would leave too little to find. */
export const PLAYER_COMMANDS = COMMANDS.filter(({ name }) => !['gm', 'drop', 'homebrew'].includes(name))
  .flatMap((each) =>
    'subcommands' in each
      ? each.subcommands.map(({ name, options }) => ({ path: `/${each.name} ${name}`, options }))
      : [{ path: `/${each.name}`, options: each.options }],
  )
  .filter(({ path, options }) => path !== '/data erase' && !options.get('file')?.definition.required);
