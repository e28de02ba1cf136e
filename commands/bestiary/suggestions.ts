import type { Suggest } from '../../src/discord/command.js';
import { suggestById } from '../../src/discord/suggestions.js';
import { creatureBrief } from '../../src/discord/views/bestiary.js';
import { savedEncounterBrief } from '../../src/discord/views/saved-encounters.js';
import { creatureNamed } from '../../src/rules/bestiary/catalog.js';
import type { Creature } from '../../src/rules/model/creature.js';
import { bestiaryOf, savedEncountersOf } from '../../src/service/lookup/creatures.js';
import type { SeenGame } from '../../src/service/viewer/index.js';

export const suggestCreatures =
  (suits: (game: SeenGame, creature: Creature) => boolean = () => true): Suggest =>
  ({ game, text }) =>
    suggestById(
      text,
      bestiaryOf(game).filter((creature) => suits(game, creature)),
      creatureBrief,
    );

/** Any name will do for an NPC, so what was typed stays on top. A creature's name brings its sheet. */
export const suggestNpcNames: Suggest = ({ game, text }) => {
  const typed = text.trim();
  const creatures = bestiaryOf(game).map((creature) => ({ ...creature, id: creature.name }));
  return [
    ...(typed && !creatureNamed(game, typed) ? [{ name: typed, value: typed }] : []),
    ...suggestById(typed, creatures, creatureBrief),
  ];
};

export const suggestSavedEncounters: Suggest = ({ game, text }) =>
  suggestById(text, savedEncountersOf(game), (saved) => savedEncounterBrief(game, saved));
