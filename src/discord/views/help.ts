import { isOn, type Settings } from '../../rules/model/settings.js';
import { defaultActor } from '../../service/lookup/characters.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import type { Command } from '../command.js';
import { controlId } from '../controls/index.js';
import type { HostPages, Links } from '../links.js';
import { joined, Markdown, md, subtext, type Text } from '../markdown.js';
import { adventureButton } from './adventure.js';
import { commandsPage } from './command-list.js';
import { grimoireButton } from './grimoire/buttons.js';
import { createCharacterButton, stepButton, tutorialButton } from './steps.js';
import { COLOURS } from './style.js';

const LABELS = { player: 'For players', gm: 'For GMs', commands: 'All commands' };
export type HelpPage = keyof typeof LABELS;
export const HELP_PAGES = Object.keys(LABELS) as HelpPage[];

type Page = Pick<Card, 'title' | 'lines' | 'menus' | 'buttons'>;

const numbered = (steps: (Text | false)[]): Text[] =>
  steps.filter((step) => step !== false).map((step, index) => md`${index + 1}. ${step}`);

const playerSteps = (settings: Settings, { command }: Links): Text[] =>
  numbered([
    md`${command('/character create')} makes your character.`,
    md`${command('/grimoire')} shows all your magic. Cast, learn and rest from there.`,
    isOn(settings, 'counterspell') &&
      md`When a spell waits for you, press **Counter** to fight it, or **Pass**.`,
    md`When a tome drops, press **Claim**, then **Study**, then **Cast**.`,
    md`In a fight, press **Join**. On your turn press **Move**, **Cast** or **Attack**, then **Next turn**.`,
    md`${command('/roll')} rolls any dice, and ${command('/undo')} takes back a slip.`,
  ]);

function playerPage(game: SeenGame, links: Links): Page {
  const character = defaultActor(game);
  return {
    title: 'Your first five minutes as a player',
    lines: playerSteps(game.settings, links),
    buttons: [createCharacterButton(), ...(character ? [grimoireButton(character)] : [])],
  };
}

const gmPage = ({ isGm }: SeenGame, { command }: Links): Page => ({
  title: 'Your first five minutes as a GM',
  lines: [
    ...numbered([
      md`Have each player type ${command('/character create')}.`,
      md`Press **GM panel**, then **Drop a tome** for them to claim.`,
      md`There, press **Start a fight** and add enemies. On their turns, press **Auto** or play them yourself.`,
    ]),
    ...(isGm ? [md`Nothing prepared? **Sample adventure** sets up a short one, ready to play.`] : []),
    subtext(
      isGm
        ? md`${command('/gm panel')} also has the settings. ${command('/undo')} takes back anything.`
        : 'This page is for the campaign’s GMs, and members with Manage Server.',
    ),
  ],
  buttons: [
    ...(isGm ? [stepButton({ label: 'GM panel', command: '/gm panel' }, 'primary'), adventureButton()] : []),
    { ...createCharacterButton(), style: undefined },
  ],
});

function hostLines({ privacyUrl, contactUrl }: HostPages): Text[] {
  // A closing bracket in the address would end the link.
  const link = (label: string, url: string | undefined) =>
    url && new Markdown(`[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`);
  const line = joined([link('Privacy policy', privacyUrl), link('Contact the host', contactUrl)]);
  return line.text ? [subtext(line)] : [];
}

/** `topic` is the part of the list of commands to show. */
export function helpCard(
  game: SeenGame,
  commands: readonly Command[],
  links: Links,
  page: HelpPage,
  topic?: string,
): Card {
  const pages: Record<HelpPage, () => Page> = {
    player: () => playerPage(game, links),
    gm: () => gmPage(game, links),
    commands: () => commandsPage(game, commands, links, topic),
  };
  const { lines, buttons = [], ...rest } = pages[page]();
  const others = HELP_PAGES.filter((other) => other !== page).map((other): Button => ({
    id: controlId('help', { page: other }),
    label: LABELS[other],
  }));
  return {
    ...rest,
    lines: [...lines, ...(topic === undefined ? hostLines(links.host) : [])],
    colour: COLOURS.plain,
    buttons: [
      ...buttons,
      ...(page === 'commands' ? [] : [tutorialButton()]),
      stepButton({ label: 'Rules', command: '/rules' }),
      ...others,
    ],
    private: true,
  };
}
