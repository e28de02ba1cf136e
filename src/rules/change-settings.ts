import { formulaProblem, usesVariables } from './dice/index.js';
import { durationText, readDuration, SECONDS } from './durations.js';
import { LIMITS, requireWithin } from './limits.js';
import { Refusal } from './refusal.js';
import {
  CLOCKS,
  HOUSE_TOGGLES,
  PACE_WINDOWS,
  PACES,
  PRESETS,
  SWITCHES,
  type PresetName,
  type SettingName,
  type Settings,
  type Switch,
} from './model/settings.js';
import type { RulesContext } from './context.js';
import { nameKey, tidyLine } from './text.js';
import { isOneOf, readOneOf, readWholeNumber, readYesNo } from './typed-values.js';

const COMMAND = '/settings show';
const SHORTEST_TURN_SECONDS = 10;

export function applyPreset(game: RulesContext, preset: PresetName): void {
  const settings = game.editSettings();
  const before = SWITCHES.filter((rule) => game.on(rule));
  settings.preset = preset;
  settings.switches = [...PRESETS[preset]];
  const turned = {
    on: SWITCHES.filter((rule) => game.on(rule) && !before.includes(rule)),
    off: before.filter((rule) => !game.on(rule)),
  };
  game.emit({ type: 'preset', preset, turned });
}

export function settingValue(settings: Settings, name: SettingName): string {
  if (name === 'counter-window') return durationText(settings[name]);
  if (name === 'reminder' || name === 'turn-deadline') {
    const seconds = settings[name];
    return seconds === null ? 'off' : durationText(seconds);
  }
  const value = isOneOf(SWITCHES, name) ? settings.switches.includes(name) : settings[name];
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return String(value ?? 'none');
}

/** For `gm-role`, `text` is the role's id, or empty for none. */
export function changeSetting(game: RulesContext, name: SettingName, text: string): void {
  const settings = game.editSettings();
  const before = settingValue(settings, name);
  if (isOneOf(SWITCHES, name)) flip(settings, name, readYesNo(text, name, COMMAND));
  else if (isOneOf(HOUSE_TOGGLES, name)) settings[name] = readYesNo(text, name, COMMAND);
  else if (name === 'clock') settings[name] = readOneOf(text, CLOCKS, name, COMMAND);
  else if (name === 'pace') settings[name] = readOneOf(text, PACES, name, COMMAND);
  else if (name === 'counter-window') settings[name] = readDuration(text, [1, SECONDS.day], name, COMMAND);
  else if (name === 'reminder') settings[name] = readWait(text, name, SECONDS.second);
  else if (name === 'turn-deadline') settings[name] = readWait(text, name, SHORTEST_TURN_SECONDS);
  else if (name === 'cooldown-slots') settings[name] = readWholeNumber(text, [1, 20], name, COMMAND);
  else if (name === 'search-with') settings[name] = text;
  else if (name === 'check-dice') settings[name] = readCheckDice(text);
  else settings[name] = text || null;
  game.emit({ type: 'setting', name, before, after: settingValue(settings, name) });
  if (name === 'pace' && settings.pace !== before)
    changeSetting(game, 'counter-window', String(PACE_WINDOWS[settings.pace]));
}

const readWait = (text: string, name: SettingName, shortest: number): number | null =>
  nameKey(text) === 'off'
    ? null
    : readDuration(text, [shortest, SECONDS.week], `${name}, unless it is off,`, COMMAND);

function flip(settings: Settings, rule: Switch, on: boolean): void {
  if (on && rule === 'counterspell' && !settings.switches.includes('mana')) {
    throw new Refusal(
      'Counterspells need the mana switch, which is off.',
      '/settings set setting:mana value:on',
    );
  }
  settings.switches = SWITCHES.filter((each) => (each === rule ? on : settings.switches.includes(each)));
}

function readCheckDice(text: string): string {
  const problem =
    formulaProblem(text) ?? (usesVariables(text) ? 'P, S and L have no place in it' : undefined);
  // An area spell rolls a check against everyone that it catches.
  const dice = [...text.matchAll(/(\d*)\s*d\s*[\d%]/gi)].reduce(
    (sum, [, count]) => sum + Number(count || 1),
    0,
  );
  requireWithin(dice, LIMITS.checkDice, 'dice in a check', COMMAND);
  if (problem)
    throw new Refusal(`check-dice takes dice such as 1d20 or 3d6: ${problem}.`, '/rules topic:dice');
  return tidyLine(text);
}
