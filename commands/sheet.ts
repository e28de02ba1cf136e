import type { Controls } from '../src/discord/command.js';
import { sheetDetailsCard, talentsCard } from '../src/discord/views/sheet-details.js';
import type { Character } from '../src/rules/model/character.js';
import { findCharacter, requireGm } from '../src/service/lookup/characters.js';
import { seesFigures, type SeenGame } from '../src/service/viewer/index.js';
import { redrawAfter } from './panels.js';

// The buttons under a sheet.

function openSheet(game: SeenGame, id: string): Character {
  const character = findCharacter(game, id);
  if (!seesFigures(game, character)) requireGm(game, 'read an NPC’s sheet');
  return character;
}

export const sheetControls = {
  'sheet-more': (context, { characterId }) =>
    context.read((game) => sheetDetailsCard(game, openSheet(game, characterId))),
  talents: (context, { characterId }) =>
    context.read((game) => talentsCard(game, openSheet(game, characterId))),
  'talents-set': async (context, { characterId }) =>
    redrawAfter(await context.act('chooseTalents', { as: characterId, talents: context.picked }), (game) =>
      talentsCard(game, openSheet(game, characterId)),
    ),
} satisfies Controls;
