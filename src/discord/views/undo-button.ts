import type { GameEvent } from '../../rules/model/events.js';
import type { Button } from '../card.js';
import { controlId } from '../controls/index.js';

export const undoButton = (group: number, campaignId: string): Button => ({
  id: controlId('undo', { action: group, campaignId }),
  label: 'Undo',
});

/** For the last result that a message tells of. */
export function undoButtonIn(story: readonly GameEvent[], campaignId: string): Button[] {
  const result = story.findLast((event) => event.type === 'result');
  return result ? [undoButton(result.group, campaignId)] : [];
}
