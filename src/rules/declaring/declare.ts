import { encounterOf } from '../scene/encounter.js';
import { canFightHere, startFightWith } from '../combat/join-and-leave.js';
import { LIMITS, requireWithin } from '../limits.js';
import { noteUsed } from '../learning/take-back.js';
import { removeItem } from '../items/inventory.js';
import { fogOverEnemy } from '../maps/fog.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireAble, requireDowntime } from '../sheet/conditions.js';
import { setPool } from '../effects/pools.js';
import { isHostile, isSecret } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { slowCastBy } from '../open-casts/find.js';
import { startCooldown } from '../learning/cooldowns.js';
import { meetAntiMagic } from '../open-casts/interrupts.js';
import { confirmOvercast, sufferOvercast } from '../casting/overcast.js';
import { requireSource, type Source } from '../casting/sources.js';
import { counterUnasked, landIfUnopposed } from '../casting/window.js';
import { newCast } from '../casting/new-cast.js';
import { requireRoomToLand } from '../casting/room.js';
import { requireAim, targetsOf, type Aim } from '../casting/aim.js';
import { priceOf, variablesFor } from '../casting/boost.js';
import { shiftConcentration } from '../casting/concentration.js';
import { requireCreatures } from '../spells/creatures.js';
import { openRitual } from '../mana/rituals.js';
import { requireSameFight, requireTurn, spendTurn } from '../scene/turn-budget.js';
import { confirmArea } from '../casting/area-warning.js';
import { isUnseen } from '../open-casts/unseen.js';
import { playersPlayIn } from '../played-channels.js';
import { playerNow } from '../scene/party.js';

export interface Declaration {
  spell: Spell;
  aim: Aim;
  /** Narrows where the spell may come from. */
  sources?: Source[];
  /** O1, answered in advance. */
  overcast?: boolean;
  /** The warning about whom an area catches, answered in advance. */
  areaChecked?: boolean;
  /** The steps of boost to pay for. */
  boost?: number;
  /** A3: the MP that a ritual has gathered, which pays for it. */
  pooled?: number;
}

export function declareCast(
  game: RulesContext,
  caster: Character,
  { spell, aim, sources, overcast, areaChecked, boost = 0, pooled }: Declaration,
): void {
  requireReadyToCast(game, caster);
  if (spell.ritual) requireDowntime(caster, 'begin a ritual');
  requireSameFight(game, caster, aim.targets);
  const victims = aim.targets.filter(({ id }) => id !== caster.id);
  const provokes = !caster.encounterId && isHostile(spell) && victims.length > 0;
  const startsFight =
    provokes && game.on('attacks-start-combat') && victims.some((victim) => canFightHere(game, victim));
  // E2: the spell that starts a fight is already cast in combat.
  const source = requireSource(game, caster, spell, sources, startsFight || caster.encounterId !== null);
  requireCreatures(game, spell);
  const item = source.kind === 'written' ? source.item : undefined;
  const cost = pooled ?? priceOf(game, caster, spell, boost);
  const { variables, missing } = variablesFor(game, caster, spell, boost);
  const { unchecked, ...placement } = requireAim(game, caster, spell, aim, variables);
  requireRoomToLand(game, caster, spell, targetsOf(caster, spell, aim, placement), variables);
  const terms = {
    targets: aim.targets.map(who),
    ...placement,
    variables,
    paid: cost,
    fromRecord: item !== undefined,
  };
  if (!pooled && !areaChecked)
    confirmArea(game, newCast(game, caster, spell, { ...terms, slow: false }), caster, aim.targets);
  if (item?.kind === 'scroll' && !pooled) {
    game.confirm({
      key: `scroll:${item.id}`,
      title: 'Use up the scroll?',
      lines: [`Casting ${spell.name} from ${item.name} destroys it.`],
      accept: 'Cast it',
    });
  }
  if (spell.ritual && cost && !pooled) {
    const { targets: named, ...where } = aim;
    openRitual(game, caster, {
      spell,
      boost,
      cost,
      itemId: item?.id ?? null,
      targetIds: named.map(({ id }) => id),
      ...where,
    });
    return;
  }
  const overcasting = !pooled && cost > 0 && cost > caster.pools.mp;
  if (overcasting) confirmOvercast(game, caster, spell, cost, overcast);

  const targets = targetsOf(caster, spell, aim, placement);
  if (startsFight) startFightWith(game, caster, victims);

  // K1, K2, K5: only combat makes a spell wait, and only one that is not Fast or is read out.
  const slow =
    game.on('speeds') && caster.encounterId !== null && (spell.speed !== 'fast' || item !== undefined);
  const cast = game.records.cast.put(
    newCast(game, caster, spell, { ...terms, targets: targets.map(who), slow }),
  );
  game.within(cast, () => {
    game.emit({
      type: 'declared',
      who: who(caster),
      spell: spell.name,
      school: spell.school,
      targets: cast.targets,
      scenery: aim.scenery,
      square: cast.square,
      cost: game.on('mana') ? cost : null,
      ...(boost > 0 && { boost }),
      item: item?.name ?? null,
      meditated: source.kind === 'known',
      slow,
      provokes: provokes && !caster.encounterId,
      ...fogOverEnemy(game, caster, [cast.square], 1),
    });
    if (isSecret(game, spell) && !isUnseen(cast) && playersPlayIn(game, game.channelId))
      game.records.revealedSpell.put({ id: spell.id });
    spendTurn(game, caster, 'action');
    if (unchecked) game.emit({ type: 'distance-unchecked', squares: unchecked });
    if (missing.length) game.emit({ type: 'numbers-missing', names: missing });
    shiftConcentration(game, caster, spell);
    if (cost && !pooled) setPool(game, caster, 'mp', caster.pools.mp - cost);
    if (item?.kind === 'scroll') removeItem(game, caster, item, 'used-up');
    startCooldown(game, caster, spell);
    noteUsed(caster, [spell.id]);
    if (overcasting) sufferOvercast(game, caster, cast);
  });
  counterUnasked(game, cast);
  if (slow) meetAntiMagic(game, caster.encounterId);
  else landIfUnopposed(game, cast);
}

export function requireReadyToCast(game: RulesContext, caster: Character): void {
  requireAble(caster, 'cast');
  const encounter = encounterOf(game, caster);
  if (encounter && encounter.channelId !== game.channelId) {
    throw new Refusal(
      `${caster.name} is in an encounter in another channel, and must cast there or leave it.`,
      '/encounter leave',
    );
  }
  const begun = slowCastBy(game, caster);
  if (begun)
    throw new Refusal(
      `${caster.name} is still casting ${begun.spell.name}, which lands as their next turn begins.`,
      '/encounter next',
    );
  requireTurn(game, caster, 'action');
  const open = [...game.records.cast.peekAll(), ...game.records.choice.peekAll().map(({ cast }) => cast)];
  if (!game.isGm) {
    const own = open.filter((cast) => playerNow(game, cast.caster) === game.userId);
    requireWithin(own.length + 1, LIMITS.openCastsPerPlayer, 'open casts for one player', '/encounter show');
  }
  requireWithin(
    open.length + 1,
    LIMITS.openCastsPerCampaign,
    'open casts in a campaign. A GM can press Resolve on some',
    '/encounter show',
  );
}
