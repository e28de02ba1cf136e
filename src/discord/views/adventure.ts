import { ADVENTURE } from '../../content/adventure.js';
import type { SavedEncounter } from '../../rules/model/creature.js';
import { party } from '../../rules/scene/party.js';
import { counted } from '../../rules/text.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import type { Links } from '../links.js';
import { md } from '../markdown.js';
import { COLOURS } from './style.js';
import { undoButton } from './undo-button.js';

export const adventureButton = (): Button => ({ id: controlId('adventure'), label: 'Sample adventure' });

/** `undo` is the number of the action that has just set it up. */
export function adventureCard(
  game: SeenGame,
  { id, name }: Readonly<SavedEncounter>,
  { command }: Links,
  undo?: number,
): Card {
  const members = party(game).length;
  return {
    title: `${name} is ready`,
    colour: COLOURS.plain,
    lines: [
      ADVENTURE.summary,
      md`The bot reads each room out. **GM’s notes**, under the map, has the rest.`,
      members
        ? md`Press **Start the adventure** to put this channel’s ${counted(members, 'character')} at its door.`
        : md`There is no party yet. Have each player type ${command('/character create')} here, then press **Start the adventure**.`,
    ],
    footer: 'Players see none of this until you start it.',
    buttons: [
      { id: controlId('explore', { saved: id }), label: 'Start the adventure', style: 'primary' },
      { id: controlId('bench', { id }), label: 'Open the workbench' },
      ...(undo === undefined ? [] : [undoButton(undo, game.campaignId)]),
    ],
    private: true,
  };
}
