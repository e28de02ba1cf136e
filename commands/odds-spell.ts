import { command, integer, required, text } from '../src/discord/command.js';
import { bold, md, subtext, type Text } from '../src/discord/markdown.js';
import { COLOURS } from '../src/discord/views/style.js';
import { priceOf } from '../src/rules/casting/boost.js';
import type { Forecast, forecast, Outlook } from '../src/rules/casting/forecast.js';
import { matchupOf, type Matchup } from '../src/rules/casting/matchup.js';
import { whyOutOfReach } from '../src/rules/casting/out-of-reach.js';
import { attackBonuses, rollsToAttack } from '../src/rules/casting/reach.js';
import { resist } from '../src/rules/effects/resistance.js';
import { repertoire } from '../src/rules/casting/sources.js';
import { strainOf } from '../src/rules/checks.js';
import { percent } from '../src/rules/dice/index.js';
import { who, type Character } from '../src/rules/model/character.js';
import { Refusal } from '../src/rules/refusal.js';
import { defenselessBy, isDead } from '../src/rules/sheet/conditions.js';
import { maxOf, reaches, starDefense, statOf } from '../src/rules/sheet/figures.js';
import { isHostile } from '../src/rules/spells/catalog.js';
import { counted, signed } from '../src/rules/text.js';
import { RANGES } from '../src/service/actions/args.js';
import { actingCharacter, findCharacter } from '../src/service/lookup/characters.js';
import { findOwnSpell } from '../src/service/lookup/things.js';
import { seesFigures, type SeenGame } from '../src/service/viewer/index.js';
import { inWorker } from '../src/workers/pool.js';
import { actingCharacterFor, anyCharacter, as, suggestSpells } from './options.js';

const forecastInWorker = inWorker<typeof forecast>('src/rules/casting/forecast.js', 'forecast');

/** A sum of chances that is exactly a half may come out just under it. */
const rounded = (amount: number): string => String(Number((amount + 1e-9).toFixed(2)));

/** The caster's own wounds say nothing of an equal's. */
const fresh = (caster: Character): Character => ({
  ...caster,
  pools: { ...caster.pools, hp: maxOf(caster, 'hp') },
});

const SCALE = 1e12;
const chanceText = (chance: number): string =>
  percent({ favourable: BigInt(Math.round(chance * SCALE)), possible: BigInt(SCALE) });

/** What stands between the spell and its target, in a few words. */
function hurdleOf(game: SeenGame, { cast, caster }: Matchup, target: Character): string {
  const { spell, rating } = cast;
  if (game.on('stars') && isHostile(spell) && spell.stars !== null && !reaches(rating, starDefense(target)))
    return 'Its stars are too few for the target’s.';
  if (!rollsToAttack(game, spell)) return 'It needs no attack roll.';
  const state = defenselessBy(target);
  if (state) return `Every attack roll hits someone ${state}.`;
  const bonuses = Object.values({ ...attackBonuses(game, cast, caster), ...strainOf(caster, game.settings) });
  const bonus = bonuses.reduce((sum, each) => sum + each, 0);
  return `${game.settings['check-dice']} ${signed(bonus)} against Defense ${statOf(target, 'defense')}`;
}

function figureLines(
  outlook: Outlook,
  { caster, targets }: Forecast,
  { hurts, resistance, isKnown }: { hurts: boolean; resistance: number; isKnown: boolean },
): Text[] {
  const { failsSave, damage, damageEachRound, healing, drops } = outlook;
  const total = targets.reduce((sum, each) => sum + each.damage, 0);
  const lines: (Text | false)[] = [
    failsSave !== undefined && md`If it lands, the save fails: ${bold(chanceText(failsSave))}`,
    hurts && md`Expected damage: ${bold(rounded(damage))}`,
    damageEachRound > 0 && md`Then each round: ${bold(rounded(damageEachRound))}`,
    isKnown && drops > 0 && md`Takes the target to 0 HP: ${bold(chanceText(drops))}`,
    healing > 0 && md`Expected healing: ${bold(rounded(healing))}`,
    total > damage && md`To all ${targets.length} that it catches: ${bold(rounded(total))}`,
    caster.damage > 0 && md`Damage to the caster: ${bold(rounded(caster.damage))}`,
    caster.healing > 0 && md`Healing for the caster: ${bold(rounded(caster.healing))}`,
    hurts &&
      subtext(
        `An average that counts misses and saves${resistance ? `, after ${resistance}% resistance`.replace('-', '−') : ''}.`,
      ),
  ];
  return lines.filter((line) => line !== false);
}

export const spellOdds = command({
  name: 'spell',
  description: 'The chance that a spell lands on a target, and its expected damage',
  options: {
    spell: required(
      text('Which spell', {
        suggest: suggestSpells((typing) => repertoire(typing.game, actingCharacterFor(typing))),
      }),
    ),
    target: required(anyCharacter('Whom it would be cast at')),
    boost: integer('Steps of boost', ...RANGES.boost),
    as,
  },
  async run(context, { boost = 0, ...options }) {
    const { matchup, place, hurdle, harm, title, assumed, obstacle } = await context.read((game) => {
      const caster = actingCharacter(game, options.as);
      const chosen = findOwnSpell(game, caster, options.spell);
      const target = findCharacter(game, options.target);
      if (isDead(target)) throw new Refusal(`${target.name} is dead.`, '/encounter show');
      // Refuses a boost that a cast would refuse.
      priceOf(game, caster, chosen, boost);
      // An NPC's figures could be worked back from true odds. Its effects are there for all to see.
      const facing = (other: Character): Character =>
        seesFigures(game, other)
          ? other
          : { ...fresh(caster), ...who(other), items: [], effects: other.effects };
      const real = matchupOf(game, caster, chosen, [target], { boost });
      const isKnown = seesFigures(game, target);
      return {
        obstacle: whyOutOfReach(game, caster, chosen, target),
        matchup: { ...real, targets: real.targets.map(facing) },
        place: real.targets.findIndex(({ id }) => id === target.id),
        hurdle: hurdleOf(game, real, facing(target)),
        harm: {
          isKnown,
          hurts: chosen.effects.some(({ kind, onCaster }) => kind === 'damage' && !onCaster),
          resistance: game.on('resistance')
            ? (resist(facing(target), chosen.school, 0).resisted?.percent ?? 0)
            : 0,
        },
        title: `${chosen.name} against ${isKnown ? target.name : 'an equal'}`,
        assumed: isKnown
          ? []
          : [
              `${target.name}’s figures are hidden, so ${caster.name}’s own stand in, with the effects on ${target.name}.`,
            ],
      };
    });
    const result = await forecastInWorker(context.caller.guildId, matchup);
    const outlook = result.targets[place];
    return {
      title: boost ? `${title}, with ${counted(boost, 'step')} of boost` : title,
      colour: COLOURS.plain,
      lines: [
        ...(obstacle ? [md`⚠️ ${obstacle} These are the odds once it is in reach.`] : []),
        ...assumed,
        md`Lands: ${bold(chanceText(outlook?.lands ?? 0))}`,
        subtext(outlook ? hurdle : 'The target is not among those that it affects.'),
        ...(outlook ? figureLines(outlook, result, harm) : []),
      ],
      footer: 'Worked out, not sampled, for a target within reach and no counterspell.',
      private: true,
    };
  },
});
