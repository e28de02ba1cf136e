import { starDefense, statOf, variablesOf } from '../../rules/sheet/figures.js';
import type { Trial } from '../../service/lookup/spell-trial.js';
import { bold, subtext, type Text } from '../markdown.js';
import { narrate } from './narration/index.js';
import { starsText } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';

export function trialLines(game: SeenGame, { caster, dummy, events }: Trial): Text[] {
  const { P, S, L } = variablesOf(caster, game.settings);
  const stars = game.on('stars') ? `, ${starsText(starDefense(dummy))}` : '';
  return [
    '',
    bold('On a dummy'),
    subtext(
      `A level ${L} Mage with P ${P} and S ${S}, against Defense ${statOf(dummy, 'defense')}${stars}. None of this is kept.`,
    ),
    ...narrate(events, game, { paragraphs: false }),
  ];
}
