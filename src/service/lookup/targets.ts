import type { Aim } from '../../rules/casting/declare.js';
import { gridIn } from '../../rules/maps/board.js';
import { parseSquare } from '../../rules/model/grid.js';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { areOpponents } from '../../rules/combat/encounter.js';
import { meansSelf } from '../../rules/sheet/names.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import type { RulesContext } from '../../rules/context.js';
import { tidyLine } from '../../rules/text.js';
import { looksLikeId } from '../ids.js';
import { charactersInSight, editable, exactCharacter, guessable, splitNames } from './characters.js';
import { buriedMatches, hasOtherCopy, holdsWords, nearMatches, partialMatches } from './matching.js';

const SCENERY = 'scenery';
const MOST_BUTTONS = 4;

function certainTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  const exact = meansSelf(text) ? caster : exactCharacter(game, text);
  if (!exact && looksLikeId(text))
    throw new Refusal('That target is not on this server, or not any more.', '/character list');
  return exact;
}

/** The start of a word may be scenery, so it is enough only for an opponent: “wall” must not hit Wallace. */
function evidentTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  const [only, another] = partialMatches(text, charactersInSight(game));
  if (!only || another) return undefined;
  const opposed = caster.encounterId ? areOpponents(game, caster, only) : isNpc(caster) !== isNpc(only);
  return opposed || holdsWords(only.name, text) ? editable(game, only) : undefined;
}

/** A spell never lands on a guess: a near miss asks first. Undefined means scenery. */
export function findTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  // Stored questions hold this key, and their answer stands whatever else the text has come to match.
  const key = `target:${tidyLine(text).toLowerCase()}`;
  const sure =
    certainTarget(game, caster, text) ??
    (game.hasAnswer(key) ? undefined : evidentTarget(game, caster, text));
  if (sure) return sure;
  const guess = text.replace(/^(@|the )/i, '');
  const pool = guessable(game, guess);
  const near = [
    ...new Set([partialMatches, nearMatches, buriedMatches].flatMap((matches) => matches(guess, pool))),
  ];
  if (!near.length && !hasOtherCopy(guess, pool)) return undefined;
  const [picked] = game.ask({
    key,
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

/** For a character with a name such as K9. */
function meansSquare(game: RulesContext, { id, name }: Character): boolean {
  const [picked] = game.ask({
    key: `square:${id}`,
    title: 'Which target?',
    lines: [`${name} is both a character and a square.`],
    options: [
      { value: id, label: 'The character' },
      { value: 'square', label: 'The square' },
    ],
    decline: 'Cancel',
  });
  return picked !== id;
}

/** An area spell takes a square, or several targets separated by commas. */
export function readAim(game: RulesContext, caster: Character, spell: Spell, typed: string | undefined): Aim {
  const text = tidyLine(typed ?? '');
  const parts = splitNames(game, text);
  const [first] = parts;
  if (first === undefined) return { targets: [], scenery: null, square: null };
  const only = parts.length === 1 ? certainTarget(game, caster, first) : undefined;
  const square = spell.area?.range ? parseSquare(text, gridIn(game, game.channelId)) : undefined;
  if (only && !(square && meansSquare(game, only))) return { targets: [only], scenery: null, square: null };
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
