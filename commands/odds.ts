import type { Card } from '../src/discord/card.js';
import { command, integer, required, text, type Family } from '../src/discord/command.js';
import { bold, code, md, subtext, type Text } from '../src/discord/markdown.js';
import { COLOURS } from '../src/discord/views/style.js';
import { obstacleToCounter, pursesOf } from '../src/rules/casting/counter.js';
import { overcastDamage, overcastTerms } from '../src/rules/casting/overcast.js';
import { repertoire } from '../src/rules/casting/sources.js';
import { diceOdds, percent, usesVariables, type Chance } from '../src/rules/dice/index.js';
import { costOf } from '../src/rules/mana/spending.js';
import { Refusal } from '../src/rules/refusal.js';
import { sheetVariables } from '../src/rules/sheet/variables.js';
import { countering, defaultCast } from '../src/service/lookup/counterers.js';
import { actingCharacter, findCharacter } from '../src/service/lookup/characters.js';
import { findCast, findOwnSpell } from '../src/service/lookup/things.js';
import { affordableExtras, casterOf, counterOdds } from '../src/service/lookup/odds.js';
import { suggestCasts } from './counterspell.js';
import { spellOdds } from './odds-spell.js';
import { anyCharacter, as, suggestSpells, actingCharacterFor } from './options.js';

const LARGEST_FRACTION = 1_000_000_000n;
const FARTHEST_TARGET = 1_000_000_000;

const oddsCard = (title: string, lines: Text[]): Card => ({
  title,
  colour: COLOURS.plain,
  lines,
  footer: 'Worked out exactly, not sampled.',
  private: true,
});

function chanceLine(name: string, chance: Chance): Text {
  const { favourable, possible } = chance;
  return md`${name}: ${bold(percent(chance))}${possible > 1n && possible <= LARGEST_FRACTION ? ` (${String(favourable)} in ${String(possible)})` : ''}`;
}

export const odds = {
  name: 'odds',
  description: 'Work out exact chances',
  subcommands: [
    command({
      name: 'dice',
      description: 'The chance that a roll reaches a number',
      options: {
        dice: required(text('Such as 2d20kh1+5', { longest: 300 })),
        target: required(integer('The number to reach', -FARTHEST_TARGET, FARTHEST_TARGET)),
        as,
      },
      async run(context, { dice, target, ...options }) {
        const variables = usesVariables(dice)
          ? await context.read((game) => sheetVariables(actingCharacter(game, options.as), game.settings))
          : undefined;
        const { expression, atLeast, exactly, atMost } = diceOdds(dice, target, variables);
        return oddsCard('Odds', [
          md`${code(expression)} against ${target}`,
          chanceLine(`At least ${target}`, atLeast),
          chanceLine(`Exactly ${target}`, exactly),
          chanceLine(`At most ${target}`, atMost),
        ]);
      },
    }),
    spellOdds,
    command({
      name: 'counterspell',
      description: 'The chance of a counterspell at each extra MP',
      options: {
        cast: text('An open cast; the newest by default', { suggest: suggestCasts }),
        against: anyCharacter('A caster, in place of an open cast'),
        as,
      },
      run: (context, options) =>
        context.read((game) => {
          game.requireOn('counterspell');
          const counterer = countering(game, options.as);
          const named = options.cast === undefined ? undefined : findCast(game, options.cast);
          const cast = options.against === undefined ? (named ?? defaultCast(game, counterer)) : undefined;
          const caster =
            options.against === undefined
              ? cast && casterOf(game, cast)
              : findCharacter(game, options.against);
          const extras = affordableExtras(
            Math.max(0, ...pursesOf(counterer).map(({ mp }) => mp)) - (cast?.paid ?? 0),
          );
          const { chances, assumed } = counterOdds(game, counterer, caster, extras);
          if (!chances.length)
            throw new Refusal(
              `The check dice, ${game.settings['check-dice']}, have too many outcomes to work out exactly.`,
              '/settings show',
            );
          const obstacle = cast && obstacleToCounter(game, cast, counterer);
          return oddsCard(`${counterer.name} against ${assumed ? 'an equal' : (caster?.name ?? '')}`, [
            ...(obstacle ? [md`⚠️ ${obstacle.message}`] : []),
            ...chances.map((chance, extra) => md`+${extra} extra MP: ${bold(chance)}`),
            subtext(
              `A tie goes to the caster.${assumed && caster ? ` ${caster.name}’s skill is hidden.` : ''}`,
            ),
          ]);
        }),
    }),
    command({
      name: 'overcast',
      description: 'What overcasting would cost you, and the risk',
      options: {
        spell: text('Which spell; by default, one that costs 1 MP more than you have', {
          suggest: suggestSpells((typing) => repertoire(typing.game, actingCharacterFor(typing))),
        }),
        as,
      },
      run: (context, options) =>
        context.read((game) => {
          game.requireOn('mana');
          const caster = actingCharacter(game, options.as);
          const spell = options.spell === undefined ? undefined : findOwnSpell(game, caster, options.spell);
          const cost = spell ? costOf(caster, spell) : Math.max(1, caster.pools.mp + 1);
          const costs = `${spell?.name ?? 'Say a spell'} costs ${cost} MP, and ${caster.name} has ${caster.pools.mp}.`;
          return oddsCard('Overcasting', [
            costs,
            ...(cost && overcastDamage(caster, cost)
              ? overcastTerms(caster, cost)
              : ['That is no overcast, so there is no risk.']),
          ]);
        }),
    }),
  ],
} satisfies Family;
