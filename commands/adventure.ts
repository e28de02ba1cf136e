import type { Controls } from '../src/discord/command.js';
import { adventureCard } from '../src/discord/views/adventure.js';
import { ADVENTURE } from '../src/content/adventure.js';
import { findSavedEncounter, wholeAdventure } from '../src/service/lookup/creatures.js';
import { redrawAfter } from './panels.js';

export const adventureControls = {
  async adventure(context) {
    const card = await context.read((game) => {
      const saved = wholeAdventure(game);
      return saved && adventureCard(game, saved, context.links);
    });
    if (card) return { kind: 'replace', card };
    return redrawAfter(await context.act('setUpAdventure', {}), (game) =>
      adventureCard(game, findSavedEncounter(game, ADVENTURE.ids.encounter), context.links, game.group),
    );
  },
} satisfies Controls;
