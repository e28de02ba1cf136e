import { serverOf } from '../store/store.js';
import type { ActionContext } from './context.js';
import type { Notice } from './delivery/notices.js';
import type { CampaignChange, Owed } from './delivery/schemas.js';
import type { OpenQuestion } from './records.js';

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
  /** It changed the server's campaigns, and so has no events and no ledger entry. */
  change?: CampaignChange;
  /** Nothing happened, but what is owed is due another try. */
  overdue?: boolean;
}
export type Outcome = Done | { kind: 'asked'; open: OpenQuestion } | { kind: 'declined'; open: OpenQuestion };

export const doneIn = (game: ActionContext, facts: Pick<Done, 'title'> & Partial<Done>): Done => ({
  kind: 'done',
  guildId: serverOf(game.campaignId),
  campaignId: game.campaignId,
  revision: game.snapshot.revision + 1,
  game,
  notices: [],
  answered: false,
  ...facts,
});
