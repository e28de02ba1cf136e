import { command, required, text, type Suggest } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { readyAttacks, stowedWeapons } from '../src/rules/combat/weapons.js';
import { weaponText } from '../src/rules/sheet/attack-notation.js';
import { actingCharacterFor, as, target } from './options.js';
import { bonus } from './check.js';

const suggestAttacks: Suggest = (typing) => {
  const attacker = actingCharacterFor(typing);
  const stowed = stowedWeapons(attacker);
  return suggestById(
    typing.text,
    [...readyAttacks(attacker), ...stowed],
    (means) => `${weaponText(means)}${stowed.includes(means) ? ', ⛔ not in hand' : ''}`,
  );
};

export const attack = command({
  name: 'attack',
  description: 'Attack with a weapon, a creature’s own attack or a fist',
  options: {
    target: required(target('Whom')),
    with: text('A weapon or an attack; the one in hand by default', { suggest: suggestAttacks }),
    as,
    bonus,
  },
  run: (context, options) => context.act('attack', options),
});
