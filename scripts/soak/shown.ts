// What the channels show, held against what is stored.
import { POSTED_KINDS } from '../../src/service/state/delivery-schemas.js';
import type { EntryRow, RecordRow, Stored } from './database.js';
import { SECRET_WORD } from './repertoire.js';
import { postOf, type Sighting, type Trace } from './witness.js';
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
  /** Sent to the channel with the action's time, since it had no answer to travel in. */
  announced: string[];
  /** No cast's, drop's or tracker's own message tells all of it. */
  needsReport: boolean;
}

const isPosted = (kind: string): boolean => POSTED_KINDS.some((one) => one === kind);
const bodyOf = ({ body }: EntryRow): Body => JSON.parse(body) as Body;

/** A turn's id is its encounter's and a count. One message for several automatic turns has an id of its own. */
const isAboutTurn = ({ type, about }: Event): boolean =>
  about !== undefined && (/-\d+$/.test(about) || type === 'turn' || type === 'auto-turn');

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
  const announced = groupBy(traces, (trace) =>
    trace.late || trace.at === null ? undefined : `${trace.channelId} ${trace.at}`,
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
        announced: (announced.get(`${entry.channelId} ${entry.at}`) ?? []).map(({ id }) => id),
        needsReport: !events.every(isTold),
      };
    });
}

const postsBegunBy = ({ events, patches }: Body): { kind: string; id: string }[] => [
  ...patches.filter(({ kind, before }) => !before && isPosted(kind)),
  ...events
    .filter((event) => event.type === 'turn' && isAboutTurn(event))
    .map(({ about = '' }) => ({ kind: 'turn', id: about })),
];

export function unshownActions(seen: Seen): string[] {
  const posted = new Set(seen.traces.map(({ hadControls }) => postOf(hadControls)));
  const timed = new Set(seen.traces.map(({ channelId, at }) => `${channelId} ${String(at)}`));
  const begun = seen.entries.flatMap((entry) =>
    postsBegunBy(bodyOf(entry)).map((post) => ({ ...post, entry })),
  );
  // One that ended before it could be posted has only its ending, which bears the time it began.
  for (const { id, entry } of begun) if (timed.has(`${entry.channelId} ${entry.at}`)) posted.add(id);
  const unposted = begun
    .filter(({ id }) => !posted.has(id))
    .map(({ kind, id, entry }) => `${kind} ${id} on ${entry.campaignId} never had a message`);
  const unreported = showings(seen)
    .filter(
      ({ needsReport, direct, late, announced }) => needsReport && ![...direct, ...late, ...announced].length,
    )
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
  const reported = showings(seen)
    .filter(({ direct, late }) => [...direct, ...late].filter((id) => findable.has(id)).length > 1)
    .map(({ entry, title }) => `“${title}” (${entry.cause}) was shown more than once`);
  // What the clock did, and what was done from a panel.
  const announced = groupBy(
    seen.traces.filter(({ id, at, late }) => at !== null && !late && findable.has(id)),
    ({ channelId, at, text }) => [channelId, at, text].join(),
  );
  // Several records that one action changed may each get a last message, in the same words.
  const touchedSeveral = new Set(
    seen.entries
      .filter((entry) => bodyOf(entry).patches.filter(({ kind }) => isPosted(kind)).length > 1)
      .map(({ at }) => at),
  );
  const copies = [...announced.values()]
    .filter(([first, second]) => second && !touchedSeveral.has(first?.at ?? 0))
    .map((same) => `Messages ${same.map(({ id }) => id).join(' and ')} announce the same`);
  return [...reported, ...copies];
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

export const secretsInPublic = ({ traces }: Seen): string[] =>
  traces
    .filter((trace) => !trace.private && trace.text.includes(SECRET_WORD))
    .map(({ id }) => `Message ${id} shows a secret`);
