import { enemiesInSight } from '../../../rules/exploring/fights.js';
import { peekStageIn } from '../../../rules/maps/stage.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { stepButton } from '../steps.js';

/** S1: it is there whether or not the GM has a note. */
export const notesButton = (): Button => ({
  id: controlId('gm-notes'),
  label: 'GM’s notes',
});

export function startFightButtons(game: SeenGame): Button[] {
  const stage = peekStageIn(game, game.channelId);
  return stage?.exploring && enemiesInSight(game, stage).length
    ? [{ id: controlId('start-fight', { stageId: stage.id }), label: 'Start fight (GM)', style: 'danger' }]
    : [];
}

export const siphonButton = (): Button =>
  stepButton({ label: 'Siphon the leyline', command: '/siphon leyline' });
