import type { EventOf } from '../../../rules/model/events.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button } from '../../card.js';
import { controlId } from '../../controls/index.js';

// Buttons that more than one event offers.

export const revealButton = ({ secret }: EventOf<'roll' | 'check'>, game: SeenGame): Button[] =>
  secret === 'blind'
    ? [{ id: controlId('reveal', { action: game.group, campaignId: game.campaignId }), label: 'Reveal (GM)' }]
    : [];
