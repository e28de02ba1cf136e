import { repertoire } from '../../../rules/casting/sources.js';
import type { Character } from '../../../rules/model/character.js';
import type { Bookmark, PageName } from '../../../rules/model/grimoire.js';
import { Refusal } from '../../../rules/refusal.js';
import { resultOrRefusal } from '../../../rules/refusal-of.js';
import { actingCharacter } from '../../../service/lookup/characters.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { castPage } from './cast-page.js';
import { itemPage } from './item-pages.js';
import { learnPage, offersPage } from './learn-page.js';
import { spellPage } from './spell-page.js';
import { spellsPage } from './spells-page.js';

/** Undefined when the page has gone, as that of a spell just forgotten has. */
type Page = (game: SeenGame, character: Character, at: string) => Card | undefined;

const PAGES: Record<PageName, Page> = {
  spells: spellsPage,
  spell(game, character, at) {
    const spell = repertoire(game, character).find(({ id }) => id === at);
    return spell && spellPage(game, character, spell);
  },
  cast: castPage,
  learn: learnPage,
  offers: offersPage,
  tomes: itemPage('tomes'),
  scrolls: itemPage('scrolls'),
  books: itemPage('books'),
  gear: itemPage('gear'),
};

/** A character's magic, for their player or a GM. It keeps no state: each control carries its own bookmark. */
export function grimoireCard(game: SeenGame, { characterId, page, at }: Bookmark): Card {
  const character = actingCharacter(game, characterId);
  return { ...(PAGES[page](game, character, at) ?? spellsPage(game, character, '')), private: true };
}

/** For the action that a grimoire asked for, unless that has taken the character from the caller. */
export function grimoireAfter(game: SeenGame): Card | undefined {
  const { bookmark } = game;
  const card = bookmark && resultOrRefusal(() => grimoireCard(game, bookmark));
  return card instanceof Refusal ? undefined : card;
}
