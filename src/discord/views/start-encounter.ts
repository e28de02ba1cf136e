import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId, type ControlArgs } from '../controls/index.js';

// E2: an attack outside combat offers a GM a fight. Everyone sees a result's buttons, so the offer is behind More.

type Rivals = ControlArgs<'fight'>;

export const startEncounterButton = ({ isGm }: SeenGame, rivals: Rivals): Button[] =>
  isGm ? [{ id: controlId('fight', rivals), label: 'Start encounter' }] : [];

export const withStartEncounter = (game: SeenGame, rivals: Rivals, card: Card): Card => ({
  ...card,
  buttons: [...startEncounterButton(game, rivals), ...(card.buttons ?? [])],
});
