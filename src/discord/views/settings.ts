import { settingValue } from '../../rules/change-settings.js';
import {
  HOUSE_SETTINGS,
  isOn,
  matchesPreset,
  SWITCHES,
  type SettingName,
  type Settings,
} from '../../rules/model/settings.js';
import type { Card } from '../card.js';
import { bold, code, md, subtext } from '../markdown.js';
import { settingText } from './narration/general.js';
import { COLOURS } from './style.js';

export const SETTING_MEANINGS: Record<SettingName, string> = {
  mana: 'Spells cost mana, which can be overcast, siphoned and rested back.',
  counterspell: 'Others may pay to counter a spell before it lands. Needs mana.',
  requirements: 'A caster must qualify for each spell.',
  memory: 'Only a few spells are ready at once, and study takes daily actions.',
  speeds: 'Slow spells land on the caster’s next turn, and can be interrupted.',
  cooldowns: 'A cast spell must wait some rounds, and some have daily limits.',
  stars: 'A hostile spell’s rating must reach its target’s.',
  resistance: 'Gear and facets cut magical damage by a percentage.',
  'attacks-start-combat': 'A hostile spell at a character starts an encounter.',
  dabbling: 'A separate mage level decides what and how much one can cast.',
  'gm-role': 'Members with this role are GMs, as is anyone with Manage Server.',
  clock: 'Outside a fight, effects run down by rests and /gm time (story), or by 6 seconds a round (real).',
  pace: 'Slow is for play by post: 12-hour windows, and a ping for whoever is awaited.',
  'counter-window': 'How long a spell waits for counters, up to a day.',
  reminder: 'At slow pace, when to remind whoever is awaited, once.',
  'check-dice': 'The dice of attacks, counters and scroll checks.',
  'cooldown-slots': 'Spells that can be cooling at once, before Rank is added.',
  'long-rest-heals': 'Eight hours of rest also heal all harm.',
  sacrifice: 'A living sacrifice restores a quarter of one’s mana.',
  'gm-approval': 'Rests, sacrifices, level-ups, second characters and siphons between them wait for a GM.',
  'powers-by-occupation': 'Spell Powers are open only to the occupations that list them.',
  'gm-only-sheets': 'Only GMs edit and import sheets.',
  'strict-turns': 'A player cannot act out of turn, or take a second action or move.',
  growth: 'Levels bring more HP, Defense and casting power, and open greater spells.',
};

export function settingsCard(settings: Settings): Card {
  const switches = SWITCHES.map(
    (rule) =>
      md`${isOn(settings, rule) ? '🟢' : '⚫'} ${code(rule)} ${bold(isOn(settings, rule) ? 'on' : 'off')}: ${SETTING_MEANINGS[rule]}`,
  );
  const house = HOUSE_SETTINGS.map(
    (name) =>
      md`${code(name)} ${bold(settingText(name, settingValue(settings, name)))}: ${SETTING_MEANINGS[name]}`,
  );
  return {
    title: `Rule set: ${settings.preset}${matchesPreset(settings) ? '' : ', with changes'}`,
    colour: COLOURS.plain,
    lines: [
      ...switches,
      '',
      bold('House settings'),
      ...house,
      '',
      subtext(md`A GM changes these with ${code('/settings preset')} and ${code('/settings set')}.`),
    ],
    private: true,
  };
}
