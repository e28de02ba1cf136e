// The one message that is a fight's tracker, and the party's map between fights.
import { squareName, type Square } from '../../src/rules/model/grid.js';
import type { RecordRow } from './database.js';
import type { Trace } from './witness.js';

interface Stage {
  turnCount: number;
  exploring?: true;
  bystanders: { id: string; square: Square | null }[];
}

/** How the exploring message's line begins, for each player's character on the map. */
function partyLines(records: RecordRow[], campaignId: string, { bystanders }: Stage): string[] {
  return records
    .filter((row) => row.kind === 'character' && row.campaignId === campaignId)
    .flatMap(({ id, data }) => {
      const { name, ownerId } = JSON.parse(data) as { name: string; ownerId: string | null };
      const square = bystanders.find((token) => token.id === id)?.square;
      return ownerId && square ? `**${name}** · ${squareName(square)}` : [];
    });
}

/**
 * Those whose newest message, unless it was deleted, does not show the present turn, or where the party now stands.
 * In a `restricted` channel an older one may show it: the bot cannot search there for one that it posted as it was killed.
 */
export function frozenTrackers(records: RecordRow[], traces: Trace[], restricted: string[] = []): string[] {
  return records
    .filter(({ kind }) => kind === 'encounter')
    .flatMap(({ id, campaignId, data }) => {
      const stage = JSON.parse(data) as Stage;
      const lines = stage.exploring ? partyLines(records, campaignId, stage) : [];
      // A map with nobody on it needs no message.
      if (stage.exploring && !lines.length) return [];
      const marks = [`join:${id}`, `walk-open:${id}`];
      const trackers = traces.filter(({ hadControls }) => marks.some((mark) => hadControls.includes(mark)));
      const newest = trackers.at(-1);
      const wanted = stage.exploring ? `walk-open:${id}` : `next:${id}:${stage.turnCount}`;
      const isCurrent = ({ controls, text }: Trace): boolean =>
        controls.includes(wanted) && lines.every((line) => text.includes(line));
      const counted = newest && restricted.includes(newest.channelId) ? trackers : trackers.slice(-1);
      if (newest?.deleted || counted.some(isCurrent)) return [];
      return stage.exploring
        ? `The exploring message of ${id} on ${campaignId} does not show ${lines.join(', ')}`
        : `The tracker of ${id} on ${campaignId} is not at turn ${stage.turnCount}`;
    });
}
