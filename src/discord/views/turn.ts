import { areOpponents, fighters } from '../../rules/combat/encounter.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import { resultsOf } from '../../service/viewer/stories.js';
import type { AllRecords } from '../../service/state/records.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import type { Text } from '../markdown.js';
import { EVERYONE, narrate, worthSaying } from './narration/index.js';
import { turnPings } from './pings.js';
import { COLOURS } from './style.js';
import { detailsButton } from './tracker.js';
import { undoButtonIn } from './undo-button.js';
import { turnButtons } from './turn-buttons.js';
import type { SeenGame } from '../../service/viewer/index.js';

export const turnLines = (story: readonly GameEvent[]): Text[] =>
  resultsOf(story).flatMap((events) => narrate(worthSaying(events), EVERYONE));

/** As far as the players can tell: someone has fallen, and nobody who stands has an opponent. */
function looksWon(game: SeenGame, encounter: Encounter): boolean {
  const everyone = fighters(game, encounter);
  const standing = everyone.filter((each) => !isDead(each) && !isDown(each));
  const [one] = standing;
  return (
    standing.length < everyone.length && !standing.some((other) => one && areOpponents(game, one, other))
  );
}

export function turnCard(game: SeenGame, encounter: Encounter, turn: AllRecords['turn']): Card {
  const [beginning = []] = resultsOf(turn.story);
  // The message cannot say which hidden NPC has the turn, but a GM's Details do.
  const isSecret = !game.records.character.peek(encounter.turnId ?? '');
  return {
    colour: COLOURS.combat,
    lines: turnLines(turn.story),
    buttons: [
      ...turnButtons(encounter, 'turn'),
      ...(isSecret ? [detailsButton(encounter)] : []),
      ...undoButtonIn(turn.story, game.campaignId),
      ...(looksWon(game, encounter)
        ? [{ id: controlId('end', { encounterId: encounter.id }), label: 'End fight' }]
        : []),
    ],
    ping: turn.underWay ? undefined : turnPings(game, beginning, turn.userId),
  };
}
