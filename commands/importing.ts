import type { Attachment } from 'discord.js';
import { withDownload } from '../src/discord/attachments.js';
import type { Card } from '../src/discord/card.js';
import { choice, flag, type Context, type Controls, type Reply } from '../src/discord/command.js';
import { code, md, type Text } from '../src/discord/markdown.js';
import {
  CANCELLED_IMPORT,
  importedCard,
  importPreviewCard,
  importSettingCard,
  type Shown,
} from '../src/discord/views/import-preview.js';
import { reportCard } from '../src/discord/views/report.js';
import { COLOURS } from '../src/discord/views/style.js';
import { LIMITS } from '../src/rules/limits.js';
import { Refusal } from '../src/rules/refusal.js';
import { counted } from '../src/rules/text.js';
import type { Choices, UploadedFile } from '../src/service/imports/format.js';
import type { ImportPlan, ImportRequest } from '../src/service/imports/plan.js';
import { screenWorkbook } from '../src/service/imports/workbook-screen.js';
import { choose, closePreview, fileOf, openPreview, requirePreview } from '../src/service/import-previews.js';
import { requireGm } from '../src/service/lookup/characters.js';
import type { Outcome } from '../src/service/service.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { withRoomFor } from '../src/workers/upload-room.js';

// Importing a list of anything: at once when the file is clean, and otherwise through a preview.

const SAMPLES = 3;
/** A preview keeps it among its choices, though no menu changes it. */
const INTO = 'into';

/** One kind of thing that a GM can import. */
export interface Importer<Item> {
  /** As in "3 spells". Open previews store it. */
  noun: string;
  command: `/${string}`;
  wording: Shown['wording'];
  /** `planImport` with the kind's format, through `inFileProcess`. */
  plan(guildId: string, request: ImportRequest<Item>): Promise<ImportPlan<Item>>;
  /** What the campaign has, and how many more it can hold. `into` is the record that gets them, if it is one. */
  stock(game: SeenGame, into?: string): Pick<ImportRequest<Item>, 'existing' | 'room'>;
  /** A line or two that show an item in the preview. */
  sample(game: SeenGame, item: Item): Text[];
  /** Runs the action that adds the items, each replacing any of its name. */
  save(context: Context, items: Item[], into?: string): Promise<Outcome>;
  /** For a kind that can be kept from the players. */
  madeSecret?(item: Item): Item;
}

type AnyImporter = Importer<unknown>;
type Reading = Shown & { importer: AnyImporter; plan: ImportPlan<unknown>; into: string | undefined };

async function readFile(
  context: Context,
  importer: AnyImporter,
  game: SeenGame,
  { file, choices }: { file: UploadedFile; choices: Choices },
): Promise<Omit<Reading, 'id'>> {
  const into = choices[INTO];
  const plan = await importer.plan(context.caller.guildId, { file, choices, ...importer.stock(game, into) });
  const samples = plan.items.slice(0, SAMPLES).flatMap((item) => importer.sample(game, item));
  return {
    importer,
    plan,
    into,
    samples,
    noun: importer.noun,
    wording: importer.wording,
    mayBeSecret: 'madeSecret' in importer,
    filename: file.name,
  };
}

async function save(context: Context, reading: Omit<Reading, 'id'>, secret = false): Promise<Reply> {
  const { importer, plan } = reading;
  const items = secret ? plan.items.map((item) => importer.madeSecret?.(item) ?? item) : plan.items;
  const outcome = await importer.save(context, items, reading.into);
  if (outcome.kind !== 'done') return outcome;
  const card = importedCard(
    reading,
    reportCard(outcome, () => true),
    secret,
  );
  return { kind: 'also', reply: { kind: 'replace', card }, quietly: outcome };
}

export async function startImport(
  context: Context,
  importer: AnyImporter,
  attachment: Attachment,
  into?: string,
): Promise<Reply> {
  const asGm = (): Promise<SeenGame> =>
    context.read((game) => {
      requireGm(game, `import ${importer.noun}s`);
      return game;
    });
  await asGm();
  const upload = { guildId: context.caller.guildId, attachment, command: importer.command };
  return withDownload(upload, async (bytes): Promise<Reply> => {
    const file = { name: attachment.name, bytes };
    const excess = await screenWorkbook(file);
    if (excess) throw new Refusal(`Nothing was imported. ${excess.message}`, importer.command);
    const choices = into === undefined ? {} : { [INTO]: into };
    const reading = await readFile(context, importer, await asGm(), { file, choices });
    if (reading.plan.clean) return save(context, reading);
    const { id } = await openPreview(context.service, context.caller, importer.noun, file);
    if (into !== undefined)
      await context.service.updateConversation(context.caller, (game) =>
        choose(requirePreview(game, id), INTO, into),
      );
    return importPreviewCard({ ...reading, id });
  });
}

/** The options of a command that exports what an importer reads. */
export const exportOptions = ({ noun }: AnyImporter) => ({
  format: choice('CSV by default', ['csv', 'json']),
  starters: flag(`Include the starter ${noun}s, as examples to work from`),
});

export const exportedCard = (
  { noun, command }: AnyImporter,
  count: number,
  { name, bytes }: UploadedFile,
): Card => ({
  title: count ? counted(count, noun) : `An empty sheet for ${noun}s`,
  colour: COLOURS.plain,
  lines: [
    md`${count ? 'Edit it' : 'Fill it'} in any spreadsheet or editor, and bring it back with ${code(command)}.`,
  ],
  files: [{ name, data: bytes }],
  private: true,
});

export function importControls(importers: readonly AnyImporter[]) {
  /** The file is read again each time, against the campaign as it is now. */
  async function reread(context: Context, id: string, pick: Choices = {}): Promise<Reading> {
    const { game, preview } = await context.read((game) => ({ game, preview: requirePreview(game, id) }));
    const importer = importers.find(({ noun }) => noun === preview.of);
    if (!importer) throw new Refusal(`This version cannot import ${preview.of}s.`, '/help');
    for (const [key, value = ''] of Object.entries(pick)) choose(preview, key, value);
    return withRoomFor(context.caller.guildId, LIMITS.uploadBytes, async () => {
      const file = await fileOf(context.service, game.campaignId, preview);
      return { ...(await readFile(context, importer, game, { file, choices: preview.choices })), id };
    });
  }

  async function show(context: Context, id: string, page: number, key?: string): Promise<Reply> {
    const reading = await reread(context, id);
    const setting = reading.plan.settings.find((each) => each.key === key);
    const card = setting ? importSettingCard(reading, setting, page) : importPreviewCard(reading, page);
    return { kind: 'replace', card };
  }

  return {
    'import-page': (context, { previewId: id, page, key }) => show(context, id, page, key),
    'import-open': (context, { previewId: id }) => show(context, id, 0, context.picked[0]),
    async 'import-set'(context, { previewId: id, key, value = context.picked[0] ?? '' }) {
      const reading = await reread(context, id, { [key]: value });
      const setting = reading.plan.settings.find((each) => each.key === key);
      if (!setting?.options.some((option) => option.value === value)) return show(context, id, 0);
      await context.service.updateConversation(context.caller, (game) =>
        choose(requirePreview(game, id), key, value),
      );
      return { kind: 'replace', card: importPreviewCard(reading) };
    },
    async 'import-go'(context, { previewId: id, fingerprint, secret }) {
      const reading = await reread(context, id);
      if (reading.plan.fingerprint !== fingerprint) {
        return { kind: 'replace', card: importPreviewCard({ ...reading, outdated: true }) };
      }
      const reply = await save(context, reading, secret);
      await closePreview(context.service, context.caller, id);
      return reply;
    },
    async 'import-drop'({ service, caller }, { previewId: id }) {
      await closePreview(service, caller, id);
      return { kind: 'replace', card: CANCELLED_IMPORT };
    },
  } satisfies Controls;
}
