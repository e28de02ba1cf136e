// What the channels show, held against what is stored.
import { POSTED_KINDS } from '../../src/service/state/delivery-schemas.js';
import type { EntryRow, RecordRow, Stored } from './database.js';
import { SECRET_WORD } from './moves.js';
import { POST_BUTTON, type Sighting, type Trace } from './witness.js';
import { titleText, type Title } from '../../src/rules/model/title.js';

export interface Seen extends Stored {
  sightings: Sighting[];
  traces: Trace[];
  /** The channels where the bot could not always read or edit its messages. */
  restricted: string[];
}

const SHOWN_BY_TRACKER = ['moved', 'party-moved', 'out-of-turn', 'turn-overspent'];

interface Event {
  type: string;
  about?: string;
  how?: string;
  spell?: string;
}

interface Body {
  title: Title;
  events: Event[];
  patches: { kind: string; id: string; before: unknown; after: unknown }[];
}

export interface Showing {
  entry: EntryRow;
  title: string;
  direct: string[];
  late: string[];
  /** No cast's, drop's or tracker's own message tells all of it. */
  needsReport: boolean;
}

const bodyOf = ({ body }: EntryRow): Body => JSON.parse(body) as Body;
/** A turn's id is its encounter's and a count. */
const isAboutTurn = ({ about = '' }: Event): boolean => /-\d+$/.test(about);
const postOf = (controls: string[]): string | undefined =>
  controls.map((control) => POST_BUTTON.exec(control)?.[1]).find(Boolean);

function groupBy<T>(items: T[], keyOf: (item: T) => string | undefined): Map<string | undefined, T[]> {
  const groups = new Map<string | undefined, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** Each person's action, with the messages that reported it. */
export function showings({ entries, sightings, traces }: Seen): Showing[] {
  const byId = new Map(sightings.map((sighting) => [sighting.id, sighting]));
  const late = groupBy(traces, (trace) =>
    trace.late ? `${trace.channelId} ${String(trace.at)}` : undefined,
  );
  const turns = groupBy(traces, (trace) => trace.hadText && trace.channelId);
  return entries
    .filter(({ userId }) => userId)
    .map((entry) => {
      const { title, events, patches } = bodyOf(entry);
      const isCounter = events.some(({ type }) => type === 'counter');
      const sighting = byId.get(entry.cause.replace(/\/.*/, ''));
      // A new post tells its own part, and so may one whose button was pressed. A counter is told on its cast's.
      const retold = patches
        .filter(
          ({ kind, before }) =>
            !before || (kind === 'cast' && isCounter) || !sighting?.summary.startsWith('/'),
        )
        .map(({ id }) => id);
      // A turn's message tells whatever the action did with a subject, and the tracker shows a move.
      // A cast that was picked there and landed at once has events about the cast alone.
      const isPickedInTurn = ({ type, spell = '' }: Event): boolean =>
        type === 'declared' &&
        !sighting?.summary.startsWith('/') &&
        (turns.get(entry.channelId) ?? []).some(({ hadText }) => hadText?.includes(spell));
      const isInTurn = events.some((event) => isAboutTurn(event) || isPickedInTurn(event));
      const isTold = ({ type, about, how }: Event): boolean =>
        (about !== undefined && (isInTurn || retold.includes(about))) ||
        (type === 'encounter' && how === 'started') ||
        SHOWN_BY_TRACKER.includes(type);
      return {
        entry,
        title: titleText(title),
        direct: byId.get(entry.cause)?.reports ?? [],
        late: (late.get(`${entry.channelId} ${entry.at}`) ?? []).map(({ id }) => id),
        needsReport: !events.every(isTold),
      };
    });
}

const postsBegunBy = ({ events, patches }: Body): { kind: string; id: string }[] => [
  ...patches.filter(({ kind, before }) => !before && POSTED_KINDS.some((one) => one === kind)),
  ...events
    .filter((event) => event.type === 'turn' && isAboutTurn(event))
    .map(({ about = '' }) => ({ kind: 'turn', id: about })),
];

export function unshownActions(seen: Seen): string[] {
  const posted = new Set(seen.traces.map(({ hadControls }) => postOf(hadControls)));
  const timed = new Set(seen.traces.map(({ channelId, at }) => `${channelId} ${String(at)}`));
  const unposted = seen.entries.flatMap((entry) =>
    postsBegunBy(bodyOf(entry))
      // One that ended before it could be posted has only its ending, which bears the time it began.
      .filter(({ id }) => !posted.has(id) && !timed.has(`${entry.channelId} ${entry.at}`))
      .map(({ kind, id }) => `${kind} ${id} on ${entry.campaignId} never had a message`),
  );
  const unreported = showings(seen)
    .filter(({ needsReport, direct, late }) => needsReport && !direct.length && !late.length)
    .map(({ entry, title }) => `“${title}” (${entry.cause}) was never shown`);
  return [...unreported, ...unposted];
}

/** Only where the bot could have found its first message: a public one, still there, in a channel that it may read. */
export function repeatedActions(seen: Seen): string[] {
  const findable = new Set(
    seen.traces.flatMap((trace) =>
      trace.private || trace.deleted || seen.restricted.includes(trace.channelId) ? [] : trace.id,
    ),
  );
  return showings(seen)
    .filter(({ direct, late }) => [...direct, ...late].filter((id) => findable.has(id)).length > 1)
    .map(({ entry, title }) => `“${title}” (${entry.cause}) was shown more than once`);
}

/** Public messages that offer something which is over, or that a newer message of the same record has replaced. */
export function withDeadButtons(records: RecordRow[], traces: Trace[]): Trace[] {
  const stored = new Set(records.flatMap(({ kind, id }) => (kind === 'post' ? [] : id)));
  const open = traces.filter((trace) => !trace.private && trace.controls.length);
  const byPost = groupBy(open, ({ controls }) => postOf(controls));
  return open.filter((trace) => {
    const post = postOf(trace.controls);
    if (post) return !stored.has(post) || byPost.get(post)?.at(-1) !== trace;
    return trace.controls.some(
      (control) => control.startsWith('decline:') && !stored.has(control.slice('decline:'.length)),
    );
  });
}

/**
 * Running encounters whose newest tracker, unless it was deleted, does not show the present turn.
 * In a `restricted` channel an older one may show it: the bot cannot search there for one that it posted as it was killed.
 */
export function frozenTrackers(records: RecordRow[], traces: Trace[], restricted: string[] = []): string[] {
  return records
    .filter(({ kind }) => kind === 'encounter')
    .flatMap(({ id, campaignId, data }) => {
      const { turnCount, exploring } = JSON.parse(data) as { turnCount: number; exploring?: true };
      const marks = [`join:${id}`, `walk-open:${id}`];
      const trackers = traces.filter(({ hadControls }) => marks.some((mark) => hadControls.includes(mark)));
      const newest = trackers.at(-1);
      // Between fights, the same message is the party's map.
      const wanted = exploring ? `walk-open:${id}` : `next:${id}:${turnCount}`;
      const counted = newest && restricted.includes(newest.channelId) ? trackers : trackers.slice(-1);
      return newest?.deleted || counted.some(({ controls }) => controls.includes(wanted))
        ? []
        : `The tracker of ${id} on ${campaignId} is not at turn ${turnCount}`;
    });
}

export const secretsInPublic = ({ traces }: Seen): string[] =>
  traces
    .filter((trace) => !trace.private && trace.text.includes(SECRET_WORD))
    .map(({ id }) => `Message ${id} shows a secret roll`);
