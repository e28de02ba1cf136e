import type { EventOf } from '../../../rules/model/events.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button } from '../../card.js';
import { controlId } from '../../controls/index.js';

// Buttons that more than one event offers.

/** E2: with its switch off, an attack outside combat offers a fight. */
export function fightButton(act: EventOf<'declared' | 'attacks'>): Button[] {
  const target = act.type === 'attacks' ? act.target : act.targets.find(({ id }) => id !== act.who.id);
  return act.provokes && target
    ? [{ id: controlId('fight', { casterId: act.who.id, targetId: target.id }), label: 'Start encounter' }]
    : [];
}

export const revealButton = ({ secret }: EventOf<'roll' | 'check'>, game: SeenGame): Button[] =>
  secret === 'blind'
    ? [{ id: controlId('reveal', { action: game.group, campaignId: game.campaignId }), label: 'Reveal (GM)' }]
    : [];
