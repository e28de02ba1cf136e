import { LIMITS } from '../../rules/limits.js';
import { isNpc } from '../../rules/model/character.js';
import { counted, titleCase } from '../../rules/text.js';
import { channelsOf, nameOf } from '../../service/campaigns/edits.js';
import type { CampaignChange } from '../../service/state/delivery-schemas.js';
import type { SetAside } from '../../service/state/records.js';
import type { Campaign, Directory } from '../../service/service.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, code, joined, md, subtext, userMention, type Markdown, type Text } from '../markdown.js';
import { keptPlayButton } from './kept-play.js';
import { createCharacterButton, tutorialButton, stepButton } from './steps.js';
import { COLOURS, paged } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Step } from '../../rules/refusal.js';
import { DISCORD } from '../limits.js';
import type { VisibleChannel } from '../visible-channels.js';

const MOST_LISTED = 5;

const channelMention = (id: string): Markdown => md`<#${id}>`;

const few = (parts: Text[]): Markdown =>
  joined(
    [...parts.slice(0, MOST_LISTED), parts.length > MOST_LISTED && `${parts.length - MOST_LISTED} more`],
    ', ',
  );

function playedIn(directory: Directory, { id, name }: Campaign, list = few): Markdown {
  const places: Text[] = channelsOf(directory, id).map(channelMention);
  if (name === null) places.push('every channel that plays no other');
  return list(places.length ? places : ['no channel']);
}

export function campaignListCard(directory: Directory, here: Campaign): Card {
  return {
    title: 'Campaigns on this server',
    colour: COLOURS.plain,
    lines: directory.campaigns.map((campaign) =>
      joined([
        bold(nameOf(campaign)),
        campaign.id === here.id && 'played here',
        campaign.archived && 'archived',
        playedIn(directory, campaign),
      ]),
    ),
    footer: `${directory.campaigns.length - 1} of ${LIMITS.campaignsPerServer}, besides the default.`,
    private: true,
  };
}

const recoverButton = (): Button => stepButton({ label: 'Recover', command: '/campaign recover' });

const lostLine = ({ kind, name }: SetAside): Markdown =>
  name === null ? md`A record of the kind ${code(kind)}` : md`The ${kind} ${bold(name)}`;

export function campaignCard(game: SeenGame, directory: Directory, isPlayedHere: boolean): Card {
  const { campaign } = game.snapshot;
  const { preset, pace, 'gm-role': gmRole } = game.settings;
  const characters = game.records.character.peekAll();
  const npcs = characters.filter(isNpc).length;
  const lost = game.isGm ? game.records.setAside.peekAll() : [];
  const all = (parts: Text[]): Markdown => joined(parts, ', ');
  const gms = [...campaign.gmIds.map(userMention), ...(gmRole ? [md`<@&${gmRole}>`] : [])];
  return {
    title: `Campaign: ${nameOf(campaign)}${campaign.archived ? ' (archived)' : ''}`,
    colour: COLOURS.plain,
    lines: [
      md`**GMs:** ${all([...gms, 'anyone with Manage Server'])}`,
      md`**Played in:** ${playedIn(directory, campaign, all)}`,
      md`**Rules:** ${titleCase(preset)}, at ${pace} pace`,
      joined([
        counted(characters.length - npcs, 'player character'),
        game.isGm && counted(npcs, 'NPC'),
        counted(game.records.spell.peekAll().filter(({ retired }) => !retired).length, 'homebrew spell'),
      ]),
    ],
    fields: lost.length ? [{ name: 'Set aside as unreadable', lines: lost.map(lostLine) }] : [],
    buttons: [
      ...(game.records.keptPlay.peekAll().length ? [keptPlayButton(campaign.id)] : []),
      ...(lost.length && isPlayedHere ? [recoverButton()] : []),
    ],
    private: true,
  };
}

const foundedCard = ({ how, name, placeId = '', userId = '' }: CampaignChange): Card => ({
  title: `Campaign ${how}: ${name}`,
  colour: COLOURS.good,
  lines: [
    md`It is played in ${channelMention(placeId)}, with ${userMention(userId)} as its GM.`,
    how === 'created'
      ? md`It has its own characters, settings, homebrew and history.`
      : md`Its characters, homebrew and settings have come with it, and play goes on in this channel.`,
    subtext(md`To name another GM, type ${code('/campaign gm')}.`),
  ],
  buttons: [
    ...(how === 'created' ? [createCharacterButton(), tutorialButton()] : []),
    { id: controlId('campaign-channels', {}), label: 'Add a channel (GM)' },
  ],
});

/** `channels` are those that do not play it yet. */
export function bindingCard(campaign: Campaign, channels: VisibleChannel[], page: number): Card {
  const { shown, buttons, footer } = paged(channels, page, DISCORD.menuOptions, (other) =>
    controlId('campaign-channels', { page: other }),
  );
  const options = shown.map(({ id, name }) => ({ value: id, label: `#${name}` }));
  const id = controlId('campaign-bind', { campaignId: campaign.id });
  return {
    title: `Where else is ${nameOf(campaign)} played?`,
    colour: COLOURS.question,
    lines: [
      options.length
        ? 'The channel’s threads play it too.'
        : 'Every channel that you can see plays it already.',
    ],
    menus: options.length ? [{ id, placeholder: 'Pick a channel', options }] : [],
    buttons,
    footer,
    private: true,
  };
}

function stepsAfter({ how, campaignId }: CampaignChange): Step[] {
  if (how === 'held') return [{ label: 'Unbind (GM)', command: '/campaign unbind' }];
  return how === 'archived' && campaignId
    ? [{ label: 'Reopen (GM)', command: `/campaign archive reopen:true campaign:${campaignId}` }]
    : [];
}

export function changeCard(change: CampaignChange, channelId: string): Card {
  const { how, placeId, userId = '', playedHere } = change;
  if (how === 'created' || how === 'imported') return foundedCard(change);
  const name = bold(change.name);
  const place = placeId ? channelMention(placeId) : 'every channel';
  const news = {
    'gm-added': md`${userMention(userId)} is now a GM of ${name}.`,
    'gm-removed': md`${userMention(userId)} is no longer a GM of ${name}.`,
    bound: md`${place} now plays ${name}.`,
    unbound: md`${name} is unbound from ${place}, and keeps all that it has.`,
    archived: md`${name} is archived. Its sheets and history can still be read.`,
    reopened: md`${name} is open to play again.`,
    held: md`${place} has moved to another category with play under way, so it is now bound to ${name}. Once that is over, unbinding lets it play its category’s campaign.`,
    deleted: md`${name} has been deleted.`,
  };
  return {
    colour: COLOURS.plain,
    lines: [news[how], ...(playedHere ? [md`${channelMention(channelId)} plays ${bold(playedHere)}.`] : [])],
    buttons: stepsAfter(change).map((step) => stepButton(step)),
    private: how === 'deleted',
  };
}

export const deletionCard = (campaign: Campaign, characters: number): Card => ({
  title: `Delete ${nameOf(campaign)}?`,
  colour: COLOURS.question,
  lines: [
    `This deletes its ${counted(characters, 'character')}, its homebrew, maps and settings, and its whole history.`,
    'It cannot be undone.',
  ],
  buttons: [
    {
      id: controlId('campaign-delete', { campaignId: campaign.id }),
      label: 'Delete for good',
      style: 'danger',
    },
    stepButton({ label: 'Export a copy', command: `/campaign export campaign:${campaign.id}` }),
    ...(campaign.archived
      ? []
      : [stepButton({ label: 'Archive instead', command: `/campaign archive campaign:${campaign.id}` })]),
    { id: controlId('campaign-keep'), label: 'Cancel' },
  ],
  private: true,
});

export const setAsideCard = (lost: SetAside[], isGm: boolean): Card => ({
  title: 'Some stored data could not be read',
  colour: COLOURS.refusal,
  lines: [
    ...lost.slice(0, 20).map((each) => md`- ${lostLine(each)}`),
    ...(lost.length > 20 ? [md`- and ${lost.length - 20} more`] : []),
    'It has been set aside, and everything else plays on. The bot’s host can find it in the log and in backups.',
    subtext('Once it is mended, a GM can recover it.'),
  ],
  buttons: isGm ? [recoverButton()] : [],
  private: true,
});
