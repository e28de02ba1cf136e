import { isOn, type Settings } from '../../rules/model/settings.js';
import type { Card } from '../card.js';
import type { Command } from '../command.js';
import { controlId } from '../controls.js';
import { code, joined, md, subtext, type Text } from '../markdown.js';
import { COLOURS } from './style.js';

export const HELP_PAGES = ['player', 'gm', 'commands'] as const;
export type HelpPage = (typeof HELP_PAGES)[number];
const LABELS: Record<HelpPage, string> = { player: 'For players', gm: 'For GMs', commands: 'All commands' };

const numbered = (steps: (Text | false)[]): Text[] =>
  steps.filter((step) => step !== false).map((step, index) => md`${index + 1}. ${step}`);

const playerSteps = (settings: Settings): Text[] =>
  numbered([
    md`${code('/character create name:Ada')} gives you a Mage who is ready to play.`,
    md`${code('/cast')} lists your spells. Pick one, and a target.`,
    isOn(settings, 'counterspell') &&
      md`When someone else casts, press **Counter** to fight the spell, or **Pass**.`,
    isOn(settings, 'mana')
      ? md`Short of MP, you may overcast, at a risk. ${code('/rest')} brings MP back.`
      : md`${code('/rest length:long')} heals you and starts a new day.`,
    md`${code('/spell learn')} spends your last pick. When a tome drops, press **Claim**, then ${code('/tome study')}.`,
    md`In a fight, press **Join**, and **Next turn** when you are done.`,
    md`${code('/roll')} and ${code('/odds')} do dice. ${code('/undo')} takes back a slip.`,
  ]);

const GM_STEPS = numbered([
  md`Anyone with Manage Server is a GM. ${code('/settings gm-role')} names others.`,
  md`${code('/settings preset')} picks Fourth Crusade, Mage Wars or both. ${code('/settings show')} explains each switch.`,
  md`Have each player type ${code('/character create')}.`,
  md`${code('/drop tome')} drops a spell that suits the party.`,
  md`${code('/encounter start')}, then ${code('/gm npc name:Goblin count:3')}, then **Next turn**. NPCs cast with ${code('/cast as:')}.`,
  md`${code('/gm damage')}, ${code('/gm heal')} and ${code('/gm effect')} cover all that is not magic.`,
  md`${code('/undo')} takes back anything. ${code('/log')} shows every die, and ${code('/homebrew create')} adds your own spells.`,
]);

const commandLines = (commands: readonly Command[]): Text[] =>
  commands.flatMap((each) => [
    md`${code(`/${each.name}`)} ${each.description}`,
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

export function helpCard(page: HelpPage, settings: Settings, commands: readonly Command[]): Card {
  const pages = {
    player: { title: 'Your first five minutes as a player', lines: playerSteps(settings) },
    gm: { title: 'Your first five minutes as a GM', lines: GM_STEPS },
    commands: { title: 'All commands', lines: commandLines(commands) },
  };
  return {
    ...pages[page],
    colour: COLOURS.plain,
    footer: '/rules explains any rule as this server plays it.',
    buttons: HELP_PAGES.filter((other) => other !== page).map((other) => ({
      id: controlId('help', other),
      label: LABELS[other],
    })),
    private: true,
  };
}
