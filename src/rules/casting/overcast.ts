import { dealDamage } from '../effects/harm.js';
import { restStep } from '../mana/rest.js';
import { waysToRecover } from '../mana/recovery.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { isWasting, incapacity } from '../sheet/conditions.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { MISHAPS, strike } from './mishaps.js';
import type { Cast } from '../model/cast.js';

/** With Overcast and Stop, they fill one row of buttons. */
const MOST_WAYS_OFFERED = 3;
const RISK_DIE = 10;
const MISHAP_FROM = 7;
const MISHAP_PERCENT = (100 * (RISK_DIE - MISHAP_FROM + 1)) / RISK_DIE;

/** O2: the whole deficit, however much of it was there before. */
export const overcastDamage = (caster: Character, cost: number): number =>
  Math.max(0, cost - caster.pools.mp);

/** What overcasting at this cost would do, with its exact odds. */
export function overcastTerms(caster: Character, cost: number): string[] {
  const damage = overcastDamage(caster, cost);
  const hp = Math.max(0, caster.pools.hp - damage);
  const eachRow = MISHAP_PERCENT / MISHAPS.length;
  return [
    `Overcasting takes MP to −${damage} and deals ${damage} damage: HP ${caster.pools.hp} → ${hp}${hp ? '' : `, which drops ${caster.name}`}.`,
    `${MISHAP_PERCENT}% chance of a mishap; ${eachRow}% chance of death.`,
  ];
}

/** O1: a caster who is short of MP chooses to stop, for free, or to overcast. */
export function confirmOvercast(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  cost: number,
  decided: boolean | undefined,
): void {
  const shortfall = `${spell.name} costs ${cost} MP, and ${caster.name} has ${caster.pools.mp}.`;
  if (decided === false)
    throw new Refusal(`${shortfall} You chose not to overcast.`, ...restStep(game, caster));
  if (decided) return;
  const tasks = waysToRecover(game, caster).filter(
    ({ task }) => task !== 'short-rest' && task !== 'sacrifice',
  );
  game.ask({
    key: `overcast:${overcastDamage(caster, cost)}`,
    title: 'Not enough MP',
    lines: [shortfall, ...overcastTerms(caster, cost), 'Stopping costs nothing.'],
    options: [{ value: 'yes', label: 'Overcast', risky: true }],
    decline: 'Stop',
    instead: { characterId: caster.id, tasks: tasks.slice(0, MOST_WAYS_OFFERED) },
  });
}

/** O2–O4, once the MP is paid. */
export function sufferOvercast(game: RulesContext, caster: Character, cast: Cast): void {
  dealDamage(game, caster, -caster.pools.mp, { from: 'overcast' });
  const risk = game.roll(`1d${RISK_DIE}`);
  game.emit({ type: 'overcast-risk', roll: risk, mishap: risk.total >= MISHAP_FROM });
  if (risk.total >= MISHAP_FROM) {
    const roll = game.roll(`1d${MISHAPS.length}`);
    game.emit({ type: 'mishap', who: who(caster), roll });
    strike(game, caster, cast, roll.total);
  }
  cast.outlastsCaster = incapacity(caster) !== undefined || isWasting(caster);
}
