import { sidesStanding } from '../../rules/scene/encounter.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import { resultsOf } from '../../service/viewer/stories.js';
import type { AllRecords } from '../../service/state/records.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import type { Text } from '../markdown.js';
import { clockLines, ifLateButton } from './auto.js';
import { EVERYONE, narrate, worthSaying } from './narration/index.js';
import { turnPings } from './pings.js';
import { COLOURS } from './style.js';
import { detailsButton } from './tracker.js';
import { undoButtonIn } from './undo-button.js';
import { turnButtons } from './turn-buttons.js';
import type { SeenGame } from '../../service/viewer/index.js';

/** “Auto plays Ann’s turn” takes the place of “It is Ann’s turn” right above it. */
const withoutRepeats = (story: readonly GameEvent[]): GameEvent[] =>
  story.filter((event, index) => {
    const next = story.slice(index + 1, index + 3).find(({ type }) => type !== 'result');
    return !(event.type === 'turn' && next?.type === 'auto-turn' && next.how === 'played');
  });

export const turnLines = (story: readonly GameEvent[]): Text[] =>
  resultsOf(withoutRepeats(story)).flatMap((events) => narrate(worthSaying(events), EVERYONE));

/** As far as the players can tell: someone has fallen, and nobody who stands has an opponent. */
function looksWon(game: SeenGame, encounter: Encounter): boolean {
  const { sides, fallen } = sidesStanding(game, encounter);
  return fallen > 0 && sides < 2;
}

/** Turns that need nobody share a message, which pings nobody. */
const runCard = (game: SeenGame, encounter: Encounter, { id, story }: AllRecords['turn']): Card => ({
  colour: COLOURS.combat,
  lines: [...turnLines(story), ...clockLines(game, encounter)],
  buttons: [
    { id: controlId('auto-stop', { postId: id, encounterId: encounter.id }), label: 'Stop Auto' },
    detailsButton(encounter),
    ...undoButtonIn(story, game.campaignId),
  ],
});

export function turnCard(game: SeenGame, encounter: Encounter, turn: AllRecords['turn']): Card {
  if (turn.run) return runCard(game, encounter, turn);
  // The message cannot say which hidden NPC has the turn, but a GM's Details do.
  const isSecret = !game.records.character.peek(encounter.turnId ?? '');
  const { stopped } = game.records.turnClock.peek(encounter.id) ?? {};
  return {
    colour: COLOURS.combat,
    lines: [...turnLines(turn.story), ...clockLines(game, encounter)],
    buttons: [
      ...turnButtons(encounter, 'turn'),
      // Details are also where characters come off Auto.
      ...(isSecret || stopped === 'asked' ? [detailsButton(encounter)] : []),
      ...ifLateButton(game, encounter),
      ...undoButtonIn(turn.story, game.campaignId),
      ...(looksWon(game, encounter) || stopped === 'won' || stopped === 'idle'
        ? [{ id: controlId('end', { encounterId: encounter.id }), label: 'End fight' }]
        : []),
    ],
    ping: turn.underWay ? undefined : turnPings(game, turn.story, turn.userId),
  };
}
