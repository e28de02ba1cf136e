import { afterAction } from '../rules/after-action.js';
import { meetDeadline } from '../rules/deadlines.js';
import { Refusal } from '../rules/refusal.js';
import type { RollDie } from '../rules/dice/index.js';
import { Unanswered, type Answers } from '../rules/model/question.js';
import {
  DuplicateCause,
  NoSuchCampaign,
  serverOf,
  StoreUnavailable,
  type Campaign,
  type Directory,
  type CampaignReader,
  type CampaignTransaction,
  type Store,
} from '../store/store.js';
import { ACTIONS, type ActionName, type ArgsOf } from './actions/index.js';
import type { Clock } from './clock.js';
import { Campaigns } from './campaigns/campaigns.js';
import { Founding } from './campaigns/founding.js';
import { noticesFor, retryPosts, type Notice } from './delivery/notices.js';
import { owe, oweRetirement, retryOwed } from './delivery/outbox.js';
import type { Rider } from './delivery/riders.js';
import type { Owed } from './delivery/schemas.js';
import { readEntry } from './history/entry.js';
import { eraseEverywhere } from './history/erasure.js';
import { ErasureConfirmed } from './history/personal-data.js';
import { newId } from './ids.js';
import type { Action, ActionContext, Caller, Ledger } from './context.js';
import { Pictures } from './pictures.js';
import { keepQuestion, requireQuestion } from './questions.js';
import type { OpenQuestion, SetAside } from './records.js';
import type { Snapshot } from './snapshot.js';
import { CLOCK, standingOf, type Standing } from './standing.js';
import { Transactions, type Staged } from './transactions.js';
import { actionSeenBy, seenBy, type Viewer } from './viewer/index.js';
import { interruptionSeenBy } from './viewer/interruptions.js';

export { DuplicateCause, NoSuchCampaign, serverOf, StoreUnavailable };
export type { Campaign, Directory, CampaignReader };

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

type Request = Standing & { action: string; args: unknown; answers: Answers } & Pick<
    Ledger,
    'historyErasedTo'
  >;

/** Past this many, they get a commit of their own. */
const MOST_RIDERS = 200;

/** The one way in to the games: one transaction and one ledger entry for each action. */
export class Service {
  readonly uploads: Store['uploads'];
  readonly campaigns: Campaigns;
  readonly founding: Founding;
  readonly pictures: Pictures;
  readonly #transactions: Transactions;
  /** Told of each unreadable record once it is out of play. */
  onSetAside: (campaignId: string, record: SetAside) => void = () => undefined;
  /** Told of the messages that an erasure has outdated in other campaigns than its own. */
  onOutdated: (game: ActionContext, notices: Notice[]) => void = () => undefined;
  /** Told of each deadline that a commit stores. */
  onDeadline: (dueAt: number) => void = () => undefined;

  constructor({ store, clock, rollDie }: { store: Store; clock: Clock; rollDie: RollDie }) {
    this.uploads = store.uploads;
    this.#transactions = new Transactions({
      ...{ store, clock, rollDie },
      onDeadline: (dueAt) => {
        this.onDeadline(dueAt);
      },
      onSetAside: (campaignId, record) => {
        this.onSetAside(campaignId, record);
      },
    });
    this.campaigns = new Campaigns(this.#transactions);
    this.founding = new Founding(this.#transactions, this.campaigns);
    this.pictures = new Pictures(this.#transactions);
  }

  /** @throws Refusal, or DuplicateCause when `cause` has already acted. */
  act<Name extends ActionName>(
    caller: Caller,
    cause: string,
    action: Name,
    args: ArgsOf<Name>,
  ): Promise<Outcome> {
    return this.#transactions.write(caller, (snapshot, transaction) => {
      const request = { ...standingOf(caller, snapshot), action, args, answers: {} };
      return this.#perform(snapshot, transaction, cause, request, caller);
    });
  }

  /** Runs a question's action again with the answer, as whoever raised it. Null declines. */
  async answer(caller: Caller, cause: string, questionId: string, picked: string[] | null): Promise<Outcome> {
    const finish = (historyErasedTo?: number): Promise<Outcome> =>
      this.#answer(caller, cause, questionId, picked, historyErasedTo);
    try {
      return await finish();
    } catch (error) {
      if (!(error instanceof ErasureConfirmed)) throw error;
      return eraseEverywhere(this.#transactions, caller, error.scope, { finish, redraw: this.onOutdated });
    }
  }

  #answer(
    caller: Caller,
    cause: string,
    questionId: string,
    picked: string[] | null,
    historyErasedTo?: number,
  ): Promise<Outcome> {
    return this.#transactions.write<Outcome>(caller, async (snapshot, transaction) => {
      const game = this.#transactions.contextFor(snapshot, standingOf(caller, snapshot));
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
          historyErasedTo,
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
    const { campaigns, bindings } = await this.campaigns.directory(guildId);
    for (const { id: campaignId } of campaigns) {
      await this.#transactions.write({ campaignId }, (snapshot, transaction) =>
        this.#perform(snapshot, transaction, `deleted:${channelId}:${transaction.revision}`, request),
      );
    }
    if (bindings.has(channelId))
      await this.campaigns.edit(guildId, (directory) => directory.bindings.delete(channelId));
  }

  /** Sees to the campaign's oldest deadline. Undefined when none has come. */
  meetDeadline(campaignId: string): Promise<Done | undefined> {
    return this.#transactions.write<Done | undefined>({ campaignId }, (snapshot, transaction) => {
      const game = this.#transactions.contextFor(snapshot, CLOCK);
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
    return this.#transactions.write(caller, (snapshot) => {
      const game = this.#transactions.contextFor(
        snapshot,
        'userId' in caller ? standingOf(caller, snapshot) : CLOCK,
      );
      return { game, result: work(game) };
    });
  }

  /** Looks at the committed state, as far as the caller may see it. */
  read<T>(
    caller: Caller | (Caller & { campaignId: string }),
    work: (game: ActionContext, reader: CampaignReader) => T | Promise<T>,
  ): Promise<T> {
    return this.#transactions.read(caller, (snapshot, reader) => {
      const game = this.#transactions.contextFor(snapshot, standingOf(caller, snapshot));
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
    const snapshot = await this.#transactions.lastSeen(where);
    return this.#transactions.contextFor(snapshot, 'userId' in where ? standingOf(where, snapshot) : CLOCK);
  }

  /** An owed action as the ledger tells it, over the present state. Undefined if the ledger has nothing on it. */
  recall(campaignId: string, owed: Owed): Promise<Done | undefined> {
    return this.#transactions.read({ campaignId }, async (snapshot, reader) => {
      const [entry] = (await reader.entries({ cause: owed.cause }, 1)).map(readEntry);
      if (!entry) return undefined;
      const { userId, answered, channelId } = owed;
      const game = this.#transactions.contextFor(snapshot, {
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
    this.#transactions.riders.add(campaignId, rider);
    // Should this fail, they simply go on waiting.
    if (this.#transactions.riders.of(campaignId).length === MOST_RIDERS)
      this.flush(campaignId).catch(() => undefined);
  }

  /** Stores now whatever is waiting for the campaign's next commit. */
  flush(campaignId: string): Promise<void> {
    return this.#transactions.flush(campaignId);
  }

  async flushAll(): Promise<void> {
    for (const campaignId of this.#transactions.riders.campaignIds) await this.flush(campaignId);
  }

  deleteGuild(guildId: string): Promise<void> {
    return this.#transactions.deleteGuild(guildId);
  }

  async #perform(
    snapshot: Snapshot,
    transaction: CampaignTransaction,
    cause: string,
    request: Request,
    caller?: Caller,
    viewer: Viewer = request,
  ): Promise<Staged<Outcome>> {
    const game = this.#transactions.contextFor(snapshot, request, request.answers);
    const { campaignId, revision } = transaction;
    const guildId = serverOf(campaignId);
    const ledger: Ledger = { transaction, historyErasedTo: request.historyErasedTo };
    if (snapshot.campaign.archived && caller && request.action !== 'eraseData')
      throw new Refusal(
        'This campaign is archived, so it can be read but not played.',
        '/campaign archive reopen:true',
      );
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
      const untouched = this.#transactions.contextFor(snapshot, request);
      const open = {
        ...request,
        // By the time of the answer, the turn may have passed to another of the caller's.
        args: game.actedAs ? { ...(request.args as object), as: game.actedAs } : request.args,
        userId: request.userId ?? '',
        id: newId(),
        askedAt: game.now,
        question: error.question,
        picked: [],
      };
      return { game: untouched, result: { kind: 'asked', open: keepQuestion(untouched, open) } };
    }
  }
}
