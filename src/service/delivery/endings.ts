import type { GameEvent } from '../../rules/model/events.js';
import type { CampaignReader } from '../../store/store.js';
import { MARKS, readEntry } from '../ledger/entry.js';
import { endingOf } from './notices.js';
import type { PostedKind } from '../state/delivery-schemas.js';

/** The story of a posted record that has ended, from the history. Undefined once the history no longer has it. */
export async function recallEnding(
  reader: CampaignReader,
  record: { kind: PostedKind; id: string },
): Promise<GameEvent[] | undefined> {
  const [ended] = await reader.entries({ mentioning: MARKS.deleted(record) }, 1);
  if (!ended || ended.undone) {
    const [unmade] = await reader.entries({ mentioning: MARKS.unmade(record) }, 1);
    return unmade && [];
  }
  const { patches, events } = readEntry(ended);
  const last = patches.find(({ kind, id }) => kind === record.kind && id === record.id)?.before;
  return endingOf(record.id, last ?? {}, events);
}
