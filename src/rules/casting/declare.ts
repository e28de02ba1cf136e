import { encounterOf, noteIfOutOfTurn, squareOf } from '../combat/encounter.js';
import { distance, squareName, type Square } from '../model/grid.js';
import { startFightWith } from '../combat/join-and-leave.js';
import { LIMITS, requireWithin } from '../limits.js';
import { removeItem } from '../items/inventory.js';
import { costOf } from '../mana/spending.js';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { requireAble } from '../sheet/conditions.js';
import { addStars, rankOf, statOf, variablesOf } from '../sheet/figures.js';
import { setPool } from '../sheet/pools.js';
import { isHostile } from '../spells/catalog.js';
import type { Spell } from '../model/spell.js';
import type { RulesContext } from '../context.js';
import { counted } from '../text.js';
import { openCastsBy } from './cast.js';
import { startCooldown } from './cooldowns.js';
import { meetAntiMagic } from './interrupts.js';
import { confirmOvercast, sufferOvercast } from './overcast.js';
import { requireSource, type Source } from './sources.js';
import { counterUnasked, landIfUnopposed } from './window.js';
import type { Cast } from '../model/cast.js';

export interface Aim {
  targets: Character[];
  scenery: string | null;
  square: Square | null;
}

export interface Declaration {
  spell: Spell;
  aim: Aim;
  /** Narrows where the spell may come from. */
  sources?: Source[];
  /** O1, answered in advance. */
  overcast?: boolean;
}

export function declareCast(
  game: RulesContext,
  caster: Character,
  { spell, aim, sources, overcast }: Declaration,
): void {
  requireReadyToCast(game, caster);
  const source = requireSource(game, caster, spell, sources);
  const rangeToCheck = requireAreaInRange(game, caster, spell, aim);
  const item = source.kind === 'written' ? source.item : undefined;
  const cost = game.on('mana') ? costOf(caster, spell) : 0;
  if (item?.kind === 'scroll') {
    game.confirm({
      key: `scroll:${item.id}`,
      title: 'Use up the scroll?',
      lines: [`Casting ${spell.name} from ${item.name} destroys it.`],
      accept: 'Cast it',
    });
  }
  const overcasting = cost > 0 && cost > caster.pools.mp;
  if (overcasting) confirmOvercast(game, caster, spell, cost, overcast);

  const aimless = !aim.targets.length && aim.scenery === null && !spell.area;
  const targets = aimless && !isHostile(spell) ? [caster] : aim.targets;
  const victims = targets.filter(({ id }) => id !== caster.id);
  const provokes = !caster.encounterId && isHostile(spell) && victims.length > 0;
  if (provokes && game.on('attacks-start-combat')) startFightWith(game, caster, victims);

  // K1, K2, K5: only combat makes a spell wait, and only one that is not Fast or is read out.
  const slow =
    game.on('speeds') && caster.encounterId !== null && (spell.speed !== 'fast' || item !== undefined);
  const cast = game.records.cast.put(
    newCast(game, caster, spell, {
      targets: targets.map(who),
      square: aim.square,
      paid: cost,
      fromRecord: item !== undefined,
      slow,
    }),
  );
  game.within(cast, () => {
    game.emit({
      type: 'declared',
      who: who(caster),
      spell: spell.name,
      school: spell.school,
      targets: cast.targets,
      scenery: aim.scenery,
      square: aim.square,
      cost: game.on('mana') ? cost : null,
      item: item?.name ?? null,
      meditated: source.kind === 'known',
      slow,
      provokes: provokes && !caster.encounterId,
    });
    noteIfOutOfTurn(game, caster);
    if (rangeToCheck) game.emit({ type: 'distance-unchecked', squares: rangeToCheck });
    if (cost) setPool(game, caster, 'mp', caster.pools.mp - cost);
    if (item?.kind === 'scroll') removeItem(game, caster, item, 'used-up');
    startCooldown(game, caster, spell);
    if (overcasting) sufferOvercast(game, caster, cast);
  });
  counterUnasked(game, cast);
  if (slow) meetAntiMagic(game, caster.encounterId);
  else landIfUnopposed(game, cast);
}

function requireReadyToCast(game: RulesContext, caster: Character): void {
  requireAble(caster, 'cast');
  const encounter = encounterOf(game, caster);
  if (encounter && encounter.channelId !== game.channelId) {
    throw new Refusal(
      `${caster.name} is in an encounter in another channel, and must cast there or leave it.`,
      '/encounter leave',
    );
  }
  const begun = openCastsBy(game, caster).find(({ deadline }) => deadline === null);
  if (begun)
    throw new Refusal(
      `${caster.name} is still casting ${begun.spell.name}, which lands as their next turn begins.`,
      '/encounter next',
    );
  const open = game.records.cast.peekAll().length + game.records.choice.peekAll().length;
  requireWithin(
    open + 1,
    LIMITS.openCastsPerServer,
    'open casts on a server. A GM can press Resolve on some',
    '/encounter show',
  );
}

/** K4, E3. Returns the range when it could not be measured, for the table to judge. */
function requireAreaInRange(
  game: RulesContext,
  caster: Character,
  { area, name }: Spell,
  aim: Aim,
): number | undefined {
  if (!area?.range) return undefined;
  const [target] = aim.targets;
  const from = squareOf(game, caster);
  const to = aim.square ?? (target?.encounterId === caster.encounterId ? squareOf(game, target) : null);
  if (!from || !to) return area.range;
  if (distance(from, to) > area.range) {
    throw new Refusal(
      `${name} reaches ${counted(area.range, 'square')}, and ${squareName(to)} is ${distance(from, to)} away.`,
      '/encounter move',
    );
  }
  return undefined;
}

function newCast(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  { slow, ...details }: Pick<Cast, 'targets' | 'square' | 'paid' | 'fromRecord'> & { slow: boolean },
): Cast {
  return {
    ...details,
    id: game.newId(),
    group: game.group,
    channelId: game.channelId,
    ...(game.partyId !== game.channelId && { partyId: game.partyId }),
    encounterId: caster.encounterId,
    caster: who(caster),
    spell,
    // T4: the rating is the spell's stars, Rank and any bonus.
    rating: addStars(spell.stars ?? 0, rankOf(caster) + statOf(caster, 'star-rating')),
    variables: variablesOf(caster, game.settings),
    deadline: slow ? null : game.now + 1000 * game.settings['counter-window'],
    escaped: [],
    extended: false,
    tried: [],
    passed: [],
    warp: null,
    outlastsCaster: false,
    interruptsIgnored: 0,
    fieldsMet: [],
    story: [],
  };
}
