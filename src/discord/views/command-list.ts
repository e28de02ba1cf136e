import type { SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { mayRun, readLine } from '../command-line.js';
import type { Command } from '../command.js';
import { controlId } from '../controls/index.js';
import type { Links } from '../links.js';
import { md } from '../markdown.js';

// Every command, a screen at a time.

/** A command is under the first topic that names it or its family. */
const TOPICS: Record<string, { about: string; paths: string[] }> = {
  Sheets: {
    about: 'Edit a character, and keep them in a file',
    paths: ['set', 'stat', 'edit', 'portrait', 'export', 'import', 'delete'].map(
      (each) => `/character ${each}`,
    ),
  },
  Characters: { about: 'Make one, level up, and join the party', paths: ['/character', '/party'] },
  Casting: {
    about: 'Cast, counter and hold rituals',
    paths: ['/grimoire', '/cast', '/counterspell', '/ritual', '/spell dismiss'],
  },
  Recovering: { about: 'Rest, siphon and sacrifice', paths: ['/rest', '/siphon', '/sacrifice', '/spend'] },
  Spells: { about: 'Look up, learn, memorize and forget', paths: ['/spell'] },
  Books: { about: 'Tomes, scrolls and spellbooks', paths: ['/tome', '/scroll', '/spellbook'] },
  Gear: { about: 'Use, wear and hand over what you carry', paths: ['/inventory'] },
  Fighting: {
    about: 'Join, move and attack',
    paths: ['/attack', ...['join', 'leave', 'next', 'move', 'show'].map((each) => `/encounter ${each}`)],
  },
  Dice: { about: 'Rolls, checks and odds', paths: ['/roll', '/check', '/odds'] },
  Maps: { about: 'Walls, doors and fog', paths: ['/map'] },
  'Running fights': { about: 'Start, end and save encounters', paths: ['/encounter'] },
  NPCs: {
    about: 'Make, hide and reveal them',
    paths: ['npc', 'hide', 'reveal', 'assign'].map((each) => `/gm ${each}`),
  },
  'The GM’s tools': { about: 'The panel, damage, effects and time', paths: ['/gm'] },
  Treasure: { about: 'Drop tomes, items and loot', paths: ['/drop'] },
  Bestiary: { about: 'Creatures that are ready to fight', paths: ['/bestiary'] },
  Homebrew: { about: 'Write and import spells', paths: ['/homebrew'] },
  Campaigns: { about: 'Several games on one server', paths: ['/campaign'] },
  'Rules and history': {
    about: 'The tutorial, settings, the log, undo and your data',
    paths: ['/rules', '/tutorial', '/settings', '/log', '/undo', '/data'],
  },
};

const topicOf = (path: string): string =>
  Object.keys(TOPICS).find((name) => TOPICS[name]?.paths.some((each) => `${path} `.startsWith(`${each} `))) ??
  'Others';

/** Only those that the reader may run. Without a topic, just the menu. */
export function commandsPage(
  game: SeenGame,
  commands: readonly Command[],
  { command: link }: Links,
  topic = '',
): Pick<Card, 'title' | 'lines' | 'menus'> {
  const open = commands
    .flatMap((each) =>
      'subcommands' in each ? each.subcommands.map(({ name }) => `/${each.name} ${name}`) : `/${each.name}`,
    )
    .flatMap((path) => readLine(commands, path) ?? [])
    .filter((read) => mayRun(game, read));
  const shown = open.filter(({ path }) => topicOf(path) === topic);
  const names = [...Object.keys(TOPICS), 'Others'].filter((name) =>
    open.some(({ path }) => topicOf(path) === name),
  );
  return {
    title: shown.length ? `Commands: ${topic}` : 'All commands',
    lines: shown.length
      ? shown.map(({ path, runnable }) => md`${link(path)} ${runnable.description}`)
      : ['Most of play is buttons. For the rest, pick a topic.'],
    menus: [
      {
        id: controlId('help', { page: 'commands' }),
        placeholder: 'Pick a topic…',
        options: names.map((name) => ({ value: name, label: name, description: TOPICS[name]?.about })),
      },
    ],
  };
}
