import { channelsWithChangedMaps } from '../../rules/maps/changed-maps.js';
import type { GameEvent } from '../../rules/model/events.js';
import { serverOf } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { dueAtOf, type Kind, type Post, type Row } from '../state/records.js';
import {
  LONGEST_WAIT_MS,
  POSTED_KINDS,
  RETRY_MS,
  type PostedKind,
  type ReplyTo,
} from '../state/delivery-schemas.js';
import { followTurns, isReportedOpenly, messageOfTurn } from './turns.js';
import type { Cast } from '../../rules/model/cast.js';
import { hasFallen } from '../../rules/sheet/conditions.js';
import type { Character } from '../../rules/model/character.js';
import type { RowChange } from '../../rules/model/collection.js';
import { playerIn, SIGHTS, type Sight } from '../viewer/records.js';
import { EVERYONE } from '../../rules/model/viewer.js';
import { isSame } from '../../rules/model/plain-data.js';
import { peekStageIn, tokenOn } from '../../rules/maps/stage.js';
import type { Stage } from '../../rules/model/encounter.js';
import { toldToTable } from '../viewer/index.js';

/** A posted record whose message is out of date. */
export interface Notice extends Pick<
  Post,
  'id' | 'kind' | 'channelId' | 'messageId' | 'editor' | 'revision'
> {
  guildId: string;
  behindSince: number;
  /** It is to get a new message. */
  fresh: boolean;
  /** An earlier try was cut short, and may have left a message whose id was never stored. */
  unsure: boolean;
  /** Once the record is gone: all that its message should tell. */
  story: GameEvent[] | null;
  /** An erasure ended the record. */
  erased?: boolean;
  /** Other subjects of the action's events that it tells of. */
  retells?: string[];
}

/** A message, and the interaction whose token can edit it. */
export type Whereabouts = Pick<Post, 'messageId' | 'editor'>;

interface Subject {
  kind: PostedKind;
  id: string;
  channelId: string;
}

const isBehind = (post: Post): boolean => post.waiting || dueAtOf('post', post) !== null;

/** How a record's message stands. The stored row counts too, since an erasure may just have deleted it. */
export function noticeOf(game: ActionContext, { kind, id, channelId }: Subject): Notice {
  const post = game.records.post.peek(id) ?? (game.snapshot.row('post', id) as Post | undefined);
  return {
    id,
    kind,
    channelId,
    guildId: serverOf(game.campaignId),
    messageId: post?.messageId ?? null,
    editor: post?.editor ?? null,
    revision: post?.revision ?? 0,
    behindSince: post?.behindSince ?? game.now,
    fresh: false,
    unsure: post !== undefined && isBehind(post),
    story: post?.ending?.story ?? null,
  };
}

/** Stores that a message is owed, so that a crash leaves none out of date and no record without its buttons. */
export function outdate(game: ActionContext, subject: Subject, change: Partial<Notice> = {}): Notice {
  const notice = { ...noticeOf(game, subject), revision: game.snapshot.revision + 1, story: null, ...change };
  const { id, kind, channelId, messageId, editor, revision, behindSince, story } = notice;
  const retryAt = game.now + RETRY_MS;
  game.records.post.put({
    messagesBelow: change.fresh ? 0 : (game.records.post.peek(id)?.messagesBelow ?? 0),
    ...{ id, kind, channelId, messageId, editor, revision, behindSince, waiting: false },
    postAt: story ? null : retryAt,
    ending: story && { story, retryAt },
  });
  return notice;
}

/** Finds the messages that an action has outdated. An erasure stores no last edits, which tell of what it erased. */
export function noticesFor(
  game: ActionContext,
  { replyTo = null, erased = false }: { replyTo?: ReplyTo | null; erased?: boolean } = {},
): Notice[] {
  const notices = new Map<string, Notice>();
  const note = (subject: Subject, change?: Partial<Notice>): void => {
    // What an erasure ends cannot be taken back.
    const story =
      erased && change?.story ? change.story.filter(({ type }) => type !== 'result') : change?.story;
    notices.set(subject.id, outdate(game, subject, story ? { ...change, story, erased } : change));
    if (erased && change?.story) game.records.post.delete(subject.id);
  };
  const noteChanges = (kind: PostedKind): void => {
    for (const { id, before, after } of game.records[kind].changes()) {
      const isNewOrHidden = kind === 'encounter' && !hasMessage(game, before) && !isOnShow(game, after);
      if (isNewOrHidden || !changesForTable(game, kind, before, after)) continue;
      if (after && (kind !== 'encounter' || isOnShow(game, after))) {
        // An undo may bring back a record whose last edit is still owed, and then its old message is kept in view.
        const first = game.records.post.peek(id) ? {} : { messageId: null, editor: replyTo, unsure: false };
        // A shop with something new for sale comes down to the bottom of the channel.
        const fresh = game.events.some(({ type, about }) => type === 'dropped' && about === id);
        note(
          { kind, id, channelId: after.channelId },
          hasMessage(game, before) ? { fresh } : { fresh: true, ...first },
        );
      } else if (before) {
        note({ kind, id, channelId: before.channelId }, { story: endingOf(id, before, game.events) });
      }
    }
  };
  for (const kind of POSTED_KINDS) if (kind !== 'turn') noteChanges(kind);
  // A tracker shows its combatants, their casts, their map, and the rules in force.
  const rulesChanged = game.records.settings.changes().length > 0;
  const remapped = channelsWithChangedMaps(game);
  for (const stage of game.records.encounter.peekAll()) {
    const { id, channelId } = stage;
    if (notices.has(id) || !(rulesChanged || remapped.has(channelId) || showsChange(game, stage))) continue;
    const [subject, isPosted] = [{ kind: 'encounter', id, channelId } as const, hasMessage(game, stage)];
    if (isOnShow(game, stage)) note(subject, isPosted ? {} : { fresh: true, editor: replyTo });
    else if (isPosted) note(subject, { story: endingOf(id, stage, []) });
  }

  const newMessages = (): string[] => [...notices.values()].filter(({ fresh }) => fresh).map(({ id }) => id);
  const { retells, lastWords } = followTurns(game, newMessages());
  // The erasure may itself have begun a turn.
  if (erased)
    for (const turn of game.records.turn.filter(({ userId }) => userId === game.userId)) turn.userId = null;
  const tracker = buriedTracker(game);
  if (tracker) note(tracker, { fresh: true });
  // Last, so that a new turn's buttons are at the bottom of the channel.
  noteChanges('turn');
  for (const { id, channelId, story } of lastWords) note({ kind: 'turn', id, channelId }, { story });
  for (const { id, before, after } of game.records.turnClock.changes()) {
    const fight = changesForTable(game, 'turnClock', before, after) && game.records.encounter.peek(id);
    const turn = fight ? messageOfTurn(game, fight) : undefined;
    if (turn && !notices.has(turn.id)) note({ kind: 'turn', id: turn.id, channelId: turn.channelId });
  }
  // Its End fight button goes by who is standing.
  if (
    game.records.character.changes(({ before, after }) => isStanding(before) !== isStanding(after)).length
  ) {
    for (const { id, channelId } of game.records.turn.peekAll())
      if (channelId === game.channelId && !notices.has(id)) note({ kind: 'turn', id, channelId });
  }
  const edited = game.toldIn === undefined ? undefined : notices.get(game.toldIn);
  if (edited) edited.retells = [edited.id];
  const told = [...newMessages(), ...retells, ...(edited?.retells ?? [])];
  countBelow(game, newMessages(), told);
  return [...notices.values()].map((notice) => (notice.kind === 'turn' ? { ...notice, retells } : notice));
}

/** Even an edit that changes nothing would tell the table that something had happened. */
function changesForTable(
  game: ActionContext,
  kind: Kind,
  ...states: [Row | undefined, Row | undefined]
): boolean {
  const [sight, table] = [SIGHTS[kind] as Sight<Row>, playerIn(game, EVERYONE)];
  const [before, after] = states.map((row) => row && sight(row, table));
  // A character may be known only in the channel of their fight.
  if (kind === 'character' && !before && !after)
    return states.some((row) => row && 'hidden' in row && !row.hidden);
  return !isSame(before, after);
}

/** Between fights a map has a message only while the table sees someone on it. */
const isOnShow = (game: ActionContext, stage: Row | undefined): boolean =>
  stage !== undefined && SIGHTS.encounter(stage as Stage, playerIn(game, EVERYONE)) !== undefined;

const hasMessage = (game: ActionContext, record: Row | undefined): boolean =>
  record !== undefined && (!('exploring' in record) || game.records.post.peek(record.id)?.ending === null);

/** Whether the table can see a change to someone on this stage, to a cast there, or to what has been found. */
function showsChange(game: ActionContext, stage: Readonly<Stage>): boolean {
  const { character, cast, mapKey, leyline, scene } = game.records;
  const mapId = scene.peek(stage.channelId)?.mapId;
  const isSeen =
    (kind: Kind) =>
    ({ before, after }: RowChange<Row>): boolean =>
      changesForTable(game, kind, before, after);
  const isCastHere = ({ before, after }: RowChange<Cast>): boolean =>
    (before ?? after)?.channelId === stage.channelId;
  return (
    character.changes(({ id }) => tokenOn(stage, id) !== undefined).some(isSeen('character')) ||
    cast.changes(isCastHere).some(isSeen('cast')) ||
    mapKey.changes(({ id }) => id === mapId).some(isSeen('mapKey')) ||
    (typeof mapId === 'string' && leyline.changes(({ id }) => id === stage.channelId).length > 0)
  );
}

const isStanding = (character: Character | undefined): boolean =>
  Boolean(character?.encounterId && !hasFallen(character));

/** How many messages may follow a tracker before the next turn brings it down. */
const BURIED_UNDER = 6;
const MAP_BURIED_UNDER = 3;
const STEPS: GameEvent['type'][] = ['party-moved', 'moved', 'door', 'searched', 'encounter', 'exploring'];

function buriedTracker(game: ActionContext): Subject | undefined {
  const { channelId, records } = game;
  const stage = peekStageIn(game, channelId);
  const below = records.post.peek(stage?.id ?? '')?.messagesBelow;
  if (!stage || !below || !isOnShow(game, stage)) return undefined;
  const told = stage.exploring ? toldToTable(game, game.events) : [];
  // Between fights all the buttons are on the map's own message, so whatever is played on it keeps it closer.
  const isBuried = stage.exploring
    ? told.length > 0 &&
      below >= (told.some(({ type }) => STEPS.includes(type)) ? MAP_BURIED_UNDER : BURIED_UNDER)
    : below >= BURIED_UNDER && game.events.some(({ type }) => type === 'turn');
  return isBuried ? { kind: 'encounter', id: stage.id, channelId } : undefined;
}

/** An action's report comes first, then its new posts in order. */
function countBelow(game: ActionContext, newIds: string[], retold: string[]): void {
  const followed = game.records.post.filter(
    ({ kind, channelId, ending }) =>
      (kind === 'encounter' || kind === 'turn') && channelId === game.channelId && !ending,
  );
  if (!followed.length) return;
  const reports = Number(isReportedOpenly(game, retold));
  for (const post of followed) {
    const position = newIds.indexOf(post.id);
    post.messagesBelow += newIds.length + (position < 0 ? reports : -1 - position);
  }
}

const isCastInFight = (record: object): record is Cast =>
  'encounterId' in record && record.encounterId !== null;

/** The story of a record that these events have ended. */
export const endingOf = (id: string, record: object, events: readonly GameEvent[]): GameEvent[] => [
  ...('story' in record ? (record.story as GameEvent[]) : []),
  ...events.filter(({ about }) => about === id),
  ...('exploring' in record ? [{ type: 'exploring', how: 'stopped' } as const] : []),
  ...(isCastInFight(record) ? [{ type: 'result', group: record.group } as const] : []),
];

export const postsBehind = (game: ActionContext): Post[] => game.records.post.peekAll().filter(isBehind);

/** Schedules another try for each message that should have been drawn by now, in case this try fails too. Returns whether there is any. */
export function retryPosts(game: ActionContext): boolean {
  const due = game.records.post.filter((post) => (dueAtOf('post', post) ?? Infinity) <= game.now);
  for (const post of due) {
    if (post.waiting) game.records.post.delete(post.id);
    else if (post.ending) post.ending.retryAt = game.now + RETRY_MS;
    else post.postAt = game.now + RETRY_MS;
  }
  return due.some(({ waiting }) => !waiting);
}

export function noteWhereabouts(game: ActionContext, id: string, whereabouts: Whereabouts): void {
  const post = game.records.post.get(id);
  if (post) Object.assign(post, whereabouts);
}

/** Nothing more is owed for this notice. After its last edit, a message is forgotten. */
export function noteDrawn(game: ActionContext, { id, revision }: Notice): void {
  const post = game.records.post.get(id);
  if (post?.revision !== revision) return;
  if (post.ending) game.records.post.delete(id);
  else Object.assign(post, { postAt: null, behindSince: null, waiting: false });
}

/** It is tried again at the next interaction in its channel, and not by the clock. */
export function noteUnreachable(game: ActionContext, { id, revision, behindSince }: Notice): void {
  const post = game.records.post.get(id);
  if (post?.revision !== revision) return;
  Object.assign(post, { postAt: null, waiting: true });
  if (post.ending) post.ending.retryAt = behindSince + LONGEST_WAIT_MS;
}
