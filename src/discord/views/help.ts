import { isOn, type Settings } from '../../rules/model/settings.js';
import type { Card } from '../card.js';
import type { Command } from '../command.js';
import { controlId } from '../controls/index.js';
import type { HostPages, Links } from '../links.js';
import { joined, Markdown, md, subtext, type Text } from '../markdown.js';
import { COLOURS } from './style.js';

export const HELP_PAGES = ['player', 'gm', 'commands'] as const;
export type HelpPage = (typeof HELP_PAGES)[number];
const LABELS: Record<HelpPage, string> = { player: 'For players', gm: 'For GMs', commands: 'All commands' };

const numbered = (steps: (Text | false)[]): Text[] =>
  steps.filter((step) => step !== false).map((step, index) => md`${index + 1}. ${step}`);

const playerSteps = (settings: Settings, { command }: Links): Text[] =>
  numbered([
    md`${command('/character create name:Ada')} gives you a Mage who is ready to play.`,
    md`${command('/cast')} lists your spells. Pick one, and a target.`,
    isOn(settings, 'counterspell') &&
      md`When someone else casts, press **Counter** to fight the spell, or **Pass**.`,
    isOn(settings, 'mana')
      ? md`Short of MP, you may overcast, at a risk. ${command('/rest')} brings MP back.`
      : md`${command('/rest length:long')} heals you and starts a new day.`,
    md`${command('/spell learn')} spends your last pick. When a tome drops, press **Claim**, then ${command('/tome study')}.`,
    md`In a fight, press **Join**. On your turn press **Move**, **Cast** or **Attack**, then **Next turn**.`,
    md`${command('/inventory add')} notes your gear, and ${command('/inventory use')} drinks a potion.`,
    md`${command('/roll')}, ${command('/check')} and ${command('/odds')} do dice, and ${command('/character stat')} adds numbers of your own. ${command('/undo')} takes back a slip.`,
  ]);

const gmSteps = ({ command }: Links): Text[] =>
  numbered([
    md`Anyone with Manage Server is a GM. ${command('/settings gm-role')} names others.`,
    md`${command('/settings preset')} picks Fourth Crusade, Mage Wars or both. ${command('/settings show')} explains each switch.`,
    md`Have each player type ${command('/character create')}.`,
    md`${command('/drop tome')} drops a spell that suits the party.`,
    md`${command('/encounter start')}, then ${command('/gm npc name:Goblin count:3')}, then **Next turn**. On an NPC’s turn, its buttons and your commands act for it. ${command('/gm hide')} keeps one secret for an ambush.`,
    md`${command('/bestiary list')} has creatures ready to fight, and ${command('/bestiary create')} adds yours. ${command('/encounter save')} keeps a fight for later.`,
    md`${command('/map import')} or ${command('/map draw')} gives the fight walls, doors and fog of war.`,
    md`${command('/gm damage')}, ${command('/gm heal')} and ${command('/gm effect')} cover traps and falls, and ${command('/check party:True')} has everyone roll.`,
    md`Between fights, ${command('/gm time')} runs effects down for the party, which ${command('/party show')} lists. For play by post, use ${command('/settings set setting:pace value:slow')}.`,
    md`${command('/undo')} takes back anything. ${command('/log')} shows every die, and ${command('/homebrew create')} adds your own spells.`,
    md`For a second table on this server, ${command('/campaign create')} gives a channel its own characters, rules and GMs.`,
  ]);

const commandLines = (commands: readonly Command[], { command }: Links): Text[] =>
  commands.flatMap((each) => [
    md`${command(`/${each.name}`)} ${each.description}`,
    ...('subcommands' in each
      ? [
          subtext(
            joined(
              each.subcommands.map(({ name }) => name),
              ', ',
            ),
          ),
        ]
      : []),
  ]);

function hostLines({ privacyUrl, contactUrl }: HostPages): Text[] {
  // A closing bracket in the address would end the link.
  const link = (label: string, url: string | undefined) =>
    url && new Markdown(`[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`);
  const line = joined([link('Privacy policy', privacyUrl), link('Contact the host', contactUrl)]);
  return line.text ? [subtext(line)] : [];
}

export function helpCard(
  page: HelpPage,
  settings: Settings,
  commands: readonly Command[],
  links: Links,
): Card {
  const pages = {
    player: { title: 'Your first five minutes as a player', lines: playerSteps(settings, links) },
    gm: { title: 'Your first five minutes as a GM', lines: gmSteps(links) },
    commands: { title: 'All commands', lines: commandLines(commands, links) },
  };
  return {
    title: pages[page].title,
    lines: [...pages[page].lines, ...hostLines(links.host)],
    colour: COLOURS.plain,
    footer: '/rules explains any rule as this campaign plays it.',
    buttons: HELP_PAGES.filter((other) => other !== page).map((other) => ({
      id: controlId('help', { page: other }),
      label: LABELS[other],
    })),
    private: true,
  };
}
