import { allOf, titleCase } from '../../../rules/text.js';
import { bold, md, subtext } from '../../markdown.js';
import { SETTING_MEANINGS } from '../setting-words.js';
import { settingLine } from '../settings.js';
import type { Narrators } from './narrator.js';

export const settingNarrators = {
  preset: ({ preset, turned }) => [
    md`This campaign now plays ${bold(titleCase(preset))}.`,
    ...(turned?.on.length
      ? [bold('Now on:'), ...turned.on.map((rule) => md`- ${titleCase(rule)}: ${SETTING_MEANINGS[rule]}`)]
      : []),
    Boolean(turned?.off.length) && md`**Now off:** ${allOf(turned?.off.map(titleCase) ?? [])}.`,
    turned &&
      subtext(turned.on.length || turned.off.length ? 'Nothing stored is lost.' : 'No rule goes on or off.'),
  ],
  setting: ({ name, before, after }) => [
    settingLine(name, after),
    name !== 'gm-role' &&
      subtext(before === after ? `${name} was ${after} already` : `${name}: ${before} → ${after}`),
  ],
} satisfies Partial<Narrators>;
