import { encounterIn } from '../../rules/scene/encounter.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { runsByItself } from '../../rules/model/turn-clock.js';
import { turnIdOf } from '../../service/lookup/turns.js';
import type { Button } from '../card.js';
import { controlId } from '../controls/index.js';
import { nextTurnButton } from './tracker.js';
import type { SeenGame } from '../../service/viewer/index.js';

export const PICKERS = { cast: 'Cast', attack: 'Attack', move: 'Move' } as const;
export type PickerName = keyof typeof PICKERS;

export const autoButton = (turnId: string): Button => ({ id: controlId('auto', { turnId }), label: 'Auto' });

/** Each opens a private picker, or on a `picker` takes its place. Only the turn's own message has `turn`. */
export const turnButtons = (
  encounter: Encounter,
  on: 'turn' | 'open' | 'picker',
  { except, turnId = turnIdOf(encounter) }: { except?: PickerName; turnId?: string } = {},
): Button[] => [
  ...(Object.keys(PICKERS) as PickerName[])
    .filter((picker) => picker !== except)
    .map((picker) => ({
      id: controlId(on, { turnId, picker }),
      label: PICKERS[picker],
    })),
  // An unseen combatant has no message of its own to carry it.
  ...(on !== 'picker' || turnId !== turnIdOf(encounter) ? [autoButton(turnId)] : []),
  ...(turnId === turnIdOf(encounter) ? [nextTurnButton(encounter)] : []),
];

/** What is left in a picker's place goes on offering the rest of the turn. */
export function buttonsAfterPick(game: SeenGame): Button[] {
  const encounter = game.records.encounter.peekAll().find(({ channelId }) => channelId === game.channelId);
  const turnId = game.unseenTurnId;
  return (game.fromPicker || turnId) && encounter ? turnButtons(encounter, 'picker', { turnId }) : [];
}

/** For a message that stands in for the turn's own. */
export function buttonsOfTurn(game: SeenGame): Button[] {
  const encounter = encounterIn(game, game.channelId);
  const needsPerson = encounter && !runsByItself(game.records.turnClock.peek(encounter.id));
  return needsPerson ? turnButtons(encounter, 'open') : [];
}
