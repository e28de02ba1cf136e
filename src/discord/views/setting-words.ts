import { settingValue } from '../../rules/change-settings.js';
import {
  isOn,
  SWITCHES,
  type PresetName,
  type SettingName,
  type Settings,
  type Switch,
} from '../../rules/model/settings.js';
import { titleCase } from '../../rules/text.js';
import { isOneOf } from '../../rules/typed-values.js';
import { statName } from '../../rules/model/stats.js';

// What each setting is for, and what each of its values means at the table. All of it is plain text.

export const PRESET_MEANINGS: Record<PresetName, string> = {
  blended: 'Both games at once.',
  'fourth-crusade': 'Spells cost mana and can be countered. Any spell that you know is ready.',
  'mage-wars': 'Spells cost nothing, but few are ready at once, and they take time to cast and cool down.',
};

export const SETTING_MEANINGS: Record<SettingName, string> = {
  mana: 'Spells cost mana, which can be overcast, siphoned and rested back.',
  counterspell: 'Others may pay to counter a spell before it lands. Needs mana.',
  requirements: 'A caster must qualify for each spell.',
  memory: 'Only a few spells are ready at once, and study takes daily actions.',
  speeds: 'Slow spells land on the caster’s next turn, and can be interrupted.',
  cooldowns: 'A cast spell must wait some rounds, and some have daily limits.',
  stars: 'A hostile spell must be strong enough for its target.',
  resistance: 'Gear and facets cut magical damage by a percentage.',
  'attacks-start-combat': 'A hostile spell at a character starts a fight.',
  dabbling: 'A separate mage level decides what and how much one can cast.',
  'gm-role': 'Members with this role are GMs, as is anyone with Manage Server.',
  clock: 'How effects run down outside a fight.',
  pace: 'Whether the table plays live or by post.',
  'counter-window': 'How long a spell waits for counters, up to a day.',
  reminder: 'In play by post, when to remind whoever is awaited, once.',
  'turn-deadline': 'How long a turn waits before it is passed, or played by Auto.',
  'check-dice': 'The dice of attacks, counters and checks.',
  'search-with': 'The number on the sheet that a search is rolled with.',
  'cooldown-slots': 'How many spells can be cooling at once.',
  'long-rest-heals': 'Whether eight hours of rest also heal all harm.',
  sacrifice: 'Whether a living sacrifice restores a quarter of one’s mana.',
  'gm-approval':
    'Whether rests, sacrifices, level-ups, second characters and siphons between them wait for a GM.',
  'powers-by-occupation': 'Whether Spell Powers are open only to the occupations that list them.',
  'gm-only-sheets': 'Whether only GMs edit and import sheets.',
  'strict-turns': 'Whether a player is refused an act out of turn, or a second action or move.',
  growth: 'Whether levels bring more HP, Defense and casting power, and open greater spells.',
};

const either = (on: string, off: string) => (value: string) => (value === 'on' ? on : off);

const SENTENCES: Record<Exclude<SettingName, Switch>, (value: string) => string> = {
  'gm-role': (role) => (role === 'none' ? 'No role makes its members GMs.' : 'A role makes its members GMs.'),
  clock: (clock) =>
    clock === 'story'
      ? 'Outside a fight, effects run down only as the story moves on.'
      : 'Outside a fight, effects lose a round every 6 real seconds.',
  pace: (pace) =>
    pace === 'live' ? 'The table plays live.' : 'The table plays by post, and whoever is awaited is pinged.',
  'counter-window': (time) => `A spell waits ${time} for counters.`,
  reminder: (time) =>
    time === 'off'
      ? 'By post, nobody is reminded.'
      : `By post, whoever is awaited is reminded after ${time}.`,
  'turn-deadline': (time) =>
    time === 'off' ? 'A turn has no deadline.' : `After ${time}, a turn is passed, or played by Auto.`,
  'check-dice': (dice) => `Attacks and checks roll ${dice}.`,
  'search-with': (number) => `A search rolls ${statName(number)}.`,
  'cooldown-slots': (count) => `${count} + Rank spells can be cooling at once.`,
  'long-rest-heals': either('Eight hours of rest heal all harm.', 'Rest does not heal wounds.'),
  sacrifice: either('A living sacrifice restores mana.', 'Sacrifices are not allowed.'),
  'gm-approval': either(
    'Rests, level-ups and the like wait for a GM.',
    'Players rest and level up without asking.',
  ),
  'powers-by-occupation': either(
    'Only an occupation opens its group’s powers.',
    'A trait such as Divine Favor opens a group’s powers.',
  ),
  'gm-only-sheets': either('Only GMs edit and import sheets.', 'Players can edit their own sheets.'),
  'strict-turns': either(
    'Players cannot act out of turn, or twice.',
    'Acting out of turn is noted, but allowed.',
  ),
  growth: either('Characters grow stronger with each level.', 'Levels change no other number.'),
};

/** `value` is as `settingValue` gives it. */
export const valueSentence = (name: SettingName, value: string): string =>
  isOneOf(SWITCHES, name) ? `The ${titleCase(name)} rule is ${value}.` : SENTENCES[name](value);

export const settingSentence = (settings: Settings, name: SettingName): string =>
  valueSentence(name, settingValue(settings, name));

/** The rule without which a setting does nothing. */
const RULE_BEHIND: Partial<Record<SettingName, Switch>> = {
  counterspell: 'mana',
  'counter-window': 'counterspell',
  'cooldown-slots': 'cooldowns',
  sacrifice: 'mana',
};

export function settingMatters(name: SettingName, settings: Settings): boolean {
  const rule = RULE_BEHIND[name];
  return !rule || isOn(settings, rule);
}

/** The usual values of each setting that is not just on or off. */
export const USUAL_VALUES: Partial<Record<SettingName, readonly string[]>> = {
  pace: ['live', 'slow'],
  clock: ['story', 'real'],
  'counter-window': ['10 seconds', '20 seconds', '1 minute', '1 hour', '12 hours', '1 day'],
  reminder: ['off', '1 hour', '6 hours', '1 day'],
  'turn-deadline': ['off', '2 minutes', '5 minutes', '12 hours', '1 day', '2 days'],
  'check-dice': ['1d20', '3d6', '2d10'],
  'search-with': ['intuition', 'reason', 'lore'],
  'cooldown-slots': ['2', '3', '4'],
};

/** Its usual values are only examples. */
export const takesAnyValue = (name: SettingName): boolean =>
  name in USUAL_VALUES && name !== 'pace' && name !== 'clock';
