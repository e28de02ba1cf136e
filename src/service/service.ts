import type { RollDie } from '../rules/dice/index.js';
import { Refusal } from '../rules/refusal.js';
import {
  DuplicateCause,
  NoSuchCampaign,
  serverOf,
  StoreUnavailable,
  type Campaign,
  type Directory,
  type CampaignReader,
  type Store,
} from '../store/store.js';
import type { ActionName, ArgsOf } from './actions/index.js';
import type { Clock } from './state/clock.js';
import { Campaigns } from './campaigns/campaigns.js';
import { Founding } from './campaigns/founding.js';
import { MovedChannels } from './campaigns/moved-channels.js';
import { Resuming } from './campaigns/resuming.js';
import { OutboxStore } from './transactions/outbox-store.js';
import type { Notice } from './delivery/notices.js';
import { oweRetirement } from './delivery/outbox.js';
import { eraseEverywhere } from './history/erasure.js';
import { ErasureConfirmed } from './history/personal-data.js';
import type { ActionContext, Caller } from './state/context.js';
import type { Done, Outcome } from './delivery/outcome.js';
import { perform } from './actions/perform.js';
import { Pictures } from './transactions/pictures.js';
import { requireQuestion } from './state/questions.js';
import type { SetAside } from './state/records.js';
import { CLOCK, permissionsOf } from './state/permissions.js';
import { Transactions } from './transactions/transactions.js';
import { Upkeep } from './upkeep.js';
import { seenBy, type SeenGame } from './viewer/index.js';

export { DuplicateCause, NoSuchCampaign, serverOf, StoreUnavailable };
export type { Campaign, Directory, CampaignReader, Done, Outcome };

/** The one way in to the games: one transaction and one ledger entry for each action. */
export class Service {
  readonly uploads: Store['uploads'];
  readonly campaigns: Campaigns;
  readonly founding: Founding;
  readonly movedChannels: MovedChannels;
  readonly resuming: Resuming;
  readonly pictures: Pictures;
  readonly outbox: OutboxStore;
  readonly upkeep: Upkeep;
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
    this.movedChannels = new MovedChannels(this.#transactions);
    this.resuming = new Resuming(this.#transactions, this.campaigns);
    this.pictures = new Pictures(this.#transactions);
    this.outbox = new OutboxStore(this.#transactions);
    this.upkeep = new Upkeep(this.#transactions);
  }

  /**
   * @param preparedIn The campaign from which the arguments were worked out, and the only one that they fit.
   * @throws Refusal, or DuplicateCause when `cause` has already acted.
   */
  act<Name extends ActionName>(
    caller: Caller,
    cause: string,
    action: Name,
    args: ArgsOf<Name>,
    preparedIn?: string,
  ): Promise<Outcome> {
    return this.#transactions.write(caller, (campaign) => {
      const { snapshot } = campaign;
      if (preparedIn !== undefined && preparedIn !== snapshot.campaignId)
        throw new Refusal(
          'This channel changed campaign while the bot was at work, so nothing was done. Try again.',
          '/campaign show',
        );
      const request = { ...permissionsOf(caller, snapshot), action, args, answers: {} };
      return perform(this.#transactions.quota, campaign, cause, request, caller);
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
      return this.campaigns.locks.run(caller.guildId, () =>
        eraseEverywhere(this.#transactions, caller, error.scope, { finish, redraw: this.onOutdated }),
      );
    }
  }

  #answer(
    caller: Caller,
    cause: string,
    questionId: string,
    picked: string[] | null,
    historyErasedTo?: number,
  ): Promise<Outcome> {
    return this.#transactions.write<Outcome>(caller, async (campaign) => {
      const game = campaign.newGame(permissionsOf(caller, campaign.snapshot));
      const open = requireQuestion(game, questionId, { declining: picked === null });
      game.records.question.delete(open.id);
      if (picked === null) {
        oweRetirement(game, cause, caller);
        return { game, result: { kind: 'declined', open } };
      }
      const permissions = open.userId === caller.userId ? { isGm: game.isGm, isManager: game.isManager } : {};
      const answers = { ...open.answers, [open.question.key]: [...open.picked, ...picked] };
      const staged = await perform(
        this.#transactions.quota,
        campaign,
        cause,
        {
          ...open,
          ...permissions,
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

  /** Changes the state of a conversation (a draft, a menu, where a message is), which the ledger does not follow. */
  updateConversation<T>(
    caller: Caller | { campaignId: string },
    work: (game: ActionContext) => T,
  ): Promise<T> {
    return this.#transactions.write(caller, ({ snapshot, newGame }) => {
      const game = newGame('userId' in caller ? permissionsOf(caller, snapshot) : CLOCK);
      return { game, result: work(game) };
    });
  }

  /** Looks at the committed state, as far as the caller may see it. */
  read<T>(
    caller: Caller | (Caller & { campaignId: string }),
    work: (game: SeenGame, reader: CampaignReader) => T | Promise<T>,
  ): Promise<T> {
    return this.#transactions.read(caller, ({ snapshot, newGame, reader }) => {
      const game = newGame(permissionsOf(caller, snapshot));
      return work(seenBy(game, game), reader);
    });
  }

  /** The state as this process last saw it, usually without a query. For suggestions, which are checked again when used. */
  async readCached(caller: Caller): Promise<SeenGame> {
    const game = await this.outbox.readWhole(caller);
    return seenBy(game, game);
  }
}
