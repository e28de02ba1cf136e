import { requireRoomToLand } from '../casting/room.js';
import type { RulesContext } from '../context.js';
import { refusalOf } from '../refusal-of.js';
import { requireCreatures } from '../spells/creatures.js';
import { aimsOf, type Aim } from './aims.js';
import type { Field, Figure } from './field.js';
import type { Ground, Stand } from './ground.js';
import { estimateAttack, estimateSpell, forecastSpell, type Prospect } from './outlooks.js';
import type { ReadySpell } from './ready-spells.js';
import type { TurnStep } from './turn-step.js';
import { gainInHp, healthOf, worthOfCast, worthOfCatching } from './worth.js';

/** The turn's action, where to take it from, and what it is worth. */
export interface Plan {
  step: TurnStep;
  stand: Stand;
  worth: number;
}

// These bound the work of one turn.
const FOES_WEIGHED = 8;
/** Every spell is first tried on so many foes or friends. */
const SAMPLED = 3;
const SPELLS_TRIED = 16;
const SPELLS_AIMED = 5;
const FORECAST_RUNS = 600;
/** Each run reads the caster's items and effects, so one with more than this gets fewer. */
const USUAL_LOAD = 20;

/** A cast gets no forecast once another is worth so many times its estimate. */
const ESTIMATE_MARGIN = 1.2;

export const bestFirst = <T extends { worth: number }>(options: T[]): T[] =>
  options.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);

export function attackPlans(field: Field, ground: Ground): Plan[] {
  const stands = ground.standsFor(false);
  return field.arsenal.attacks.flatMap(({ means, damage }) =>
    weighedFoes(field).flatMap((foe): Plan[] => {
      const stand = ground.standAt(stands, foe, means.reach);
      if (!stand) return [];
      const worth = -gainInHp(field, foe.sheet, estimateAttack(field, means, damage, foe.sheet));
      return [{ step: { kind: 'attack', meansId: means.id, targetId: foe.sheet.id }, stand, worth }];
    }),
  );
}

/** The nearest. Without squares all are as near, and the most hurt are taken. */
const weighedFoes = ({ self, foes }: Field): Figure[] =>
  (self.square ? foes : foes.toSorted((a, b) => healthOf(a.sheet) - healthOf(b.sheet))).slice(
    0,
    FOES_WEIGHED,
  );

/** A spell with what it would do to each target, worked out when first asked for. */
class Appraisal {
  readonly #prospects = new Map<Figure, { prospect: Prospect; worth: number }>();

  constructor(
    private readonly field: Field,
    readonly ready: ReadySpell,
    private readonly forecastFor?: (figure: Figure) => Prospect | undefined,
  ) {}

  #on(figure: Figure): { prospect: Prospect; worth: number } {
    const known = this.#prospects.get(figure);
    if (known) return known;
    const prospect = this.forecastFor?.(figure) ?? estimateSpell(this.field, this.ready, figure.sheet);
    const result = { prospect, worth: worthOfCatching(this.field, this.ready, figure, prospect) };
    this.#prospects.set(figure, result);
    return result;
  }

  readonly worthOf = (figure: Figure): number => this.#on(figure).worth;

  worthOfCast(caught: Figure[]): number {
    const total = caught.reduce((sum, figure) => sum + this.worthOf(figure), 0);
    return worthOfCast(this.field, this.ready, total, this.#on(caught[0] ?? this.field.self).prospect);
  }
}

/** A first guess, from a few foes or friends, at how much each spell could do. */
function mostPromising(field: Field): Appraisal[] {
  const { self, friends, arsenal } = field;
  const need = ({ sheet }: Figure): number =>
    1 - healthOf(sheet) + Number(sheet.effects.some(({ substance }) => substance.kind === 'condition'));
  const neediest = friends.toSorted((a, b) => need(b) - need(a)).slice(0, SAMPLED);
  const samples = { foes: weighedFoes(field).slice(0, SAMPLED), friends: [...new Set([...neediest, self])] };
  const guesses = arsenal.spells
    .filter(({ isCooling }) => !isCooling)
    // A zone that it keeps up already would only be moved.
    .filter(({ spell }) => !spell.zone || !self.sheet.effects.some(({ spellId }) => spellId === spell.id))
    .map((ready) => {
      const appraisal = new Appraisal(field, ready);
      const { area, chain, targets } = ready.spell;
      const caught = samples[ready.isHostile ? 'foes' : 'friends']
        .toSorted((a, b) => appraisal.worthOf(b) - appraisal.worthOf(a))
        .slice(0, (area ?? chain) ? 2 : targets);
      return { appraisal, worth: appraisal.worthOfCast(caught) };
    });
  return bestFirst(guesses).map(({ appraisal }) => appraisal);
}

/** @param whole The real game. It is asked only whether a cast would be refused. */
export function spellPlans(whole: RulesContext, field: Field, ground: Ground): Plan[] {
  const isAllowed = ({ spell, cast }: ReadySpell, { named }: Aim): boolean =>
    !refusalOf(() => {
      const real = (figure: Figure) => whole.records.character.peek(figure.sheet.id) ?? figure.sheet;
      requireCreatures(whole, spell);
      requireRoomToLand(whole, real(field.self), spell, named.map(real), cast.variables);
    });

  const casts: { ready: ReadySpell; aim: Aim; worth: number }[] = [];
  let aimed = 0;
  for (const appraisal of mostPromising(field).slice(0, SPELLS_TRIED)) {
    const { ready, worthOf } = appraisal;
    const wanted = bestFirst(
      (ready.isHostile ? weighedFoes(field) : field.friends).map((figure) => ({
        figure,
        worth: worthOf(figure),
      })),
    ).map(({ figure }) => figure);
    const aims = aimsOf({ field, ground, ready, wanted, worthOf }).filter((aim) => isAllowed(ready, aim));
    const [best] = bestFirst(aims.map((aim) => ({ ready, aim, worth: appraisal.worthOfCast(aim.caught) })));
    if (best) casts.push(best);
    if (best && ++aimed >= SPELLS_AIMED) break;
  }

  const { items, effects } = field.self.sheet;
  const allowance = { runs: FORECAST_RUNS / Math.max(1, (items.length + effects.length) / USUAL_LOAD) };
  const plans: Plan[] = [];
  for (const { ready, aim, worth } of bestFirst(casts)) {
    if (plans.some((plan) => plan.worth > worth * ESTIMATE_MARGIN)) break;
    const { stand, named, square, caught } = aim;
    const appraisal = new Appraisal(field, ready, ({ sheet }) =>
      forecastSpell(field, ready, sheet, allowance),
    );
    const targetIds = named.map(({ sheet }) => sheet.id);
    plans.push({
      step: { kind: 'cast', spellId: ready.spell.id, boost: ready.boost, targetIds, square },
      stand,
      worth: appraisal.worthOfCast(caught),
    });
  }
  return plans;
}
