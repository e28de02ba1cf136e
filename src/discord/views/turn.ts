import { areOpponents, fighters } from '../../rules/combat/encounter.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import type { ActionContext } from '../../service/context.js';
import { resultsOf } from '../../service/delivery/stories.js';
import { turnIdOf } from '../../service/lookup/turns.js';
import type { AllRecords } from '../../service/records.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import type { Text } from '../markdown.js';
import { EVERYONE, narrate, worthSaying } from './narration/index.js';
import { turnPings } from './pings.js';
import { COLOURS } from './style.js';
import { detailsButton, nextTurnButton } from './tracker.js';
import { undoButtonIn } from './undo-button.js';

export const PICKERS = { cast: 'Cast', attack: 'Attack', move: 'Move' } as const;
export type PickerName = keyof typeof PICKERS;

/** Each opens a private picker, or on a `picker` takes its place. Only the turn's own message has `turn`. */
export const turnButtons = (
  encounter: Encounter,
  on: 'turn' | 'open' | 'picker',
  except?: PickerName,
): Button[] => [
  ...(Object.keys(PICKERS) as PickerName[])
    .filter((picker) => picker !== except)
    .map((picker) => ({
      id: controlId(on, { turnId: turnIdOf(encounter), picker }),
      label: PICKERS[picker],
    })),
  nextTurnButton(encounter),
];

/** What is left in a picker's place goes on offering the rest of the turn. */
export function buttonsAfterPick(game: ActionContext): Button[] {
  const encounter = game.records.encounter.peekAll().find(({ channelId }) => channelId === game.channelId);
  return game.fromPicker && encounter ? turnButtons(encounter, 'picker') : [];
}

export const turnLines = (story: readonly GameEvent[]): Text[] =>
  resultsOf(story).flatMap((events) => narrate(worthSaying(events), EVERYONE));

/** As far as the players can tell: someone has fallen, and nobody who stands has an opponent. */
function looksWon(game: ActionContext, encounter: Encounter): boolean {
  const everyone = fighters(game, encounter);
  const standing = everyone.filter((each) => !isDead(each) && !isDown(each));
  const [one] = standing;
  return (
    standing.length < everyone.length && !standing.some((other) => one && areOpponents(game, one, other))
  );
}

export function turnCard(game: ActionContext, encounter: Encounter, turn: AllRecords['turn']): Card {
  const [beginning = []] = resultsOf(turn.story);
  // The message cannot say which hidden NPC has the turn, but a GM's Details do.
  const isSecret = !game.records.character.peek(encounter.turnId ?? '');
  return {
    colour: COLOURS.combat,
    lines: turnLines(turn.story),
    buttons: [
      ...turnButtons(encounter, 'turn'),
      ...(isSecret ? [detailsButton(encounter)] : []),
      ...undoButtonIn(turn.story),
      ...(looksWon(game, encounter)
        ? [{ id: controlId('end', { encounterId: encounter.id }), label: 'End fight' }]
        : []),
    ],
    ping: turn.underWay ? undefined : turnPings(game, beginning, turn.userId),
  };
}
