import { settingValue } from '../../rules/change-settings.js';
import {
  HOUSE_SETTINGS,
  HOUSE_TOGGLES,
  isOn,
  matchesPreset,
  PRESET_NAMES,
  SWITCHES,
  type SettingName,
  type Settings,
} from '../../rules/model/settings.js';
import { allOf, titleCase } from '../../rules/text.js';
import { isOneOf } from '../../rules/typed-values.js';
import type { Named } from '../../service/lookup/names.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card, Menu } from '../card.js';
import { controlId, type ControlArgs } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bold, code, md, subtext, type Text } from '../markdown.js';
import {
  PRESET_MEANINGS,
  SETTING_MEANINGS,
  settingMatters,
  takesAnyValue,
  USUAL_VALUES,
  valueSentence,
} from './setting-words.js';
import { COLOURS } from './style.js';

// The settings, a screen at a time. A GM gets the menus that change them.

export type SettingsPage = ControlArgs<'settings'>['page'];

const PAGES: Record<SettingsPage, string> = {
  rules: 'Rule set',
  house: 'House rules',
  table: 'Pace and dice',
};
const VALUED = HOUSE_SETTINGS.filter((name) => !isOneOf(HOUSE_TOGGLES, name));

export const ruleSetName = (settings: Settings): string =>
  `${titleCase(settings.preset)}${matchesPreset(settings) ? '' : ', with changes'}`;

export const settingLine = (name: SettingName, value: string): Text =>
  name === 'gm-role' && value !== 'none' ? md`Members of <@&${value}> are GMs.` : valueSentence(name, value);

/** Each option says what it does, so one from an old menu cannot flip a setting the wrong way. */
function toggleMenu(settings: Settings, page: SettingsPage, names: readonly SettingName[]): Menu {
  return {
    id: controlId('setting-set', { page }),
    placeholder: 'Turn a rule on or off…',
    options: names.map((name) => {
      const value = settingValue(settings, name) === 'on' ? 'off' : 'on';
      return {
        value: `${name}=${value}`,
        label: `Turn ${value}: ${titleCase(name)}`,
        description: isOneOf(SWITCHES, name) ? SETTING_MEANINGS[name] : valueSentence(name, value),
      };
    }),
  };
}

function rulesPage(settings: Settings): Pick<Card, 'lines' | 'menus'> {
  const off = SWITCHES.filter((rule) => !isOn(settings, rule)).map(titleCase);
  const presets: Menu = {
    id: controlId('preset'),
    placeholder: 'Play another rule set…',
    options: PRESET_NAMES.filter((name) => name !== settings.preset || !matchesPreset(settings)).map(
      (name) => ({
        value: name,
        label: titleCase(name),
        description: PRESET_MEANINGS[name],
      }),
    ),
  };
  const switches = SWITCHES.filter((rule) => settingMatters(rule, settings));
  return {
    lines: [
      ...SWITCHES.filter((rule) => isOn(settings, rule)).map(
        (rule) => md`${bold(titleCase(rule))}: ${SETTING_MEANINGS[rule]}`,
      ),
      ...(off.length ? [subtext(`Off: ${allOf(off)}.`)] : []),
    ],
    menus: [presets, toggleMenu(settings, 'rules', switches)],
  };
}

function housePage({ settings, isManager }: SeenGame, page: SettingsPage): Pick<Card, 'lines' | 'menus'> {
  const names = (page === 'house' ? HOUSE_TOGGLES : VALUED).filter((name) => settingMatters(name, settings));
  const choose: Menu = {
    id: controlId('setting-open'),
    placeholder: 'Change one…',
    options: names
      .filter((name) => name !== 'gm-role' || isManager)
      .map((name) => ({ value: name, label: titleCase(name), description: SETTING_MEANINGS[name] })),
  };
  return {
    lines: names.map((name) => md`- ${settingLine(name, settingValue(settings, name))}`),
    menus: [page === 'house' ? toggleMenu(settings, page, names) : choose],
  };
}

export function settingsCard(game: SeenGame, page: SettingsPage = 'rules'): Card {
  const { settings, isGm } = game;
  const { lines, menus } = page === 'rules' ? rulesPage(settings) : housePage(game, page);
  const others = (Object.keys(PAGES) as SettingsPage[]).filter((other) => other !== page);
  return {
    title: page === 'rules' ? `${PAGES.rules}: ${ruleSetName(settings)}` : PAGES[page],
    colour: COLOURS.plain,
    lines,
    menus: isGm ? menus : [],
    buttons: [
      ...others.map((other) => ({ id: controlId('settings', { page: other }), label: PAGES[other] })),
      ...(isGm ? [{ id: controlId('panel'), label: 'GM panel' }] : []),
    ],
    private: true,
  };
}

/** One setting that takes a value, with its usual ones. */
export function settingCard({ settings }: SeenGame, name: SettingName, roles: Named[]): Card {
  const now = settingValue(settings, name);
  const values =
    name === 'gm-role'
      ? [{ id: 'none', name: 'No role' }, ...roles]
      : (USUAL_VALUES[name] ?? []).map((id) => ({ id, name: id.replace(/^[a-z]/, titleCase) }));
  return {
    title: titleCase(name),
    colour: COLOURS.question,
    lines: [
      SETTING_MEANINGS[name],
      md`${bold('Now:')} ${settingLine(name, now)}`,
      ...(takesAnyValue(name) || values.length > DISCORD.menuOptions
        ? [subtext(md`For another: ${code(`/settings set setting:${name}`)}`)]
        : []),
    ],
    menus: [
      {
        id: controlId('setting-set', { page: 'table' }),
        placeholder: 'Change it to…',
        options: values
          .filter(({ id }) => id !== now)
          .map(({ id, name: label }) => ({
            value: `${name}=${id}`,
            label,
            description: name === 'gm-role' ? undefined : valueSentence(name, id),
          })),
      },
    ],
    buttons: [{ id: controlId('settings', { page: 'table' }), label: 'Back' }],
    private: true,
  };
}
