import {
  choice,
  command,
  flag,
  member,
  required,
  text,
  type Controls,
  type Family,
  type Suggest,
} from '../src/discord/command.js';
import { code, md } from '../src/discord/markdown.js';
import { suggestById } from '../src/discord/suggestions.js';
import { bindingCard, campaignCard, campaignListCard, deletionCard } from '../src/discord/views/campaigns.js';
import { COLOURS } from '../src/discord/views/style.js';
import { LIMITS } from '../src/rules/limits.js';
import { PACES, PRESET_NAMES } from '../src/rules/model/settings.js';
import { Refusal } from '../src/rules/refusal.js';
import { counted } from '../src/rules/text.js';
import { campaignAt } from '../src/service/transactions/directories.js';
import { nameOf, REACHES } from '../src/service/campaigns/edits.js';
import { campaignImportControls, importCampaign } from './campaign-import.js';
import { organizer, where } from './campaign-options.js';

const suggestCampaigns: Suggest = async ({ context: { service, caller }, text: typed }) =>
  suggestById(
    typed,
    (await service.campaigns.known(caller.guildId)).map((each) => ({ ...each, name: nameOf(each) })),
    ({ archived }) => (archived ? 'archived' : ''),
  );

const aCampaign = (description: string): ReturnType<typeof text> =>
  text(description, { suggest: suggestCampaigns });
const which = aCampaign('Which campaign; this channel’s by default');

export const campaign = {
  name: 'campaign',
  description: 'Run several games on one server, each with its own characters, rules and GMs',
  subcommands: [
    command({
      name: 'create',
      description: 'Start a campaign here, with you as its GM (Manage Server or the GM role)',
      options: {
        name: required(text('What it is called', { longest: LIMITS.nameLength })),
        preset: choice('Its rule set', PRESET_NAMES),
        pace: choice('Live, the default, or slow for play by post', PACES),
        where,
        copy: aCampaign('Start from the settings, homebrew and bestiary of a campaign that you run'),
      },
      run: (context, options) => context.service.founding.create(organizer(context), options),
    }),
    command({
      name: 'show',
      description: 'Show a campaign’s GMs, channels and rules',
      options: { campaign: which },
      async run({ service, caller }, options) {
        const { id } = await service.campaigns.find(caller, options.campaign);
        const directory = await service.campaigns.directory(caller.guildId);
        const isPlayedHere = campaignAt(directory, caller).id === id;
        return service.read({ ...caller, campaignId: id }, (game) =>
          campaignCard(game, directory, isPlayedHere),
        );
      },
    }),
    command({
      name: 'list',
      description: 'List this server’s campaigns, and where each is played',
      async run({ service, caller }) {
        const directory = await service.campaigns.directory(caller.guildId);
        return campaignListCard(directory, campaignAt(directory, caller));
      },
    }),
    command({
      name: 'gm',
      description: 'Add or remove a GM of this channel’s campaign (GM)',
      options: { user: required(member('Who')), remove: flag('Take them off the list') },
      run: ({ service, caller }, { user, remove }) => service.campaigns.setGm(caller, user, !remove),
    }),
    command({
      name: 'bind',
      description: 'Play a campaign in this channel, thread or category (GM)',
      options: { campaign: required(aCampaign('Which campaign')), where },
      run: (context, { campaign: name, where: reach = 'channel' }) =>
        context.service.campaigns.bind(organizer(context), name, reach),
    }),
    command({
      name: 'unbind',
      description: 'Stop playing a campaign here; it keeps all that it has (GM)',
      options: {
        where: choice('This channel or thread, the default, its category, or all its places', [
          ...REACHES,
          'everywhere',
        ]),
      },
      run: (context, { where: reach = 'channel' }) =>
        context.service.campaigns.unbind(organizer(context), reach),
    }),
    command({
      name: 'archive',
      description: 'Close a campaign to play, and keep it to be read (GM)',
      options: { campaign: which, reopen: flag('Open it to play again') },
      run: ({ service, caller }, { campaign: name, reopen }) =>
        service.campaigns.archive(caller, name, !reopen),
    }),
    command({
      name: 'delete',
      description: 'Delete a campaign and all that it has for good, after asking (GM)',
      options: { campaign: which },
      async run({ service, caller }, options) {
        const doomed = await service.campaigns.findToDelete(caller, options.campaign);
        return service.read({ ...caller, campaignId: doomed.id }, ({ records }) =>
          deletionCard(doomed, records.character.peekAll().length),
        );
      },
    }),
    command({
      name: 'export',
      description: 'Get a whole campaign as a file, to move it to another server or host (GM)',
      options: { campaign: which },
      async run(context, options) {
        const { service, caller } = context;
        const { name, parts, historyCutAt } = await service.founding.export(
          caller,
          options.campaign,
          context.channels(),
        );
        const stem =
          name
            .replace(/[^a-z0-9]+/gi, '-')
            .replace(/^-|-$/g, '')
            .toLowerCase() || 'campaign';
        const history =
          historyCutAt === undefined ? 'its history' : `the latest ${historyCutAt} entries of its history`;
        return {
          title: `Campaign exported: ${name}`,
          colour: COLOURS.plain,
          lines: [
            `This holds its characters, homebrew, settings, maps and fights, and ${history}. The GM’s secrets are in it too.`,
            md`${code('/campaign import')} loads it${parts.length > 1 ? `, given all ${counted(parts.length, 'part')} in order` : ''}.`,
          ],
          files: parts.map((data, at) => ({
            name: `${stem}.campaign.gz${parts.length > 1 ? `.part${at + 1}` : ''}`,
            data,
          })),
          private: true,
        };
      },
    }),
    importCampaign,
    command({
      name: 'recover',
      description: 'Bring back records that were set aside as unreadable, once they are mended (GM)',
      options: { discard: flag('Delete those that still cannot be read, after asking') },
      run: (context, options) => context.act('recoverRecords', options),
    }),
  ],
} satisfies Family;

export const campaignControls = {
  ...campaignImportControls,
  'campaign-delete': ({ service, caller }, { campaignId }) => service.campaigns.delete(caller, campaignId),
  async 'campaign-channels'(context, { page }) {
    const { service, caller, placeOf } = context;
    const here = await service.campaigns.findAsGm(caller, undefined, 'choose where it is played');
    const directory = await service.campaigns.directory(caller.guildId);
    const others = context
      .channels()
      .filter(({ id, isThread }) => !isThread && campaignAt(directory, placeOf(id)).id !== here.id);
    const card = bindingCard(here, others, page ?? 0);
    return page === undefined ? card : { kind: 'replace', card };
  },
  'campaign-bind'(context, { campaignId }) {
    const { userId, isManager, roleIds, replyTo, placeOf } = organizer(context);
    const channel = context.channels().find(({ id }) => id === context.picked[0]);
    if (!channel) throw new Refusal('That channel is gone, or you can no longer see it.', '/campaign list');
    const there = { ...placeOf(channel.id), userId, isManager, roleIds, replyTo, placeOf };
    return context.service.campaigns.bind(there, campaignId, 'channel');
  },
  'campaign-keep': () => ({
    kind: 'replace',
    card: { colour: COLOURS.quiet, lines: ['Cancelled. Nothing was deleted.'], private: true },
  }),
} satisfies Controls;
