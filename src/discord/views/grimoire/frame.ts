import { dailyActionsLeft } from '../../../rules/learning/daily-actions.js';
import { inMemory, memorySlots } from '../../../rules/learning/memory.js';
import type { Character } from '../../../rules/model/character.js';
import type { PageName } from '../../../rules/model/grimoire.js';
import { maxOf, statOf } from '../../../rules/sheet/figures.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Menu } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { DISCORD } from '../../limits.js';
import { md, shorten, type Text } from '../../markdown.js';
import { paged, poolBar } from '../style.js';
import { bookmarkOf } from './buttons.js';

// What every page of a grimoire shares.

/** As many as fit a phone's screen, at two lines each, above the controls. */
export const SPELLS_PER_SCREEN = 6;

export function resourceLines(game: SeenGame, character: Character): Text[] {
  const { settings } = game;
  const slots = `${inMemory(character, settings).length}/${memorySlots(character, settings)}`;
  const actions = `${dailyActionsLeft(character)}/${statOf(character, 'transcription')}`;
  return [
    ...(game.on('mana') ? [poolBar('mp', character.pools.mp, maxOf(character, 'mp'))] : []),
    ...(game.on('memory') && (character.caster || character.spells.length)
      ? [md`Memory slots ${slots} · Daily actions ${actions}`]
      : []),
  ];
}

interface Screen<T> {
  shown: T[];
  number: number;
  buttons: Button[];
  /** For a list too long to leaf through: a menu that jumps. */
  menus: Menu[];
  footer: string | undefined;
}

/** One screen of a list. `at` is its number, or the id of something on it. */
export function screenOf<T>(
  character: Character,
  { page, at }: { page: PageName; at: string },
  all: readonly T[],
  size: number,
  named: (each: T) => { id: string; name: string },
): Screen<T> {
  const index = all.findIndex((each) => named(each).id === at);
  const wanted = index < 0 ? Number(at) : index / size;
  const { page: number, ...screen } = paged(all, wanted, size, (other) =>
    controlId('grimoire-page', bookmarkOf(character, page, other)),
  );
  const count = Math.ceil(all.length / size);
  const stride = Math.ceil(count / DISCORD.menuOptions);
  const options = Array.from({ length: count > 3 ? Math.ceil(count / stride) : 0 }, (_, step) => {
    const names = all.slice(step * stride * size, (step + 1) * stride * size).map((each) => named(each).name);
    const ends = [...new Set([names[0], names.at(-1)])].map((name = '') => shorten(name, 40));
    return { value: String(step * stride), label: `${step * stride + 1}: ${ends.join(' to ')}` };
  });
  const id = controlId('grimoire-pick', { characterId: character.id, page });
  return { ...screen, number, menus: options.length ? [{ id, placeholder: 'Go to a page', options }] : [] };
}

export const spellMenu = (character: Character, placeholder: string, options: Menu['options']): Menu[] =>
  options.length
    ? [{ id: controlId('grimoire-pick', { characterId: character.id, page: 'spell' }), placeholder, options }]
    : [];
