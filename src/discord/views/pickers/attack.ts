import { strainOf } from '../../../rules/checks.js';
import { bonusesToHit } from '../../../rules/combat/weapon-attack.js';
import { readyAttacks, stowedWeapons } from '../../../rules/combat/weapons.js';
import { weaponText } from '../../../rules/sheet/attack-notation.js';
import { isDead, requireAble } from '../../../rules/sheet/conditions.js';
import { counted } from '../../../rules/text.js';
import type { Turn } from '../../../service/lookup/turns.js';
import { bold, joined, md, type Text } from '../../markdown.js';
import { describeTarget, isWithin, pairLabel, targetsOf, type Offer, type Target } from './picker.js';
import type { SeenGame } from '../../../service/viewer/index.js';

function nobodyInReach([nearest]: Target[]): Text {
  return nearest?.squares
    ? md`Nobody is in reach. ${bold(nearest.character.name)} is nearest, ${counted(nearest.squares, 'square')} away.`
    : 'No opponent is in sight.';
}

export function attackOffer(game: SeenGame, turn: Turn): Offer {
  const { actor } = turn;
  requireAble(actor, 'attack');
  const foes = targetsOf(game, turn).filter(({ character, isFoe }) => isFoe && !isDead(character));
  const [ready, stowed] = [readyAttacks(actor), stowedWeapons(actor)];
  const all = [...ready.slice(0, -1), ...stowed, ...ready.slice(-1)];
  const menus = all.map((means) => ({
    using: means.id,
    placeholder: `${means.name} · ${means.damage}`,
    options: foes
      .filter((foe) => isWithin(means.reach, foe))
      .map((foe) => ({
        value: foe.character.id,
        label: pairLabel(means.name, foe.character.name),
        description: describeTarget(game, foe, {
          ...bonusesToHit(actor, means),
          ...strainOf(actor, game.settings),
        }),
      })),
  }));
  const lines = all.map((means) =>
    joined([bold(means.name), weaponText(means), stowed.includes(means) && 'drawn as you attack']),
  );
  const isStuck = menus.every(({ options }) => !options.length);
  return { lines: isStuck ? [...lines, '', nobodyInReach(foes)] : lines, menus };
}
