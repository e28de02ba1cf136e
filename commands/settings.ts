import {
  choice,
  command,
  required,
  role,
  text,
  type Controls,
  type Family,
  type Suggest,
} from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { SETTING_MEANINGS, takesAnyValue, USUAL_VALUES } from '../src/discord/views/setting-words.js';
import { settingCard, settingsCard } from '../src/discord/views/settings.js';
import { settingValue } from '../src/rules/change-settings.js';
import { PRESET_NAMES, SETTING_NAMES } from '../src/rules/model/settings.js';
import { readOneOf } from '../src/rules/typed-values.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { suggestExamples } from './options.js';
import { redrawAfter, turnTo } from './panels.js';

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
  const values = (setting && USUAL_VALUES[setting]) ?? ['on', 'off'];
  if (setting && takesAnyValue(setting)) return suggestExamples(...values)(typing);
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
      description: 'Show the rules in play, with menus for a GM to change them',
      run: (context) => context.read((game) => settingsCard(game)),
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

export const settingsControls = {
  settings: (context, { page }) => turnTo(context, (game) => settingsCard(game, page)),
  async preset(context) {
    const name = readOneOf(context.picked[0] ?? '', PRESET_NAMES, 'The rule set', '/settings show');
    return redrawAfter(await context.act('preset', { name }), settingsCard);
  },
  'setting-open': (context) =>
    turnTo(context, (game) => {
      requireGm(game, 'change settings');
      const name = readOneOf(context.picked[0] ?? '', SETTING_NAMES, 'A setting', '/settings show');
      return settingCard(game, name, context.roles());
    }),
  async 'setting-set'(context, { page }) {
    const [setting = '', value = ''] = (context.picked[0] ?? '').split('=');
    const outcome = await context.act('changeSetting', { setting, value });
    return redrawAfter(outcome, (game) => settingsCard(game, page));
  },
} satisfies Controls;
