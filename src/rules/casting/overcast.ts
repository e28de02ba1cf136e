import { dealDamage } from '../effects/harm.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { isWasting, incapacity } from '../sheet/conditions.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { MISHAPS, strike } from './mishaps.js';
import type { Cast } from '../model/cast.js';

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
    `Then comes a ${MISHAP_PERCENT}% risk of a mishap (${MISHAP_FROM}–${RISK_DIE} on a d${RISK_DIE}): ${eachRow}% for each of the ten, one of which is death.`,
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
  if (decided === false) throw new Refusal(`${shortfall} You chose not to overcast.`, '/rest');
  if (decided) return;
  game.confirm({
    key: `overcast:${overcastDamage(caster, cost)}`,
    title: 'Not enough MP',
    lines: [shortfall, ...overcastTerms(caster, cost), 'Stopping costs nothing.'],
    accept: 'Overcast',
    decline: 'Stop',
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
