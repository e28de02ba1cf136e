import { LIMITS } from '../../rules/limits.js';
import { isNpc } from '../../rules/model/character.js';
import { counted, titleCase } from '../../rules/text.js';
import { channelsOf, nameOf } from '../../service/campaigns/edits.js';
import type { CampaignChange } from '../../service/state/delivery-schemas.js';
import type { SetAside } from '../../service/state/records.js';
import type { Campaign, Directory } from '../../service/service.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, code, joined, md, subtext, userMention, type Markdown, type Text } from '../markdown.js';
import { keptPlayButton } from './kept-play.js';
import { createCharacterButton, tutorialButton, stepButton } from './steps.js';
import { COLOURS } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';

const MOST_LISTED = 5;
const REOPEN = { label: 'Reopen (GM)', command: '/campaign archive reopen:true' } as const;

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

const lostLine = ({ kind, name }: SetAside): Markdown =>
  name === null ? md`A record of the kind ${code(kind)}` : md`The ${kind} ${bold(name)}`;

export function campaignCard(game: SeenGame, directory: Directory): Card {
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
    buttons: game.records.keptPlay.peekAll().length ? [keptPlayButton(campaign.id)] : [],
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
    subtext(md`${code('/campaign bind')} adds other channels, and ${code('/campaign gm')} other GMs.`),
  ],
  buttons: how === 'created' ? [createCharacterButton(), tutorialButton()] : [],
});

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
    archived: md`${name} is archived. Its sheets and history can still be read${playedHere ? md`, and ${code('/campaign archive reopen:true')} opens it again` : ''}.`,
    reopened: md`${name} is open to play again.`,
    held: md`${place} has moved to another category with play under way, so it is now bound to ${name}. Afterwards, a GM’s ${code('/campaign unbind')} lets it play its category’s campaign.`,
    deleted: md`${name} has been deleted.`,
  };
  return {
    colour: COLOURS.plain,
    lines: [news[how], ...(playedHere ? [md`${channelMention(channelId)} plays ${bold(playedHere)}.`] : [])],
    buttons: how === 'archived' && !playedHere ? [stepButton(REOPEN)] : [],
    private: how === 'deleted',
  };
}

export const deletionCard = (campaign: Campaign, characters: number): Card => ({
  title: `Delete ${nameOf(campaign)}?`,
  colour: COLOURS.question,
  lines: [
    `This deletes its ${counted(characters, 'character')}, its homebrew, maps and settings, and its whole history.`,
    md`It cannot be undone. ${code('/campaign export')} makes a copy first, and ${code('/campaign archive')} keeps it instead.`,
  ],
  buttons: [
    {
      id: controlId('campaign-delete', { campaignId: campaign.id }),
      label: 'Delete for good',
      style: 'danger',
    },
    { id: controlId('campaign-keep'), label: 'Cancel' },
  ],
  private: true,
});

export const setAsideCard = (lost: SetAside[]): Card => ({
  title: 'Some stored data could not be read',
  colour: COLOURS.refusal,
  lines: [
    ...lost.slice(0, 20).map((each) => md`- ${lostLine(each)}`),
    ...(lost.length > 20 ? [md`- and ${lost.length - 20} more`] : []),
    'It has been set aside, and everything else plays on. The bot’s host can find it in the log and in backups.',
    subtext(md`Once it is mended, a GM brings it back with ${code('/campaign recover')}.`),
  ],
  private: true,
});
