import { knowledgeOf } from '../../../rules/learning/memory.js';
import { openOffers, passedOffers } from '../../../rules/learning/offers.js';
import { allowance, paymentFor, unmetForLearning } from '../../../rules/learning/picks.js';
import type { Character } from '../../../rules/model/character.js';
import type { PageName, Task } from '../../../rules/model/grimoire.js';
import type { Spell } from '../../../rules/model/spell.js';
import { spellsInPlay } from '../../../rules/spells/catalog.js';
import { spellBrief } from '../../../rules/spells/summary.js';
import { counted } from '../../../rules/text.js';
import { inNameOrder } from '../../../service/lookup/name-order.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { spellLine } from '../spell.js';
import { COLOURS } from '../style.js';
import { bookmarkOf, pageButton, taskMenu } from './buttons.js';
import { screenOf, SPELLS_PER_SCREEN } from './frame.js';
import { requireKeeper } from '../../../rules/loans.js';

// The two pages of spells that a character does not have yet: those that a pick buys, and those that levels offer.

/** A new character is offered this many, and compares them at one look. */
const OFFERS_PER_SCREEN = 8;

export const picksLeft = ({ settings }: SeenGame, character: Character): number =>
  (['pick', 'power'] as const)
    .map((origin) => allowance(character, origin, settings))
    .reduce((sum, { used, of }) => sum + Math.max(0, of - used), 0);

function choicePage(
  game: SeenGame,
  character: Character,
  spells: Spell[],
  {
    page,
    at,
    task,
    title,
    terms,
    size,
  }: { page: PageName; at: string; task: Task; title: string; terms: string; size: number },
): Card | undefined {
  if (!spells.length || character.encounterId) return undefined;
  const screen = screenOf(character, { page, at }, spells, size, (spell) => spell);
  const tasks = screen.shown.map((spell) => ({
    task,
    on: spell.id,
    label: spell.name,
    description: spellBrief(game, spell),
  }));
  return {
    title: `${character.name}: ${title}`,
    colour: COLOURS.plain,
    lines: [terms, '', ...screen.shown.map((spell) => spellLine(game, spell))],
    footer: screen.footer,
    menus: [...taskMenu(bookmarkOf(character, page, screen.number), 'Take a spell', tasks), ...screen.menus],
    buttons: [...screen.buttons, pageButton('Back', bookmarkOf(character))],
  };
}

/** Undefined when there is nothing to learn now. */
export function learnPage(game: SeenGame, character: Character, at: string): Card | undefined {
  requireKeeper(game, character, 'spend their picks');
  const isLearnable = (spell: Spell): boolean =>
    !knowledgeOf(character, spell.id) &&
    paymentFor(character, spell, game.settings) !== undefined &&
    !unmetForLearning(game, character, spell).length;
  const spells = picksLeft(game, character) ? spellsInPlay(game).filter(isLearnable) : [];
  const terms = `${counted(picksLeft(game, character), 'pick')} to spend. It can be taken back until the spell is cast.`;
  return choicePage(game, character, inNameOrder(spells), {
    page: 'learn',
    at,
    task: 'learn',
    title: 'learn a spell',
    size: SPELLS_PER_SCREEN,
    terms,
  });
}

export function offersPage(game: SeenGame, character: Character, at: string): Card | undefined {
  requireKeeper(game, character, 'choose their spells');
  const spells = game.on('memory') ? [...openOffers(game, character), ...passedOffers(game, character)] : [];
  const terms = 'These come with levels, and cost no pick. Each needs a memory slot.';
  return choicePage(game, character, spells, {
    page: 'offers',
    at,
    task: 'take-offer',
    title: 'choose more spells',
    size: OFFERS_PER_SCREEN,
    terms,
  });
}
