import type { Character } from '../../../rules/model/character.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Card } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { castOffer } from '../pickers/cast.js';
import { MENUS_PER_PAGE, sceneOf } from '../pickers/picker.js';
import { COLOURS, paged } from '../style.js';
import { bookmarkOf, pageButton } from './buttons.js';

/** The fight's picker, for use at any time: a menu of targets for each spell, so that one pick casts. */
export function castPage(game: SeenGame, character: Character, at: string): Card {
  const { lines, menus, notes = [] } = castOffer(game, sceneOf(game, character));
  const { shown, buttons, footer } = paged(menus, Number(at), MENUS_PER_PAGE, (other) =>
    controlId('grimoire-page', bookmarkOf(character, 'cast', other)),
  );
  return {
    title: `${character.name}: Cast`,
    colour: COLOURS.plain,
    lines: [...lines, ...shown.flatMap(({ line }) => line ?? []), ...notes],
    footer,
    menus: shown.map(({ using, ...menu }) => ({
      ...menu,
      id: controlId('aim', { step: 'pick', characterId: character.id, spellId: using }),
    })),
    buttons: [...buttons, pageButton('Grimoire', bookmarkOf(character))],
  };
}
