import { z } from 'zod';
import { isInScope, isSpellStat, scopeSchema, scopeText, SPELL_STATS, type SpellKind } from './scope.js';
import { bonusText, GEAR_STATS, type GearStat } from './stats.js';

const FOR = ' for ';

/** A number's key, such as `cost`, or that with the spells that it counts for: `cost for Fire`. */
const keySchema = z.union([
  z.enum(GEAR_STATS),
  z
    .templateLiteral([z.enum(SPELL_STATS), FOR, z.string()])
    .refine((key) => scopeSchema.safeParse(key.slice(key.indexOf(FOR) + FOR.length)).success),
]);

/** What an item or a potion gives. */
export const bonusesSchema = (amount: z.ZodInt) => z.partialRecord(keySchema, amount);
export type Bonuses = Partial<Record<z.infer<typeof keySchema>, number>>;

export const bonusKey = (stat: GearStat, scope: string | undefined): keyof Bonuses =>
  scope !== undefined && isSpellStat(stat) ? `${stat}${FOR}${scope}` : stat;

export interface Bonus {
  stat: GearStat;
  amount: number;
  scope?: string;
}

/** In the order of the sheet, without those of 0. */
export function listBonuses(bonuses: Bonuses): Bonus[] {
  const given = Object.entries(bonuses);
  return GEAR_STATS.flatMap((stat) =>
    given.flatMap(([key, amount]): Bonus[] => {
      if (amount && key === stat) return [{ stat, amount }];
      return amount && key.startsWith(stat + FOR)
        ? [{ stat, amount, scope: key.slice((stat + FOR).length) }]
        : [];
    }),
  );
}

/** What they add to one number for this spell. */
export function bonusFor(bonuses: Bonuses, stat: GearStat, spell: SpellKind): number {
  let total = bonuses[stat] ?? 0;
  for (const [key, amount] of Object.entries(bonuses))
    if (key.startsWith(stat + FOR) && isInScope(key.slice((stat + FOR).length), spell)) total += amount ?? 0;
  return total;
}

export const describeBonus = ({
  stat,
  amount,
  scope,
}: {
  stat: string;
  amount: number;
  scope?: string;
}): string => bonusText(stat, amount) + scopeText(scope);
