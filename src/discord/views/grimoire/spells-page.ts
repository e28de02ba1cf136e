import { openOffers, passedOffers } from '../../../rules/learning/offers.js';
import { LONG_REST, waysToRecover } from '../../../rules/mana/recovery.js';
import { obstacleToRest } from '../../../rules/mana/rest.js';
import type { Character } from '../../../rules/model/character.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Card } from '../../card.js';
import { DISCORD } from '../../limits.js';
import { bold, joined, md, subtext, type Text } from '../../markdown.js';
import { COLOURS } from '../style.js';
import { bookmarkOf, itemPageButtons, pageButton, taskButton, taskMenu } from './buttons.js';
import { resourceLines, screenOf, spellMenu, SPELLS_PER_SCREEN } from './frame.js';
import { picksLeft } from './learn-page.js';
import { entriesOf, factsOf, STATES, type Entry } from './spell-states.js';
import { charactersInHand } from '../../../service/lookup/characters.js';
import { onlyBorrows } from '../../../rules/loans.js';

function listing(game: SeenGame, character: Character, entries: Entry[]): Text[] {
  return entries.flatMap(({ spell, state, why }, index) => {
    const { mark, name, means } = STATES[state];
    const heading = subtext(`${mark} ${name}${means && `: ${means}`}`);
    const facts = factsOf(game, character, spell);
    const line = joined([bold(spell.name), facts, why && md`*${why}*`]);
    return entries[index - 1]?.state === state ? [line] : [heading, line];
  });
}

function learningButtons(game: SeenGame, character: Character): Button[] {
  if (character.encounterId || onlyBorrows(game, character)) return [];
  const picks = picksLeft(game, character);
  const offers = game.on('memory')
    ? openOffers(game, character).length + passedOffers(game, character).length
    : 0;
  return [
    ...(picks ? [pageButton(`Learn a spell (${picks})`, bookmarkOf(character, 'learn'))] : []),
    ...(offers ? [pageButton(`Choose more spells (${offers})`, bookmarkOf(character, 'offers'))] : []),
  ];
}

/** One button is all that fits here. Each page of items leads on to the others. */
function itemsButton(character: Character): Button[] {
  const [first, second] = itemPageButtons(character, 'grimoire-page');
  return first ? [second ? { ...first, label: 'Books and gear' } : first] : [];
}

/** The page that a grimoire opens at: all of a character's magic, and every way to get MP back. */
export function spellsPage(game: SeenGame, character: Character, at: string): Card {
  const entries = entriesOf(game, character);
  const screen = screenOf(
    character,
    { page: 'spells', at },
    entries,
    SPELLS_PER_SCREEN,
    ({ spell }) => spell,
  );
  const here = bookmarkOf(character, 'spells', screen.number);
  const ways = waysToRecover(game, character);
  const wantsNewDay =
    (game.on('memory') && character.dailyActionsUsed > 0) ||
    screen.shown.some(({ state }) => state === 'cooling');
  const offersRest = ways.includes(LONG_REST) || (wantsNewDay && !obstacleToRest(game, character));
  // The menu holds more than the screen does, which spares most players any paging.
  const first = Math.max(
    0,
    Math.min(screen.number * SPELLS_PER_SCREEN, entries.length - DISCORD.menuOptions),
  );
  const spells = entries.slice(first, first + DISCORD.menuOptions).map(({ spell }) => ({
    value: spell.id,
    label: spell.name,
    description: factsOf(game, character, spell),
  }));
  return {
    title: `${character.name}’s grimoire`,
    colour: COLOURS.plain,
    lines: [
      ...resourceLines(game, character),
      '',
      ...(entries.length ? listing(game, character, screen.shown) : [`${character.name} has no spells yet.`]),
    ],
    footer: screen.footer,
    menus: [
      ...spellMenu(character, 'Cast or manage a spell', spells),
      ...screen.menus,
      ...taskMenu(here, 'Recover MP', ways),
    ],
    buttons: [
      ...screen.buttons,
      ...(offersRest ? [taskButton(here, LONG_REST)] : []),
      ...learningButtons(game, character),
      ...itemsButton(character),
      ...charactersInHand(game)
        .filter(
          (other, _index, all) => other.id !== character.id && all.some(({ id }) => id === character.id),
        )
        .map((other) => pageButton(`${other.name}’s grimoire`, bookmarkOf(other))),
    ],
  };
}
