import type { Aim } from '../../rules/casting/declare.js';
import { gridIn } from '../../rules/maps/board.js';
import { parseSquare } from '../../rules/model/grid.js';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import type { RulesContext } from '../../rules/context.js';
import { nameKey, tidyLine } from '../../rules/text.js';
import { looksLikeId } from '../ids.js';
import { editable, guessable, knownCharacters, mentioned, splitNames } from './characters.js';
import { closeMatches, exactMatch } from './names.js';

const SCENERY = 'scenery';
const MOST_BUTTONS = 4;

function certainTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  const exact = exactMatch(text, knownCharacters(game));
  if (exact) return editable(game, exact);
  if (looksLikeId(text))
    throw new Refusal('That target is not on this server, or not any more.', '/character list');
  return mentioned(game, text) ?? (['me', 'self', 'myself'].includes(nameKey(text)) ? caster : undefined);
}

/** A spell never lands on a guess: a near miss asks first. Undefined means scenery. */
export function findTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  const certain = certainTarget(game, caster, text);
  if (certain) return certain;
  const guess = text.replace(/^(@|the )/i, '');
  const near = closeMatches(guess, guessable(game, guess));
  if (!near.length) return undefined;
  const [picked] = game.ask({
    key: `target:${nameKey(text)}`,
    title: 'Which target?',
    lines: [`Nobody is called exactly “${text}”.`],
    options: [
      ...near.map(({ id, name }) => ({ value: id, label: name })),
      { value: SCENERY, label: 'It is scenery' },
    ],
    menu: near.length < MOST_BUTTONS ? undefined : 1,
    decline: 'Cancel',
  });
  return game.records.character.get(picked);
}

/** An area spell takes a square, or several targets separated by commas. */
export function readAim(game: RulesContext, caster: Character, spell: Spell, typed: string | undefined): Aim {
  const text = tidyLine(typed ?? '');
  const parts = splitNames(game, text);
  const [first] = parts;
  if (first === undefined) return { targets: [], scenery: null, square: null };
  const only = parts.length === 1 ? certainTarget(game, caster, first) : undefined;
  if (only) return { targets: [only], scenery: null, square: null };
  const square = spell.area?.range ? parseSquare(text, gridIn(game, game.channelId)) : undefined;
  if (square) return { targets: [], scenery: null, square };
  if (!spell.area && parts.length > 1 && parts.some((part) => certainTarget(game, caster, part))) {
    throw new Refusal(`${spell.name} takes one target. Only area spells take several.`, '/spell show');
  }
  requireWithin(parts.length, LIMITS.combatants, 'targets', '/cast');
  const found = (spell.area ? parts : [text]).map((part) => ({
    part,
    target: findTarget(game, caster, part),
  }));
  const scenery = found.filter(({ target }) => !target).map(({ part }) => part);
  return {
    targets: [...new Set(found.flatMap(({ target }) => target ?? []))],
    scenery: scenery.join(', ') || null,
    square: null,
  };
}
