import { LIMITS, requireWithin } from '../limits.js';
import { ATTACK_BONUS, REACH, type Attack, type Weapon } from '../model/attack.js';
import { spanAsDice, typedFormulaProblem } from '../model/formula.js';
import { Refusal } from '../refusal.js';
import { nameKey, readName, signed, tidyLine } from '../text.js';
import { readWholeNumber } from '../typed-values.js';

// Attacks as text: "Bite: 1d8+2, +3 to hit; Tail: 2d6, reach 2".

type Command = `/${string}`;

const EXAMPLE = 'Bite: 1d8+2, +3 to hit, reach 2';

export const weaponText = ({ damage, bonus, reach }: Weapon): string =>
  [damage, bonus !== 0 && `${signed(bonus)} to hit`, reach > 1 && `reach ${reach}`]
    .filter(Boolean)
    .join(', ');

export const writeAttack = (attack: Attack): string => `${attack.name}: ${weaponText(attack)}`;
export const writeAttacks = (attacks: readonly Attack[]): string => attacks.map(writeAttack).join('; ');

export function readDamage(text: string, command: Command): string {
  const damage = spanAsDice(tidyLine(text));
  const problem =
    damage.length > LIMITS.damageLength
      ? `it has at most ${LIMITS.damageLength} characters`
      : typedFormulaProblem(damage);
  if (problem) throw new Refusal(`That damage cannot be rolled: ${problem}. Try 1d8+2.`, command);
  return damage;
}

function readAttack(text: string, command: Command): Attack {
  // Without a colon, the name ends where the first dice or number begin.
  const [, name, rest] = /^(.+):(.+)$/.exec(text) ?? /^(.+?) (d?\d.*)$/i.exec(text) ?? [];
  if (name === undefined || rest === undefined)
    throw new Refusal(`“${text}” needs a name and damage, as in “${EXAMPLE}”.`, command);
  const [damage = '', ...details] = rest.split(/,|(?= (?:reach|range|bonus) )/i).map(tidyLine);
  const attack = { name: readName(name, command), damage: readDamage(damage, command), reach: 1, bonus: 0 };
  for (const detail of details.filter(Boolean)) {
    const reach = /^(?:reach|range) (\S+)$/i.exec(detail)?.[1];
    const bonus = /^(?:bonus )?([+−-]?\d+)(?: to hit)?$/i.exec(detail)?.[1];
    if (reach !== undefined) attack.reach = readWholeNumber(reach, REACH, 'Reach', command);
    else if (bonus !== undefined) attack.bonus = readWholeNumber(bonus, ATTACK_BONUS, 'A bonus', command);
    else throw new Refusal(`“${detail}” is not a reach or a bonus, as in “${EXAMPLE}”.`, command);
  }
  return attack;
}

/** Several are separated by semicolons or lines. */
export function readAttacks(text: string, command: Command): Attack[] {
  const parts = nameKey(text) === 'none' ? [] : text.split(/[;\n]/).map(tidyLine).filter(Boolean);
  requireWithin(parts.length, LIMITS.attacksPerCharacter, 'attacks', command);
  const attacks = parts.map((part) => readAttack(part, command));
  if (new Set(attacks.map(({ name }) => nameKey(name))).size < attacks.length)
    throw new Refusal('Each attack needs a name of its own.', command);
  return attacks;
}
