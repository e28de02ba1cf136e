import { download } from '../src/discord/attachments.js';
import { command, file, required, text, type Context, type Controls } from '../src/discord/command.js';
import { md } from '../src/discord/markdown.js';
import { CANCELLED_IMPORT } from '../src/discord/views/import-preview.js';
import {
  destinationCard,
  importChoiceCard,
  keptPlayCard,
  NO_CHANNEL,
  type Destination,
} from '../src/discord/views/kept-play.js';
import { LIMITS } from '../src/rules/limits.js';
import { playersPlayIn } from '../src/rules/played-channels.js';
import { Refusal } from '../src/rules/refusal.js';
import { campaignAt } from '../src/service/transactions/directories.js';
import { nameOf, REACHES } from '../src/service/campaigns/edits.js';
import { FILE_LIMITS } from '../src/service/campaigns/file-format.js';
import type { Caller } from '../src/service/state/context.js';
import { closePreview, fileOf, openPreview, requirePreview } from '../src/service/import-previews.js';
import { organizer, where } from './campaign-options.js';

// Importing a campaign, and resuming the play that an import kept back.

/** The default campaign holds the preview, since any member who may import is one of its GMs. */
const onServer = (caller: Caller): Caller & { campaignId: string } => ({
  ...caller,
  campaignId: caller.guildId,
});

export const importCampaign = command({
  name: 'import',
  description: 'Start a campaign here from an exported one (Manage Server or the GM role)',
  options: {
    file: required(file('What /campaign export gave, or its first part')),
    name: text('What to call it; its own name by default', { longest: LIMITS.nameLength }),
    where,
    secondPart: file('The second part of a large export'),
    thirdPart: file('The third part of a large export'),
  },
  async run(context, { file: first, secondPart, thirdPart, ...options }) {
    const { service, caller } = context;
    const parts = [first, secondPart, thirdPart].filter((part) => part !== undefined);
    const fetchParts = (): Promise<Uint8Array[]> =>
      Promise.all(parts.map((part) => download(part, '/campaign import', FILE_LIMITS.partBytes)));
    const result = await service.founding.import(organizer(context), fetchParts, options);
    if (result.kind === 'done') return result;
    const upload = { name: first.name, bytes: Buffer.concat(result.parts) };
    const { id } = await openPreview(service, onServer(caller), 'campaign', upload);
    await service.updateConversation(onServer(caller), (game) => {
      requirePreview(game, id).choices = { name: result.name, where: options.where ?? 'channel' };
    });
    return importChoiceCard(id, result, result.channels[0]?.hadPlayers ? 0 : undefined);
  },
});

/** Without `from`, the file is only read again. */
async function importPreviewed(context: Context, previewId: string, from?: number | null) {
  const { service, caller } = context;
  const preview = await service.read(onServer(caller), (game) => requirePreview(game, previewId));
  const { name, where: reach } = preview.choices;
  return service.founding.import(
    organizer(context),
    async () => [(await fileOf(service, caller.guildId, preview)).bytes],
    { name, where: REACHES.find((each) => each === reach), from },
  );
}

/** Nothing tells whether a member is in a private thread, so no thread is offered but the present one. */
async function destinationsFor(context: Context, campaignId: string): Promise<Destination[]> {
  const { service, caller } = context;
  const directory = await service.campaigns.directory(caller.guildId);
  const others = context.channels().filter(({ id, isThread }) => id !== caller.channelId && !isThread);
  const places = [
    { id: caller.channelId, label: 'This channel' },
    ...others.map(({ id, name }) => ({ id, label: `#${name}` })),
  ];
  return service.read({ ...caller, campaignId }, (game) =>
    places.map((place) => {
      const played = campaignAt(directory, context.placeOf(place.id));
      const plays = played.id === campaignId ? undefined : nameOf(played);
      return { ...place, plays, hasPlayers: playersPlayIn(game, place.id) };
    }),
  );
}

export const campaignImportControls = {
  async 'campaign-import-pick'(context, { previewId }) {
    const [picked = NO_CHANNEL] = context.picked;
    const result = await importPreviewed(context, previewId);
    if (result.kind === 'done') return result;
    const chosen = result.channels[Number(picked)] && Number(picked);
    return { kind: 'replace', card: importChoiceCard(previewId, result, chosen) };
  },

  async 'campaign-import'(context, { previewId, from = null }) {
    const { service, caller } = context;
    const result = await importPreviewed(context, previewId, from);
    if (result.kind !== 'done') return importChoiceCard(previewId, result, undefined);
    await closePreview(service, onServer(caller), previewId);
    const kept = await service.resuming.list(caller, result.importedId);
    const card = keptPlayCard(result.importedId, kept, 0, md`✓ ${result.title} is imported.`);
    return { kind: 'also', reply: { kind: 'replace', card }, quietly: result };
  },

  async 'campaign-import-drop'({ service, caller }, { previewId }) {
    await closePreview(service, onServer(caller), previewId);
    return { kind: 'replace', card: CANCELLED_IMPORT };
  },

  'kept-play': async ({ service, caller }, { campaignId, page }) => ({
    kind: 'replace',
    card: keptPlayCard(campaignId, await service.resuming.list(caller, campaignId), page),
  }),

  async 'kept-where'(context, { campaignId, keptId, page }) {
    const kept = await context.service.resuming.find(context.caller, campaignId, keptId);
    const destinations = await destinationsFor(context, campaignId);
    const [pickedId] = context.picked;
    return { kind: 'replace', card: destinationCard(campaignId, kept, destinations, { page, pickedId }) };
  },

  async 'kept-resume'(context, { campaignId, keptId, channelId }) {
    const { service, caller } = context;
    if (channelId !== caller.channelId && !context.channels().some(({ id }) => id === channelId))
      throw new Refusal('That channel is gone, or closed to you. Pick another.', '/campaign show');
    await service.resuming.resume(organizer(context), campaignId, keptId, context.placeOf(channelId));
    const kept = await service.resuming.list(caller, campaignId);
    return { kind: 'replace', card: keptPlayCard(campaignId, kept, 0, md`✓ It goes on in <#${channelId}>.`) };
  },
} satisfies Controls;
