import { command, integer, required, text } from '../src/discord/command.js';
import { bold, md, subtext, type Text } from '../src/discord/markdown.js';
import { COLOURS } from '../src/discord/views/style.js';
import { priceOf } from '../src/rules/casting/boost.js';
import type { Forecast, forecast, Matchup } from '../src/rules/casting/forecast.js';
import { matchupOf } from '../src/rules/casting/matchup.js';
import { whyOutOfReach } from '../src/rules/casting/out-of-reach.js';
import { repertoire } from '../src/rules/casting/sources.js';
import { percent } from '../src/rules/dice/index.js';
import type { Spell } from '../src/rules/model/spell.js';
import { Refusal } from '../src/rules/refusal.js';
import { isDead } from '../src/rules/sheet/conditions.js';
import { counted, signed } from '../src/rules/text.js';
import { RANGES } from '../src/service/actions/args.js';
import { actingCharacter, findCharacter } from '../src/service/lookup/characters.js';
import { findOwnSpell } from '../src/service/lookup/things.js';
import { seesFigures } from '../src/service/viewer/index.js';
import { inWorker } from '../src/workers/pool.js';
import { actingCharacterFor, anyCharacter, as, suggestSpells } from './options.js';

const forecastInWorker = inWorker<typeof forecast>('src/rules/casting/forecast.js', 'forecast');

const rounded = (amount: number): string => String(Number(amount.toFixed(2)));

function forecastLines(
  spell: Spell,
  matchup: Matchup,
  { lands, failsSave, damage, damageEachRound }: Forecast,
): Text[] {
  const { attack, reachesStars, resistance, effects } = matchup;
  if (!reachesStars) return [md`Lands: ${bold('0%')}`, subtext('Its stars are too few for the target’s.')];
  const hurts = effects.some(({ effect }) => effect.kind === 'damage' && !effect.onCaster);
  const later = spell.duration === null ? spell.speed === 'weave' : spell.duration > 1;
  const lines: (Text | false | undefined)[] = [
    md`Lands: ${bold(percent(lands))}`,
    subtext(
      attack
        ? `${matchup.checkDice} ${signed(attack.bonus)} against Defense ${attack.defense}`
        : 'It needs no attack roll.',
    ),
    failsSave !== undefined && md`If it lands, the save fails: ${bold(`${rounded(100 * failsSave)}%`)}`,
    hurts && md`Expected damage: ${bold(rounded(damage))}`,
    later && damageEachRound > 0 && md`Then each round: ${bold(rounded(damageEachRound))}`,
    hurts &&
      subtext(
        `An average that counts misses and saves${resistance ? `, after ${resistance}% resistance` : ''}.`,
      ),
  ];
  return lines.filter((line) => line !== false && line !== undefined);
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
    const { spell, matchup, title, assumed, obstacle } = await context.read((game) => {
      const caster = actingCharacter(game, options.as);
      const chosen = findOwnSpell(game, caster, options.spell);
      const target = findCharacter(game, options.target);
      if (isDead(target)) throw new Refusal(`${target.name} is dead.`, '/encounter show');
      // Refuses a boost that a cast would refuse.
      priceOf(game, caster, chosen, boost);
      // An NPC's figures could be worked back from true odds. Its effects are there for all to see.
      const isKnown = seesFigures(game, target);
      const facing = isKnown ? target : { ...caster, items: [], effects: target.effects };
      return {
        spell: chosen,
        obstacle: whyOutOfReach(game, caster, chosen, target),
        matchup: matchupOf(game, caster, chosen, facing, boost),
        title: `${chosen.name} against ${isKnown ? target.name : 'an equal'}`,
        assumed: isKnown
          ? []
          : [
              `${target.name}’s figures are hidden, so ${caster.name}’s own stand in, with the effects on ${target.name}.`,
            ],
      };
    });
    const result = await forecastInWorker(context.caller.guildId, matchup);
    return {
      title: boost ? `${title}, with ${counted(boost, 'step')} of boost` : title,
      colour: COLOURS.plain,
      lines: [
        ...(obstacle ? [md`⚠️ ${obstacle} These are the odds once it is in reach.`] : []),
        ...assumed,
        ...forecastLines(spell, matchup, result),
      ],
      footer: 'Worked out, not sampled, for a target within reach and no counterspell.',
      private: true,
    };
  },
});
