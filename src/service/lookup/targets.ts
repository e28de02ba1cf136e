import { gridIn } from '../../rules/maps/board.js';
import { parseSquare, type Square } from '../../rules/model/grid.js';
import { LIMITS, requireWithin } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import { areOpponents } from '../../rules/scene/encounter.js';
import { meansSelf } from '../../rules/characters/names.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import type { RulesContext } from '../../rules/context.js';
import { tidyLine, counted, DETAIL_MARK } from '../../rules/text.js';
import { looksLikeId } from '../state/ids.js';
import { charactersInSight, editable, exactCharacter, guessable, splitNames } from './characters.js';
import { buriedMatches, hasOtherCopy, holdsWords, nearMatches, partialMatches } from './matching.js';
import { MOST_BUTTONS } from './names.js';
import { mostTargets, squaresTaken, type Aim } from '../../rules/casting/aim.js';

const SCENERY = 'scenery';

function certainTarget(game: RulesContext, caster: Character, text: string): Character | undefined {
  const exact = meansSelf(text) ? caster : exactCharacter(game, text);
  if (!exact && looksLikeId(text))
    throw new Refusal('That target is not in this campaign, or not any more.', '/character list');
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
export function findTarget(
  game: RulesContext,
  caster: Character,
  text: string,
  nobody = 'It is scenery',
): Character | undefined {
  // Stored questions hold this key, and their answer stands whatever else the text has come to match.
  const key = `target:${tidyLine(text).toLowerCase()}`;
  const sure =
    certainTarget(game, caster, text) ??
    (game.hasAnswer(key) ? undefined : evidentTarget(game, caster, text));
  if (sure) return sure;
  // Text with details is most likely the label of someone who is no longer suggested.
  const [name = '', ...details] = text.split(DETAIL_MARK);
  const guess = name.replace(/^(@|the )/i, '');
  const pool = guessable(game, guess);
  const near = [
    ...new Set([partialMatches, nearMatches, buriedMatches].flatMap((matches) => matches(guess, pool))),
  ];
  if (!near.length && !details.length && !hasOtherCopy(guess, pool)) return undefined;
  const [picked] = game.ask({
    key,
    title: 'Which target?',
    lines: [`Nobody is called exactly “${text}”.`],
    options: [...near.map(({ id, name }) => ({ value: id, label: name })), { value: SCENERY, label: nobody }],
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

/** Targets and squares are separated by commas, for a spell that takes several of them. */
export function readAim(game: RulesContext, caster: Character, spell: Spell, typed: string | undefined): Aim {
  const text = tidyLine(typed ?? '');
  const [most, places] = [mostTargets(spell), squaresTaken(spell).length];
  const grid = gridIn(game, game.channelId);
  const squares: Square[] = [];
  const names = splitNames(game, text).filter((part) => {
    const square = places ? parseSquare(part, grid) : undefined;
    const namesake = square && certainTarget(game, caster, part);
    if (!square || (namesake && !meansSquare(game, namesake))) return true;
    squares.push(square);
    return false;
  });
  if (squares.length > places)
    throw new Refusal(`${spell.name} takes at most ${counted(places, 'square')}.`, '/spell show');
  requireWithin(names.length, LIMITS.combatants, 'targets', '/cast');
  if (names.length > most && (most > 1 || names.some((part) => certainTarget(game, caster, part)))) {
    const takes = most > 1 ? `at most ${most} targets` : 'one target';
    throw new Refusal(`${spell.name} takes ${takes}.`, '/spell show');
  }
  // One piece of scenery may have a comma in it.
  const parts = names.length > most ? [squares.length ? names.join(', ') : text] : names;
  const found = parts.map((part) => ({ part, target: findTarget(game, caster, part) }));
  const scenery = found.filter(({ target }) => !target).map(({ part }) => part);
  return {
    targets: [...new Set(found.flatMap(({ target }) => target ?? []))],
    scenery: scenery.join(', ') || null,
    squares,
  };
}
