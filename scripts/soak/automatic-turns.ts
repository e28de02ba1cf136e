// Turns that the bot plays: by a press of Auto, or by the clock.
import { SnowflakeUtil } from 'discord.js';
import type { EntryRow, RecordRow } from './database.js';
import type { Seen } from './shown.js';
import { postOf, type Trace } from './witness.js';

interface Clock {
  task: string | null;
  stopped: string | null;
  turnCount: number;
}

interface Event {
  type: string;
  how?: string;
  about?: string;
  unseen?: boolean;
  who?: { id: string; name: string; hidden?: boolean };
}

const NEEDS_NOBODY = ['play', 'finish', 'play-unseen'];
/** After these, the same combatant may rightly be played again. */
const FRESH_STARTS = ['turn', 'encounter', 'undone', 'auto-stopped'];

/** The bot's clock may be this far from the stand-in's. */
const SKEW_MS = 1000;

const eventsOf = ({ body }: EntryRow): Event[] => (JSON.parse(body) as { events: Event[] }).events;

export const isAutomaticTurn = ({ kind, data }: RecordRow): boolean =>
  kind === 'turnClock' && NEEDS_NOBODY.includes((JSON.parse(data) as Clock).task ?? '');

/** Turns that need nobody, and have neither been played nor been left to a person for a good reason. */
export function strandedTurns(records: RecordRow[]): string[] {
  const find = (campaignId: string, kind: string, id: string | null): unknown =>
    JSON.parse(
      records.find((row) => row.campaignId === campaignId && row.kind === kind && row.id === id)?.data ??
        '{}',
    );
  const unplayed = records
    .filter(({ kind }) => kind === 'encounter')
    .filter(({ campaignId, id, data }) => {
      const { turnId, turnCount } = JSON.parse(data) as { turnId: string | null; turnCount: number };
      const actor = find(campaignId, 'character', turnId) as { autoTurn?: string; encounterId?: string };
      const clock = find(campaignId, 'turnClock', id) as Partial<Clock>;
      const isLeftToPerson = clock.turnCount === turnCount && clock.stopped && clock.stopped !== 'stuck';
      return actor.autoTurn === 'always' && actor.encounterId === id && !isLeftToPerson;
    });
  const stranded = [...unplayed, ...records.filter(isAutomaticTurn)];
  return [
    ...new Set(stranded.map(({ id, campaignId }) => `The turn of ${id} on ${campaignId} is not played`)),
  ];
}

/** Each campaign of the run has one channel, and so one fight at a time. */
export function doubledTurns(entries: EntryRow[]): string[] {
  const done = new Map<string, Set<string>>();
  return entries.flatMap((entry) => {
    const { campaignId, seq } = entry;
    const parts = done.get(campaignId) ?? new Set();
    done.set(campaignId, parts);
    return eventsOf(entry).flatMap(({ type, how, who }) => {
      if (FRESH_STARTS.includes(type)) parts.clear();
      if (type !== 'auto-turn' || !who || how === 'finished') return [];
      const isRepeat = parts.has(who.id);
      parts.add(who.id);
      return isRepeat ? `Entry ${seq} on ${campaignId} plays ${who.name}’s turn again` : [];
    });
  });
}

/** An open one is told by its turn's message, by its press's answer, or by a later message that bears a time. */
export function untoldTurns({ entries, sightings, traces }: Seen): string[] {
  const telling = traces.filter(({ text, hadText = text }) => hadText.includes('Auto plays'));
  const reports = new Map(sightings.map(({ id, reports }) => [id, reports]));
  return entries.flatMap((entry) => {
    const { campaignId, seq, cause, channelId, at, undone } = entry;
    const played = eventsOf(entry).find(({ type, how }) => type === 'auto-turn' && how === 'played');
    if (!played || played.unseen || played.who?.hidden || undone) return [];
    const tells = (trace: Trace): boolean =>
      (played.about !== undefined && postOf(trace.hadControls) === played.about) ||
      Boolean(reports.get(cause)?.includes(trace.id)) ||
      (trace.channelId === channelId &&
        (trace.at ?? Infinity) <= at &&
        SnowflakeUtil.timestampFrom(trace.id) >= at - SKEW_MS);
    return telling.some(tells) ? [] : `The automatic turn in entry ${seq} on ${campaignId} was never shown`;
  });
}
