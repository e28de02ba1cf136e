import { CONTENT } from '../content/index.js';
import { afterAction } from '../rules/after-action.js';
import { meetDeadline } from '../rules/deadlines.js';
import type { RollDie } from '../rules/dice/index.js';
import { WHOLE_CAMPAIGN } from '../rules/party.js';
import { Unanswered, type Answers } from '../rules/model/question.js';
import {
  DuplicateCause,
  serverOf,
  StoreUnavailable,
  type GuildReader,
  type GuildTransaction,
  type Store,
} from '../store/store.js';
import { ACTIONS, type ActionName, type ArgsOf } from './actions/index.js';
import type { Clock } from './clock.js';
import { CampaignQueue } from './campaign-queue.js';
import { noticesFor, retryPosts, type Notice } from './delivery/notices.js';
import { owe, oweRetirement, retryOwed } from './delivery/outbox.js';
import { Riders, type Rider } from './delivery/riders.js';
import { isDeliveryKind, type Owed } from './delivery/schemas.js';
import { readEntry, stampAfter, writeEntry } from './history/entry.js';
import { newId } from './ids.js';
import { ActionContext, type Action, type Caller, type Ledger } from './context.js';
import { keepQuestion, requireQuestion } from './questions.js';
import type { OpenQuestion } from './records.js';
import { changesIn, SnapshotCache, type Snapshot } from './snapshot.js';
import { actionSeenBy, seenBy, type Viewer } from './viewer/index.js';
import { interruptionSeenBy } from './viewer/interruptions.js';

export { DuplicateCause, serverOf, StoreUnavailable };
export type { GuildReader };

/** A committed action. `game` holds its events, and the state that it left. */
export interface Done {
  kind: 'done';
  guildId: string;
  campaignId: string;
  revision: number;
  title: string;
  game: ActionContext;
  notices: Notice[];
  /** It ran on the answer to a question. */
  answered: boolean;
  /** What was stored of the table having yet to see it. */
  owed?: Owed;
  /** Nothing happened, but what is owed is due another try. */
  overdue?: boolean;
}
export type Outcome = Done | { kind: 'asked'; open: OpenQuestion } | { kind: 'declined'; open: OpenQuestion };

type Standing = Pick<ActionContext, 'userId' | 'isGm' | 'isManager' | 'channelId' | 'partyId'>;
type Request = Standing & { action: string; args: unknown; answers: Answers };
/** What one transaction's work leaves to be written. */
type Staged<T> = { game: ActionContext; result: T } & (
  { ledger: Ledger; cause: string; title: string } | { ledger?: undefined }
);

const CLOCK: Standing = { userId: null, isGm: false, isManager: false, channelId: '', partyId: '' };

/** Past this many, they get a commit of their own. */
const MOST_RIDERS = 200;

/** Rolls back a transaction that turned out to have nothing to write, which spares a durable commit. */
class NothingToWrite extends Error {}

/** The one way in to the games: one transaction and one ledger entry for each action. */
export class Service {
  readonly uploads: Store['uploads'];
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #rollDie: RollDie;
  readonly #snapshots = new SnapshotCache();
  readonly #queue = new CampaignQueue();
  readonly #riders = new Riders();
  /** Told of each deadline that a commit stores. */
  onDeadline: (dueAt: number) => void = () => undefined;

  constructor({ store, clock, rollDie }: { store: Store; clock: Clock; rollDie: RollDie }) {
    this.uploads = store.uploads;
    this.#store = store;
    this.#clock = clock;
    this.#rollDie = rollDie;
  }

  /** @throws Refusal, or DuplicateCause when `cause` has already acted. */
  act<Name extends ActionName>(
    caller: Caller,
    cause: string,
    action: Name,
    args: ArgsOf<Name>,
  ): Promise<Outcome> {
    return this.#transact(caller, (snapshot, transaction) => {
      const request = { ...standingOf(caller, snapshot), action, args, answers: {} };
      return this.#perform(snapshot, transaction, cause, request, caller);
    });
  }

  /** Runs a question's action again with the answer, as whoever raised it. Null declines. */
  answer(caller: Caller, cause: string, questionId: string, picked: string[] | null): Promise<Outcome> {
    return this.#transact<Outcome>(caller, async (snapshot, transaction) => {
      const game = this.#contextFor(snapshot, standingOf(caller, snapshot));
      const open = requireQuestion(game, questionId, { declining: picked === null });
      game.records.question.delete(open.id);
      if (picked === null) {
        oweRetirement(game, cause, caller);
        return { game, result: { kind: 'declined', open } };
      }
      const standing = open.userId === caller.userId ? { isGm: game.isGm, isManager: game.isManager } : {};
      const answers = { ...open.answers, [open.question.key]: [...open.picked, ...picked] };
      const staged = await this.#perform(
        snapshot,
        transaction,
        cause,
        {
          ...open,
          ...standing,
          partyId: game.partyId,
          answers,
        },
        caller,
        game,
      );
      staged.game.records.question.delete(open.id);
      if (staged.result.kind === 'asked') oweRetirement(staged.game, cause, caller);
      return staged;
    });
  }

  /** Clears away what was tied to a channel that has been deleted. */
  async abandonChannel(guildId: string, channelId: string): Promise<void> {
    const request = { ...CLOCK, channelId, action: 'abandonChannel', args: {}, answers: {} };
    await this.#transact({ campaignId: guildId }, (snapshot, transaction) =>
      this.#perform(snapshot, transaction, `deleted:${channelId}:${transaction.revision}`, request),
    );
  }

  /** Sees to the campaign's oldest deadline. Undefined when none has come. */
  meetDeadline(campaignId: string): Promise<Done | undefined> {
    return this.#transact<Done | undefined>({ campaignId }, (snapshot, transaction) => {
      const game = this.#contextFor(snapshot, CLOCK);
      const { revision } = transaction;
      const met = meetDeadline(game);
      if (met) afterAction(game);
      const done: Done = {
        kind: 'done',
        guildId: serverOf(campaignId),
        campaignId,
        revision,
        title: 'Time passes',
        game,
        notices: [],
        answered: false,
      };
      if (!met) {
        const overdue = [retryPosts(game), retryOwed(game)].includes(true);
        return { game, result: overdue ? { ...done, overdue } : undefined };
      }
      const cause = `deadline:${met}:${revision}`;
      const notices = noticesFor(game);
      const owed = owe(game, { cause, notices, userId: null, replyTo: null, answered: false });
      return { game, result: { ...done, notices, owed }, ledger: { transaction }, cause, title: done.title };
    });
  }

  /** Changes the state of a conversation (a draft, a menu, where a message is), which the ledger does not follow. */
  updateConversation<T>(
    caller: Caller | { campaignId: string },
    work: (game: ActionContext) => T,
  ): Promise<T> {
    return this.#transact(caller, (snapshot) => {
      const game = this.#contextFor(snapshot, 'userId' in caller ? standingOf(caller, snapshot) : CLOCK);
      return { game, result: work(game) };
    });
  }

  /** Looks at the committed state, as far as the caller may see it. */
  read<T>(caller: Caller, work: (game: ActionContext, reader: GuildReader) => T | Promise<T>): Promise<T> {
    return this.#store.read(caller.guildId, async (reader) => {
      const snapshot = await this.#snapshots.at(caller.guildId, reader.revision, reader);
      const game = this.#contextFor(snapshot, standingOf(caller, snapshot));
      return work(seenBy(game, game), reader);
    });
  }

  /** The state as this process last saw it, usually without a query. For suggestions, which are checked again when used. */
  async readCached(caller: Caller): Promise<ActionContext> {
    const game = await this.readWhole(caller);
    return seenBy(game, game);
  }

  /** The same with nothing hidden, for the messages that are owed, which are drawn for their own viewers. */
  async readWhole(where: Caller | { campaignId: string }): Promise<ActionContext> {
    const guildId = 'campaignId' in where ? where.campaignId : where.guildId;
    const snapshot =
      this.#snapshots.lastSeen(guildId) ??
      (await this.#store.read(guildId, (reader) => this.#snapshots.at(guildId, reader.revision, reader)));
    return this.#contextFor(snapshot, 'userId' in where ? standingOf(where, snapshot) : CLOCK);
  }

  /** An owed action as the ledger tells it, over the present state. Undefined if the ledger has nothing on it. */
  recall(campaignId: string, owed: Owed): Promise<Done | undefined> {
    return this.#store.read(campaignId, async (reader) => {
      const [entry] = (await reader.entries({ cause: owed.cause }, 1)).map(readEntry);
      if (!entry) return undefined;
      const snapshot = await this.#snapshots.at(campaignId, reader.revision, reader);
      const { userId, answered, channelId } = owed;
      const game = this.#contextFor(snapshot, {
        ...CLOCK,
        channelId,
        userId,
        isGm: entry.byGm && entry.userId === userId,
      });
      game.group = entry.group;
      game.events.push(...entry.events);
      const { title } = actionSeenBy(game, game, entry);
      const guildId = serverOf(campaignId);
      return {
        kind: 'done',
        guildId,
        campaignId,
        revision: entry.seq,
        title,
        game,
        notices: [],
        answered,
        owed,
      };
    });
  }

  /** Makes a change at once as this process sees the campaign, and stores it with the campaign's next commit. */
  storeLater(campaignId: string, rider: Rider): void {
    this.#riders.add(campaignId, rider);
    // Should this fail, they simply go on waiting.
    if (this.#riders.of(campaignId).length === MOST_RIDERS) this.flush(campaignId).catch(() => undefined);
  }

  /** Stores now whatever is waiting for the campaign's next commit. */
  async flush(campaignId: string): Promise<void> {
    if (this.#riders.of(campaignId).length) await this.updateConversation({ campaignId }, () => undefined);
  }

  async flushAll(): Promise<void> {
    for (const campaignId of this.#riders.campaignIds) await this.flush(campaignId);
  }

  deleteGuild(guildId: string): Promise<void> {
    return this.#queue.run(guildId, async () => {
      await this.#store.deleteGuild(guildId);
      this.#snapshots.forget(guildId);
    });
  }

  #contextFor(
    snapshot: Snapshot,
    { userId, isGm, isManager, channelId, partyId }: Standing,
    answers: Answers = {},
  ): ActionContext {
    const outside = { now: this.#clock.now(), content: CONTENT, rollDie: this.#rollDie, newId };
    const game = new ActionContext(snapshot, snapshot.records(), {
      userId,
      isGm,
      isManager,
      channelId,
      partyId,
      answers,
      group: snapshot.revision + 1,
      ...outside,
    });
    for (const rider of this.#riders.of(snapshot.campaignId)) rider(game);
    return game;
  }

  async #perform(
    snapshot: Snapshot,
    transaction: GuildTransaction,
    cause: string,
    request: Request,
    caller?: Caller,
    viewer: Viewer = request,
  ): Promise<Staged<Outcome>> {
    const game = this.#contextFor(snapshot, request, request.answers);
    const { campaignId, revision } = transaction;
    const guildId = serverOf(campaignId);
    const ledger: Ledger = { transaction };
    try {
      const title = await (ACTIONS[request.action as ActionName] as Action<unknown>)(
        game,
        request.args,
        ledger,
      );
      if (!ledger.erased) afterAction(game);
      const replyTo = caller?.replyTo;
      const notices = noticesFor(game, { replyTo, erased: ledger.erased });
      const answered = Object.keys(request.answers).length > 0;
      const userId = ledger.erased ? null : (caller?.userId ?? null);
      const owed = replyTo && owe(game, { cause, notices, userId, replyTo, answered });
      return {
        game,
        ledger,
        cause,
        title,
        result: {
          kind: 'done',
          guildId,
          campaignId,
          revision,
          title: actionSeenBy(viewer, game, { title, events: game.events }).title,
          game,
          notices,
          answered,
          owed,
        },
      };
    } catch (thrown) {
      const error = interruptionSeenBy(viewer, game, thrown, request);
      if (!(error instanceof Unanswered)) throw error;
      // Whatever the action had done before it asked is dropped with `game`.
      const untouched = this.#contextFor(snapshot, request);
      const open = {
        ...request,
        userId: request.userId ?? '',
        id: newId(),
        askedAt: game.now,
        question: error.question,
        picked: [],
      };
      return { game: untouched, result: { kind: 'asked', open: keepQuestion(untouched, open) } };
    }
  }

  #transact<T>(
    where: Caller | { campaignId: string },
    work: (snapshot: Snapshot, transaction: GuildTransaction) => Staged<T> | Promise<Staged<T>>,
  ): Promise<T> {
    const campaignId = 'campaignId' in where ? where.campaignId : where.guildId;
    return this.#queue.run(campaignId, async () => {
      const riders = this.#riders.of(campaignId);
      let unwritten: Staged<T> | undefined;
      try {
        const { result, snapshot, dueAt } = await this.#store.transact(campaignId, async (transaction) => {
          const before = await this.#snapshots.at(campaignId, transaction.revision - 1, transaction);
          const staged = await work(before, transaction);
          unwritten = staged;
          return { result: staged.result, ...(await write(staged, transaction)) };
        });
        this.#snapshots.keep(campaignId, snapshot);
        this.#riders.drop(campaignId, riders);
        if (dueAt < Infinity) this.onDeadline(dueAt);
        return result;
      } catch (error) {
        if (error instanceof NothingToWrite && unwritten) {
          if (!unwritten.ledger) this.#riders.drop(campaignId, riders);
          return unwritten.result;
        }
        if (error instanceof StoreUnavailable && error.mayHaveCommitted) this.onDeadline(this.#clock.now());
        throw error;
      }
    });
  }
}

function standingOf(
  { userId, guildId, channelId, threadOf, isManager, roleIds }: Caller,
  snapshot: Snapshot,
): Standing {
  const settings = snapshot.row('settings', 'settings');
  const gmRole = settings && 'gm-role' in settings ? settings['gm-role'] : null;
  const partyId = snapshot.campaignId === guildId ? (threadOf ?? channelId) : WHOLE_CAMPAIGN;
  return {
    userId,
    channelId,
    partyId,
    isManager,
    isGm: isManager || (gmRole !== null && roleIds.includes(gmRole)),
  };
}

async function write<T>(
  staged: Staged<T>,
  transaction: GuildTransaction,
): Promise<{ snapshot: Snapshot; dueAt: number }> {
  const { game, ledger } = staged;
  const { revision } = transaction;
  const changes = [...changesIn(game.records), ...(ledger?.rewind?.restamped ?? [])];
  // An action that did nothing gets no entry, whatever rides along with it.
  const matters = ledger ? changes.some(({ kind }) => !isDeliveryKind(kind)) : changes.length > 0;
  if (!matters && !game.events.length) throw new NothingToWrite();
  const { writes, snapshot } = game.snapshot.after(changes, revision, (change) =>
    ledger ? stampAfter(change, revision, ledger) : 0,
  );
  if (staged.ledger) await transaction.append(writeEntry(game, changes, staged.ledger, staged));
  await transaction.write(writes);
  return {
    snapshot,
    dueAt: [...writes.created, ...writes.updated].reduce(
      (soonest, { dueAt }) => Math.min(soonest, dueAt ?? Infinity),
      Infinity,
    ),
  };
}
