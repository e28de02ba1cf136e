import { counted } from '../../rules/text.js';
import type { ChannelPlay } from '../../service/campaigns/holdings.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bold, code, md, subtext, type Markdown } from '../markdown.js';
import { COLOURS, paged } from './style.js';

// Importing a campaign that was played in several channels, and resuming the play that was kept back.

export const NO_CHANNEL = 'none';
const LISTED = 8;
const KEPT_PER_PAGE = 5;

/** A file of an earlier release has no names. */
const labelOf = ({ name, hadPlayers }: ChannelPlay, index?: number): string =>
  name === null
    ? `${hadPlayers ? 'Players’' : 'GM’s'} channel${index === undefined ? '' : ` ${index + 1}`}`
    : `#${name}`;

function contentsOf({ round, map, drops, waiting, leyline }: ChannelPlay): string {
  const things = [
    round !== undefined && (round ? `a fight in round ${round}` : 'a fight about to begin'),
    map !== undefined && `the map ${map}`,
    drops && counted(drops, 'drop'),
    waiting && counted(waiting, 'open spell or check', 'open spells or checks'),
    leyline && 'a leyline',
  ].filter(Boolean);
  return things.length ? things.join(', ') : 'only history';
}

const summaryOf = (play: ChannelPlay): string =>
  `${play.hadPlayers ? 'Players' : 'GM only'} · ${contentsOf(play)}`;

function lineFor(play: ChannelPlay, index?: number): Markdown {
  const when = play.lastAt === null ? '' : md` · <t:${Math.floor(play.lastAt / 1000)}:R>`;
  return md`- ${bold(labelOf(play, index))}: ${summaryOf(play)}${when}`;
}

/** `chosen` is an index in `channels`. */
export function importChoiceCard(
  previewId: string,
  { name, channels }: { name: string; channels: ChannelPlay[] },
  chosen: number | undefined,
): Card {
  const play = chosen === undefined ? undefined : channels[chosen];
  const options = channels.slice(0, DISCORD.menuOptions - 1).map((each, index) => ({
    value: String(index),
    label: labelOf(each, index),
    description: summaryOf(each),
    selected: each === play,
  }));
  return {
    title: `Import ${name}: which channel’s play comes here?`,
    colour: COLOURS.question,
    lines: [
      ...channels.slice(0, LISTED).map(lineFor),
      ...(channels.length > LISTED ? [`and ${channels.length - LISTED} more`] : []),
      '',
      play
        ? md`${bold(labelOf(play, chosen))} goes on here, where everyone in this channel will see it and its log.`
        : 'No channel’s play comes here. The characters, homebrew and settings do.',
      ...(play && !play.hadPlayers ? ['⚠️ No player has seen that play.'] : []),
      'The rest is kept in private, for you to resume in other channels.',
    ],
    footer: 'A preview. Nothing changes until you import.',
    menus: [
      {
        id: controlId('campaign-import-pick', { previewId }),
        placeholder: 'Whose play comes here',
        options: [
          ...options,
          { value: NO_CHANNEL, label: 'None', description: 'Keep it all in private', selected: !play },
        ],
      },
    ],
    buttons: [
      { id: controlId('campaign-import', { previewId, from: chosen }), label: 'Import', style: 'primary' },
      { id: controlId('campaign-import-drop', { previewId }), label: 'Cancel' },
    ],
    private: true,
  };
}

export const keptPlayButton = (campaignId: string, label = 'Resume kept play'): Button => ({
  id: controlId('kept-play', { campaignId, page: 0 }),
  label,
});

/** `news` is what has just happened. */
export function keptPlayCard(campaignId: string, kept: ChannelPlay[], wanted: number, news?: Markdown): Card {
  if (!kept.length)
    return { colour: COLOURS.good, lines: [news ?? 'No play is kept any more.'], private: true };
  const { shown, buttons, footer } = paged([...kept.entries()], wanted, KEPT_PER_PAGE, (page) =>
    controlId('kept-play', { campaignId, page }),
  );
  return {
    title: 'Play kept in private',
    colour: COLOURS.plain,
    lines: [
      ...(news ? [news, ''] : []),
      ...shown.map(([index, play]) => lineFor(play, index)),
      subtext(md`It waits until you resume it. ${code('/campaign show')} brings this list back.`),
    ],
    buttons: [
      ...shown.map(([index, play]) => ({
        id: controlId('kept-where', { campaignId, keptId: play.id, page: 0 }),
        label: `Resume ${labelOf(play, index)}`,
      })),
      ...buttons,
    ],
    footer,
    private: true,
  };
}

/** A channel in which kept play could go on. */
export interface Destination {
  id: string;
  label: string;
  /** The name of its campaign, if that is another. */
  plays: string | undefined;
  hasPlayers: boolean;
}

export function destinationCard(
  campaignId: string,
  kept: ChannelPlay,
  destinations: Destination[],
  { page: wanted, pickedId }: { page: number; pickedId?: string },
): Card {
  const ids = { campaignId, keptId: kept.id };
  const { shown, page, buttons, footer } = paged(destinations, wanted, DISCORD.menuOptions, (other) =>
    controlId('kept-where', { ...ids, page: other }),
  );
  const picked = destinations.find(({ id }) => id === pickedId);
  const noteOn = ({ plays, hasPlayers }: Destination): string | undefined =>
    hasPlayers ? 'Players play there' : plays && `Now plays ${plays}`;
  return {
    title: `Resume ${labelOf(kept)} in which channel?`,
    colour: COLOURS.question,
    lines: [
      lineFor(kept),
      picked
        ? md`Everyone who can read <#${picked.id}> will see it and its log.`
        : md`For a thread, use ${code('/campaign show')} in it, and pick This channel.`,
      ...(picked?.hasPlayers && !kept.hadPlayers ? ['⚠️ Players play there, and none has seen this.'] : []),
      ...(picked?.plays ? [md`That channel stops playing ${bold(picked.plays)}.`] : []),
    ],
    menus: [
      {
        id: controlId('kept-where', { ...ids, page }),
        placeholder: 'Pick a channel',
        options: shown.map((each) => ({
          value: each.id,
          label: each.label,
          description: noteOn(each),
          selected: each === picked,
        })),
      },
    ],
    buttons: [
      ...(picked
        ? [
            {
              id: controlId('kept-resume', { ...ids, channelId: picked.id }),
              label: 'Resume there',
              style: 'primary' as const,
            },
          ]
        : []),
      ...buttons,
      keptPlayButton(campaignId, 'Back'),
    ],
    footer,
    private: true,
  };
}
