import type { Step } from '../../rules/refusal.js';
import { counted } from '../../rules/text.js';
import {
  KEEP,
  OMIT,
  PROSE,
  type FileColumn,
  type Setting,
  type UploadedFile,
} from '../../service/imports/format.js';
import type { ImportPlan } from '../../service/imports/plan.js';
import { REWORDED, type Remark } from '../../service/imports/remarks.js';
import type { Button, Card, File } from '../card.js';
import { controlId } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bold, joined, md, shorten, subtext, type Text } from '../markdown.js';
import { stepButton } from './steps.js';
import { COLOURS, paged } from './style.js';

/** What the preview needs of a plan, whatever its items are. */
type Plan = Omit<ImportPlan<unknown>, 'items'>;

export interface Shown {
  id: string;
  filename: string;
  noun: string;
  /** What follows the counts of those that do something in play, and of those that do not. */
  wording: { acts: string; idles: string; listIdle?: Step };
  mayBeSecret: boolean;
  plan: Plan;
  /** The first few items, as they will be. */
  samples: Text[];
  /** Import was pressed, but the result would no longer be the one that was shown. */
  outdated?: boolean;
}

/** The settings that bear on the whole file, which the preview states. */
const FRAME = ['sheet', 'header', 'encoding', 'unit'];
const READING_SHOWN = 90;
const ENCODINGS_SHOWN = 4;
const WORDS_SHOWN = 5;

const chosen = ({ value, options }: Setting): string =>
  options.find((option) => option.value === value)?.label ?? value;

function columnLines(columns: FileColumn[]): Text[] {
  const listed = (title: string, target: string): Text[] => {
    const labels = columns
      .filter((column) => column.target === target)
      .map(({ label, reason }) => (reason ? `${label} (${reason})` : label));
    return labels.length ? [md`${bold(title)} ${labels.join(', ')}`] : [];
  };
  const read = columns.filter(({ target }) => target !== KEEP && target !== OMIT);
  return [
    joined(
      read.map(({ label, target }) =>
        label.toLowerCase() === target ? bold(target) : md`${label} → ${bold(target)}`,
      ),
    ),
    ...listed('Kept in the description:', KEEP),
    ...listed('Left out:', OMIT),
  ];
}

function remarkLines({ cause, count, examples }: Remark): Text[] {
  const shown = examples.filter(Boolean).join('; ');
  return [md`${bold(count)} × ${cause}`, ...(shown ? [subtext(shown)] : [])];
}

/** Other lists reword nearly every column, so each gets one example, and they share a line. */
function changedLines({ remarks }: Plan): Text[] {
  const changed = remarks.filter(({ kind }) => kind === 'changed');
  const reworded = changed.filter(({ cause }) => cause.endsWith(REWORDED));
  const examples = reworded.map(
    ({ cause, examples: [first = ''] }) => md`${cause.slice(0, -REWORDED.length)} ${first}`,
  );
  return [
    ...(examples.length ? [md`${bold('Reworded:')} ${joined(examples)}`] : []),
    ...changed.filter((remark) => !reworded.includes(remark)).flatMap(remarkLines),
  ];
}

const wordLines = ({ unknownWords }: Plan): Text[] => [
  ...unknownWords
    .slice(0, WORDS_SHOWN)
    .map((word) => md`${word.label} → ${bold(chosen(word))} (${counted(word.rows, 'row')})`),
  ...(unknownWords.length > WORDS_SHOWN
    ? [subtext(`${unknownWords.length - WORDS_SHOWN} more are in the menu.`)]
    : []),
];

const noteLines = ({ remarks }: Plan): string[] =>
  remarks
    .filter(({ kind }) => kind === 'note')
    .map(({ cause, count, examples }) => {
      const places = [...examples, ...(count > examples.length ? [`${count - examples.length} more`] : [])];
      return `${cause}${examples[0] ? ` (${places.join(', ')})` : ''}.`;
    });

const tally = ({ created, updated, unchanged, skipped }: Plan['counts']): Text =>
  joined([
    md`${bold(created)} new`,
    updated > 0 && md`${bold(updated)} updated`,
    unchanged > 0 && md`${bold(unchanged)} here already`,
    skipped > 0 && md`${bold(skipped)} skipped`,
  ]);

const attached = (file: UploadedFile | undefined): File[] =>
  file ? [{ name: file.name, data: file.bytes }] : [];
const skippedFiles = ({ skippedFile }: Plan): File[] => attached(skippedFile);

const MEND = 'The skipped rows are in the attached file, each with its reason. Mend them and import that.';

const idleCount = ({ acting, counts }: Plan): number => counts.created + counts.updated - acting;

function actingLines(plan: Plan, { acts, idles }: Shown['wording']): Text[] {
  const idle = idleCount(plan);
  const parts = [plan.acting > 0 && md`${bold(plan.acting)} ${acts}`, idle > 0 && md`${bold(idle)} ${idles}`];
  return plan.acting + idle ? [joined(parts)] : [];
}

function proseLines({ fromProse }: Plan): Text[] {
  if (!fromProse) return [];
  return [
    ...fromProse.examples.map(({ name, reading }) => md`${bold(name)}: ${shorten(reading, READING_SHOWN)}`),
    subtext(md`${fromProse.file.name} has each reading beside its words.`),
  ];
}

/** Every option shows the same words, so the right one is the one that reads well. */
const encodingCard = ({ id, filename }: Shown, { key, options }: Setting): Card => ({
  title: `Import ${filename}?`,
  colour: COLOURS.question,
  lines: [
    'This file is not UTF-8, so its accents and symbols depend on how it was saved. Pick the encoding in which they look right.',
    ...options
      .slice(0, ENCODINGS_SHOWN)
      .map(({ label, description = '' }) => md`${bold(`${label}:`)} ${description}`),
  ],
  footer: 'Nothing has changed yet.',
  menus: [{ id: controlId('import-set', { previewId: id, key }), placeholder: 'Pick an encoding', options }],
  buttons: [{ id: controlId('import-drop', { previewId: id }), label: 'Cancel' }],
  private: true,
});

function body({ filename, noun, plan, samples, outdated, wording }: Shown): Card {
  const { counts, remarks } = plan;
  const of = (...kinds: Remark['kind'][]): Text[] =>
    remarks.filter(({ kind }) => kinds.includes(kind)).flatMap(remarkLines);
  const frame = plan.settings.filter(({ key }) => FRAME.includes(key));
  return {
    title: `Import ${filename}?`,
    colour: COLOURS.question,
    lines: [
      ...(outdated
        ? [`⚠️ The ${noun}s here have changed since that preview. This is what the file would do now.`]
        : []),
      tally(counts),
      ...actingLines(plan, wording),
      ...(counts.updated ? [subtext('An update changes only the columns that the file has.')] : []),
      ...frame.map((setting) => md`${bold(setting.label.replace(/(?<!\?)$/, ':'))} ${chosen(setting)}`),
      '',
      ...columnLines(plan.columns),
    ],
    fields: [
      { name: `The first ${noun}s`, lines: samples },
      { name: `Read from prose (${plan.fromProse?.count ?? 0})`, lines: proseLines(plan) },
      {
        name: 'Unknown words',
        lines: wordLines(plan),
      },
      { name: 'Changed', lines: changedLines(plan) },
      { name: 'Skipped', lines: of('skipped') },
      { name: 'Worth a look', lines: of('note') },
    ],
    footer: `Nothing has changed yet.${counts.skipped ? ` ${MEND}` : ''}`,
    files: [...skippedFiles(plan), ...attached(plan.fromProse?.file)],
    private: true,
  };
}

/** The settings with two values that a GM is likeliest to change, and the button that leads to each value. */
const SWITCHES: Partial<Record<string, Partial<Record<string, string>>>> = {
  unit: { ft: 'They are feet', squares: 'They are squares' },
  [PROSE]: { on: 'Read the prose', off: 'Don’t read the prose' },
};

const switchButtons = ({ id, plan }: Shown): Button[] =>
  plan.settings.flatMap(({ key, value: now, options }) =>
    options.flatMap(({ value }) => {
      const label = value === now ? undefined : SWITCHES[key]?.[value];
      return label ? { id: controlId('import-set', { previewId: id, key, value }), label } : [];
    }),
  );

export function importPreviewCard(shown: Shown, page = 0): Card {
  const { id, plan } = shown;
  if (plan.question) return encodingCard(shown, plan.question);
  const menu = paged(plan.settings, page, DISCORD.menuOptions, (to) =>
    controlId('import-page', { previewId: id, page: to }),
  );
  const hasWork = plan.counts.created + plan.counts.updated > 0;
  return {
    ...body(shown),
    menus: [
      {
        id: controlId('import-open', { previewId: id }),
        placeholder: `Change how the file is read${menu.footer ? ` (${menu.footer.toLowerCase()})` : ''}`,
        options: menu.shown.map((setting) => ({
          value: setting.key,
          label: setting.label,
          description: chosen(setting),
        })),
      },
    ],
    buttons: [
      ...(hasWork
        ? [
            {
              id: controlId('import-go', { previewId: id, fingerprint: plan.fingerprint }),
              label: 'Import',
              style: 'primary' as const,
            },
          ]
        : []),
      ...(hasWork && shown.mayBeSecret
        ? [
            {
              id: controlId('import-go', { previewId: id, fingerprint: plan.fingerprint, secret: true }),
              label: 'Save as secret',
            },
          ]
        : []),
      ...switchButtons(shown),
      { id: controlId('import-drop', { previewId: id }), label: 'Cancel' },
      ...menu.buttons,
    ],
  };
}

/** The same preview, with one setting's options in its menu. */
export function importSettingCard(shown: Shown, setting: Setting, page = 0): Card {
  const { id } = shown;
  const menu = paged(setting.options, page, DISCORD.menuOptions, (to) =>
    controlId('import-page', { previewId: id, page: to, key: setting.key }),
  );
  return {
    ...body(shown),
    menus: [
      {
        id: controlId('import-set', { previewId: id, key: setting.key }),
        placeholder: `${setting.label}: ${chosen(setting)}`,
        options: menu.shown,
      },
    ],
    buttons: [{ id: controlId('import-page', { previewId: id, page: 0 }), label: 'Back' }, ...menu.buttons],
  };
}

/** @param report What the import's own events say. */
export function importedCard(
  { filename, plan, wording }: Pick<Shown, 'filename' | 'plan' | 'wording'>,
  report: Card | undefined,
  secret: boolean,
): Card {
  const { listIdle } = wording;
  return {
    title: report?.title ?? `Imported ${filename}`,
    colour: COLOURS.good,
    lines: [
      tally(plan.counts),
      ...actingLines(plan, wording),
      ...(report?.lines ?? []),
      ...(secret ? ['They are secret, so a player learns of one only by meeting it.'] : []),
      ...noteLines(plan).map((note) => md`${note}`),
      ...(plan.skippedFile ? [MEND] : []),
    ],
    buttons: listIdle && idleCount(plan) ? [stepButton(listIdle)] : [],
    files: skippedFiles(plan),
    private: true,
  };
}

export const CANCELLED_IMPORT: Card = {
  colour: COLOURS.quiet,
  lines: ['Nothing was imported.'],
  private: true,
};
