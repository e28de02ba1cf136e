import { serverOf } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import type { Notice } from './notices.js';
import type { CampaignChange, Owed } from '../state/delivery-schemas.js';
import type { OpenQuestion } from '../state/records.js';
import { seenBy, type SeenGame, type Viewer } from '../viewer/index.js';
import { titleText } from '../../rules/model/title.js';

/** A committed action. `game` holds its events and the state that it left, as its caller may know them. */
export interface Done {
  kind: 'done';
  guildId: string;
  campaignId: string;
  revision: number;
  title: string;
  game: SeenGame;
  notices: Notice[];
  /** It ran on the answer to a question. */
  answered: boolean;
  /** What was stored of the table having yet to see it. */
  owed?: Owed;
  /** It changed the server's campaigns, and so has no events and no ledger entry. */
  change?: CampaignChange;
  /** Nothing happened, but what is owed is due another try. */
  overdue?: boolean;
}
export type Outcome = Done | { kind: 'asked'; open: OpenQuestion } | { kind: 'declined'; open: OpenQuestion };

export function doneIn(whole: ActionContext, facts: Partial<Done> = {}, viewer: Viewer = whole): Done {
  const game = seenBy(viewer, whole);
  return {
    kind: 'done',
    guildId: serverOf(game.campaignId),
    campaignId: game.campaignId,
    revision: game.snapshot.revision + 1,
    title: titleText(game.title),
    game,
    notices: [],
    answered: false,
    ...facts,
  };
}
