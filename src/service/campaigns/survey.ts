import { z } from 'zod';
import type { Presence } from '../../rules/model/party.js';
import { parseJson } from '../../store/json.js';
import type { StoredEntry, StoredRecord } from '../../store/store.js';
import { upgradeRecords } from '../../store/upgrades.js';
import type { AllCollections } from '../state/records.js';
import { Snapshot } from '../state/snapshot.js';
import { FILE_LIMITS, type Header } from './file-format.js';
import { readCampaignFile, tooMuch } from './file-reader.js';
import { byImportance, HELD_KINDS, holdingsIn, type ChannelPlay } from './holdings.js';

const SURVEYED_KINDS = new Set<string>([...HELD_KINDS, 'presence', 'keptPlay']);
/** More than the limits on those kinds add up to. */
const MOST_RECORDS = 10_000;
/** Beyond these, the oldest channels that hold only history cannot be resumed. */
const MOST_CHANNELS = 2000;

/** The channels in a campaign's file. */
export interface Survey {
  header: Header;
  /** The one where players last played comes first, if there is one. */
  channels: ChannelPlay[];
  parties: Presence[];
}

interface Activity {
  lastAt: number;
  playerSeq?: number;
}

const byPlayer = z.object({ byGm: z.literal(false) });

/** Entries come newest first. */
function noteEntry(activity: Map<string, Activity>, { seq, channelId, userId, at, body }: StoredEntry): void {
  const known = activity.get(channelId) ?? { lastAt: at };
  activity.set(channelId, known);
  if (known.playerSeq === undefined && userId !== null && byPlayer.safeParse(parseJson(body)).success)
    known.playerSeq = seq;
}

function channelsIn(
  records: AllCollections,
  activity: Map<string, Activity>,
  names: Map<string, string>,
): ChannelPlay[] {
  const holdings = holdingsIn(records);
  const played = new Set(records.presence.peekAll().flatMap(({ channels }) => channels.map(({ id }) => id)));
  const channels = [...new Set([...holdings.keys(), ...activity.keys()])]
    .filter((id) => id !== '')
    .slice(0, MOST_CHANNELS)
    .map((id) => ({
      id,
      name: names.get(id) ?? records.keptPlay.peek(id)?.name ?? null,
      hadPlayers: played.has(id) || activity.get(id)?.playerSeq !== undefined,
      lastAt: activity.get(id)?.lastAt ?? null,
      ...holdings.get(id),
    }))
    .sort(byImportance);
  const playerSeq = ({ id }: ChannelPlay): number => activity.get(id)?.playerSeq ?? 0;
  const [latest] = channels
    .filter(({ hadPlayers }) => hadPlayers)
    .sort((a, b) => playerSeq(b) - playerSeq(a));
  return latest ? [latest, ...channels.filter((channel) => channel !== latest)] : channels;
}

/** Reads a file through, and stores nothing. @throws Refusal */
export async function surveyFile(parts: Uint8Array[]): Promise<Survey> {
  const { header, lines } = await readCampaignFile(parts);
  const records: StoredRecord[] = [];
  const activity = new Map<string, Activity>();
  let names = new Map<string, string>();
  let [length, entries] = [0, 0];
  for await (const line of lines) {
    if (line.is === 'record' && SURVEYED_KINDS.has(line.kind)) {
      length += line.data.length;
      if (records.push({ ...line, dueAt: null }) > MOST_RECORDS || length > FILE_LIMITS.recordsLength)
        throw tooMuch('records');
    } else if (line.is === 'entry') {
      if (++entries > FILE_LIMITS.entries) throw tooMuch('history');
      noteEntry(activity, line);
    } else if (line.is === 'end') {
      names = new Map(line.channels.map(({ id, name }) => [id, name]));
    }
  }
  const campaign = { id: header.guildId, name: header.name, archived: false, gmIds: [] };
  const snapshot = Snapshot.of(campaign, 0, upgradeRecords(records, header.dataVersion));
  await snapshot.parseAll();
  const read = snapshot.records();
  return { header, channels: channelsIn(read, activity, names), parties: read.presence.peekAll() };
}

/** Whether a GM must say whose play comes to this channel. Play that no player has seen never comes unasked. */
export function needsChoice({ channels: [only, another] }: Survey, channelId: string): boolean {
  return another !== undefined || (only !== undefined && !only.hadPlayers && only.id !== channelId);
}

/** A default campaign has a party in each channel, which its threads share. The chosen channel's comes with it. */
export function partyOf({ header, parties }: Survey, channelId: string | undefined): string {
  const lastPlayed = ({ seen }: Presence): number => Math.max(0, ...Object.values(seen));
  const latestFirst = parties.filter(lastPlayed).sort((a, b) => lastPlayed(b) - lastPlayed(a));
  const own =
    latestFirst.find(({ channels }) => channels.some(({ id }) => id === channelId)) ??
    latestFirst.find(({ id }) => id === channelId);
  return (own ?? latestFirst[0])?.id ?? channelId ?? header.partyId;
}
