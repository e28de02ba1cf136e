import type { Context, Controls, Reply } from '../src/discord/command.js';
import { notesCard } from '../src/discord/views/exploring/notes.js';
import { restCard, walkCard } from '../src/discord/views/exploring/pickers.js';
import { readPick } from '../src/discord/views/exploring/places.js';
import type { Card } from '../src/discord/card.js';
import { Refusal } from '../src/rules/refusal.js';
import { incapacity } from '../src/rules/sheet/conditions.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { redrawAfter, turnTo } from './panels.js';

function pickerFor(game: SeenGame, stageId: string, as?: string): Card {
  const stage = game.records.encounter.peek(stageId);
  if (!stage?.exploring) throw new Refusal('The party is no longer exploring there.', '/encounter show');
  return walkCard(game, stage, actingCharacter(game, as));
}

/** The picker stays for the next step, unless this one has left its character unable to take it. */
async function walk(
  context: Context,
  { stageId, characterId: as }: { stageId: string; characterId: string },
): Promise<Reply> {
  const { square, door } = readPick(context.picked[0]);
  const outcome = await (square === undefined
    ? context.act('door', { as, square: door ?? '', state: 'closed' })
    : context.act('walk', { as, square, door }));
  const walker = outcome.kind === 'done' ? outcome.game.records.character.peek(as) : undefined;
  return walker && !incapacity(walker, 'walk')
    ? redrawAfter(outcome, (game) => pickerFor(game, stageId, as))
    : outcome;
}

/** The buttons of the map's message between fights. */
export const exploringControls = {
  'party-go'(context) {
    const { square = '', door } = readPick(context.picked[0]);
    return context.act('moveParty', { square, door });
  },
  'walk-open': (context, { stageId }) => context.read((game) => pickerFor(game, stageId)),
  'walk-as': (context, { stageId, characterId }) =>
    turnTo(context, (game) => pickerFor(game, stageId, characterId)),
  walk,
  search: (context) => context.act('search', {}),
  'rest-open': (context) => context.read(restCard),
  'start-fight': (context) => context.act('startFight', {}),
  'gm-notes': (context) => context.read(notesCard),
  explore: (context, { saved = context.picked[0] }) => context.act('explore', { saved }),
  'explore-stop': (context) => context.act('stopExploring', {}),
} satisfies Controls;
