// Writes docs/commands.md from the commands' definitions. With --check, fails if that page is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { COMMANDS } from '../commands/index.js';
import type { Option, Runnable } from '../src/discord/command.js';

const PAGE = 'docs/commands.md';

const INTRODUCTION = `# Commands

<!-- Written by \`npm run reference\` from the definitions in commands/. -->

Options in brackets are optional. A GM is one of the campaign's own, or a member with its GM role or Manage Server.

Options that name a spell, character, item or cast have suggestions. Typed text works too:

| You type | What happens |
| --- | --- |
| An exact name, in any letter case | It acts at once. |
| The start of only one name, or whole words from it: \`fire\`, \`tom\` for Old Tom | It acts at once. If several names fit, it lists them. |
| A misspelling: \`Firebolt\` for Fireball | It asks before anything changes. A command that only shows something shows the one near match. |
| Another number: \`Orc 2\` for Orc 1 | It never matches. |
| \`me\`, or a member's @mention | It means the character that you or they are playing. |

A spell's target may also be scenery, which is any text that resembles no name. So the first letters of a name act at once only for an opponent: \`wall\` asks before it hits your friend Wallace.`;

function valuesOf({ definition }: Option<unknown>): string {
  if ('choices' in definition)
    return (definition.choices as { value: string }[]).map(({ value }) => value).join(', ');
  return 'min_value' in definition && 'max_value' in definition
    ? `${String(definition.min_value)} to ${String(definition.max_value)}`
    : '';
}

function section(path: string, { description, options }: Runnable): string {
  const usage = [...options].map(([name, { definition }]) => (definition.required ? name : `[${name}]`));
  const explained = [...options].map(
    ([name, option]) =>
      `- \`${name}\`: ${option.definition.description}${valuesOf(option) && ` (${valuesOf(option)})`}`,
  );
  return `**\`${[path, ...usage].join(' ')}\`** ${description}.\n\n${explained.join('\n')}`;
}

const chapters = COMMANDS.map((command) => {
  const path = `/${command.name}`;
  const sections =
    'subcommands' in command
      ? [`${command.description}.`, ...command.subcommands.map((sub) => section(`${path} ${sub.name}`, sub))]
      : [section(path, command)];
  return [`## ${path}`, ...sections].join('\n\n');
});
const page = await format([INTRODUCTION, ...chapters].join('\n\n'), {
  ...(await resolveConfig(PAGE)),
  filepath: PAGE,
});

if (!parseArgs({ options: { check: { type: 'boolean' } } }).values.check) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error(`${PAGE} is stale. Run \`npm run reference\` and commit the result.`);
  process.exitCode = 1;
}
