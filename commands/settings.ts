import { choice, command, required, role, text, type Family, type Suggest } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { SETTING_MEANINGS, settingsCard } from '../src/discord/views/settings.js';
import { settingValue } from '../src/rules/change-settings.js';
import { CLOCKS, PACES, PRESET_NAMES, SETTING_NAMES, type SettingName } from '../src/rules/model/settings.js';
import { suggestExamples } from './options.js';

const EXAMPLES: Partial<Record<SettingName, string[]>> = {
  'counter-window': ['10s', '20s', '1 minute', '1h', '12h', '24h'],
  reminder: ['off', '1h', '6h', '24h'],
  'check-dice': ['1d20', '3d6', '2d10'],
  'cooldown-slots': ['2', '3', '4'],
};

const CHOICES: Partial<Record<SettingName, readonly string[]>> = { clock: CLOCKS, pace: PACES };

const suggestSettings: Suggest = ({ game, text: typed }) =>
  suggestById(
    typed,
    SETTING_NAMES.map((id) => ({ id, name: id })),
    ({ id }) => `${id === 'gm-role' ? '' : `${settingValue(game.settings, id)} · `}${SETTING_MEANINGS[id]}`,
  );

const suggestValues: Suggest = (typing) => {
  const { text: typed, given, context } = typing;
  if (given.setting === 'gm-role')
    return suggestById(typed, [{ id: 'none', name: 'none' }, ...context.roles()]);
  const setting = SETTING_NAMES.find((name) => name === given.setting);
  const examples = setting && EXAMPLES[setting];
  if (examples) return suggestExamples(...examples)(typing);
  const values = (setting && CHOICES[setting]) ?? ['on', 'off'];
  return suggestById(
    typed,
    values.map((id) => ({ id, name: id })),
  );
};

export const settings = {
  name: 'settings',
  description: 'Choose the rules that this campaign plays',
  subcommands: [
    command({
      name: 'show',
      description: 'Show every switch and house setting',
      run: (context) => context.read((game) => settingsCard(game.settings)),
    }),
    command({
      name: 'preset',
      description: 'Play one game’s rules, or both blended (GM)',
      options: { name: required(choice('Which rule set', PRESET_NAMES)) },
      run: (context, options) => context.act('preset', options),
    }),
    command({
      name: 'set',
      description: 'Change one switch or house setting (GM)',
      options: {
        setting: required(text('Which one', { suggest: suggestSettings })),
        value: required(text('Its new value', { suggest: suggestValues })),
      },
      run: (context, options) => context.act('changeSetting', { ...options, roles: context.roles() }),
    }),
    command({
      name: 'gm-role',
      description: 'Name the role whose members are GMs (Manage Server)',
      options: { role: role('The role; leave it out for none') },
      run: (context, options) =>
        context.act('changeSetting', { setting: 'gm-role', value: options.role ?? 'none' }),
    }),
  ],
} satisfies Family;
