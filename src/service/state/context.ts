import { RulesContext, type Circumstances } from '../../rules/context.js';
import type { Bookmark } from '../../rules/model/grimoire.js';
import type { CampaignTransaction } from '../../store/store.js';
import type { ReplyTo } from './delivery-schemas.js';
import type { AllCollections } from './records.js';
import type { Change, Snapshot } from './snapshot.js';
import type { Title } from '../../rules/model/title.js';
import type { Viewer } from '../../rules/model/viewer.js';

/** A channel or thread, with what it lies in. */
export interface Place {
  guildId: string;
  channelId: string;
  /** For a thread: its channel. */
  threadOf?: string;
  categoryId?: string;
}

/** Who is asking, as Discord vouches for them. */
export interface Caller extends Place {
  userId: string;
  /** Has Manage Server. */
  isManager: boolean;
  roleIds: readonly string[];
  /** The interaction that asks. With it, an action is stored as owed until it has been shown. */
  replyTo?: ReplyTo;
}

/** Where a view's pictures are read from when its message is sent. Never read one inside an action. */
export interface PictureSource {
  guildId: string;
  read(id: string): Promise<Uint8Array | undefined>;
}

/** The rules’ context with what the service adds: its own records, and the caller's permissions. */
export class ActionContext extends RulesContext {
  declare readonly records: AllCollections;
  readonly isManager: boolean;
  /** What the action is called, once it has run. */
  title: Title = [];
  /** The action was picked from a turn's private picker. */
  fromPicker = false;
  /** It was picked for an unseen combatant instead, in this turn of its own. */
  unseenTurnId: string | undefined;
  /** The action came from a grimoire, which is to open here afterwards. */
  bookmark: Bookmark | undefined;
  /** The posted record whose message tells of the action, though that is not where it was asked for. */
  toldIn: string | undefined;
  readonly #circumstances: Circumstances;

  constructor(
    readonly snapshot: Snapshot,
    records: AllCollections,
    circumstances: Circumstances & { isManager: boolean },
    readonly pictures: PictureSource,
  ) {
    super(records, circumstances);
    this.isManager = circumstances.isManager;
    this.#circumstances = circumstances;
  }

  /** The same place and moment, for another viewer. */
  circumstancesFor({ userId, isGm }: Viewer): Circumstances & { isManager: boolean } {
    const { channelId, partyId, group } = this;
    return {
      ...this.#circumstances,
      channelId,
      partyId,
      group,
      userId,
      isGm,
      isManager: isGm && this.isManager,
    };
  }

  get campaignId(): string {
    return this.snapshot.campaignId;
  }
}

/** For the two actions that work on the history itself. */
export interface Ledger {
  transaction: CampaignTransaction;
  /** Set by an undo: the stamps that restored records get back, and the groups that it undid or redid. */
  rewind?: {
    stamps: Map<string, number>;
    /** Records to write though only their stamp changes. */
    restamped: Change[];
    flips: { group: number; undone: boolean }[];
    mentions: string[];
  };
  /** Set by an action that may add many bytes at once, which is then held to the limits on size. */
  addsInBulk?: true;
  /** Set once an erasure has been through the other campaigns, and this one's history up to this entry. */
  historyErasedTo?: number;
  /** Set by an erasure, whose entry must hold nothing of what went. */
  erased?: true;
}

/** Does one thing to the game and returns its title: a plain phrase with no NPC's figures. */
export type Action<Args> = (game: ActionContext, args: Args, ledger: Ledger) => Title | Promise<Title>;
