import { priceOf } from '../../../rules/casting/boost.js';
import { bestSource, repertoire } from '../../../rules/casting/sources.js';
import { requireAble } from '../../../rules/sheet/conditions.js';
import { maxOf } from '../../../rules/sheet/figures.js';
import { spellEffect } from '../../../rules/spells/summary.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { bold, joined, subtext, type Text } from '../../markdown.js';
import { poolBar } from '../style.js';
import { aimOptions, NO_TARGET } from './aims.js';
import { pairLabel, targetsOf, type Offer, type Scene } from './picker.js';

const MOST_UNUSABLE_LISTED = 6;

export function castOffer(game: SeenGame, scene: Scene): Offer {
  const { actor, encounter } = scene;
  requireAble(actor, 'cast');
  const targets = targetsOf(game, scene);
  const menus: Offer['menus'] = [];
  const unusable: Text[] = [];
  for (const spell of repertoire(game, actor)) {
    const { source, obstacles } = bestSource(game, actor, spell);
    const obstacle = spell.ritual && encounter ? 'a ritual' : obstacles[0]?.brief;
    const aims = obstacle ? [] : aimOptions(game, actor, spell, targets, source.kind === 'written');
    // With nobody about, a first spell can still be tried out.
    const options =
      aims.length || obstacle || encounter
        ? aims
        : [{ value: NO_TARGET, label: pairLabel(spell.name, 'at nothing') }];
    if (!options.length) {
      unusable.push(subtext(`⛔ ${spell.name}: ${obstacle ?? 'no target in reach'}`));
      continue;
    }
    const cost = priceOf(game, actor, spell, 0);
    const isOvercast = !spell.ritual && cost > Math.max(0, actor.pools.mp);
    const price = game.on('mana') && `${cost} MP${isOvercast ? ', overcast' : ''}`;
    const isSlow = encounter && game.on('speeds') && (spell.speed !== 'fast' || source.kind === 'written');
    menus.push({
      using: spell.id,
      line: joined([bold(spell.name), price, isSlow && 'slow', spellEffect(game, spell)]),
      placeholder: [spell.name, price].filter(Boolean).join(' · '),
      options,
      most: spell.targets > 1 ? spell.targets : undefined,
    });
  }
  if (!menus.length && !unusable.length) return { lines: [`${actor.name} has no spells.`], menus };
  const unlisted = unusable.splice(MOST_UNUSABLE_LISTED).length;
  return {
    lines: game.on('mana') ? [poolBar('mp', actor.pools.mp, maxOf(actor, 'mp'))] : [],
    menus,
    notes: [...unusable, ...(unlisted ? [subtext(`⛔ and ${unlisted} more`)] : [])],
  };
}
