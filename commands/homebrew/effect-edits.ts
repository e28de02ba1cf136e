import { DISCORD } from '../../src/discord/limits.js';
import type { Clauses } from '../../src/rules/model/spell-effects/kind.js';
import { tidyLine } from '../../src/rules/text.js';
import { shortHash } from '../../src/service/imports/unknown-words.js';
import type { Draft } from '../../src/service/state/records.js';
import { splitClauses, withClauses } from '../../src/service/spell-files/effect-clauses.js';
import { splitEffects } from '../../src/service/spell-files/effect-notation.js';
import { line, menu, picksIn, type Entered, type Part } from './fields.js';

// The forms that change the effects which a draft already has.

/** An effect is known by its text too, so a form left open cannot change another that has taken its place. */
const effectsOf = (cells: Draft['cells']): { effect: string; key: string }[] =>
  splitEffects(cells.effects ?? '').map((effect, index) => ({
    effect,
    key: `${index}-${shortHash(effect)}`,
  }));

const optionsFor = (cells: Draft['cells']): (readonly [string, string])[] => [
  ['none', 'None'],
  ...effectsOf(cells)
    .slice(0, DISCORD.menuOptions - 1)
    .map(({ effect, key }, index) => [key, `${index + 1}. ${effect}`] as const),
];

export const arranging: Part = {
  label: 'Remove or reorder effects',
  description: 'Effects happen in order',
  fields(cells) {
    const options = optionsFor(cells);
    return [
      menu('remove', 'Remove', options, { most: options.length }),
      menu('first', 'Move to the front', options),
    ];
  },
  apply({ remove, first }, cells) {
    const kept = effectsOf(cells)
      .filter(({ key }) => !picksIn(remove).includes(key))
      .sort((a, b) => Number(b.key === first) - Number(a.key === first));
    return { effects: kept.map(({ effect }) => effect).join('\n') };
  },
};

const plain = (text = ''): string => tidyLine(text.replace(/[;:]/g, ' '));

function narrowed(effect: string, { trait, hp, ends = '', scope }: Entered): string {
  const { clauses, body } = splitClauses(effect);
  const [, not, name = ''] = /^(not )?(.*)$/i.exec(plain(trait)) ?? [];
  const next: Clauses = {
    when: clauses.when,
    onCaster: clauses.onCaster,
    ...(name && {
      trait: { name: name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()), ...(not && { not: true }) },
    }),
    ...(ends.includes('saved') && { untilSaved: true }),
    ...(ends.includes('damaged') && { untilDamaged: true }),
  };
  const unscoped = /^modify\b/i.test(body) ? body.replace(/ for .*$/i, '') : body;
  // The HP goes in as typed, so that the preview can say what is wrong with it.
  const test = plain(hp) && `if hp below ${plain(hp)}: `;
  return withClauses(`${test}${unscoped}${plain(scope) && ` for ${plain(scope)}`}`, next);
}

export const narrowing: Part = {
  label: 'Limit an effect: if, until, for',
  description: 'Only some targets, an early end, or a bonus for some spells',
  fields: (cells) => [
    menu('effect', 'Which effect', optionsFor(cells), { picked: effectsOf(cells).at(-1)?.key }),
    line(
      'trait',
      'Only for targets with this trait',
      'Such as Undead, or not Undead or Construct. Empty for all',
    ),
    line('hp', 'Only for targets below this HP', 'Such as 20. Empty for all'),
    menu('ends', 'It ends early', [
      ['never', 'No'],
      ['saved', 'When the target saves, tried after each of its turns'],
      ['damaged', 'When the target is damaged'],
      ['saved or damaged', 'On either'],
    ]),
    line(
      'scope',
      'A bonus only for these spells',
      'A school, a type or one spell, such as Fire. Empty for all',
    ),
  ],
  apply: (entered, cells) => ({
    effects: effectsOf(cells)
      .map(({ effect, key }) => (key === entered.effect ? narrowed(effect, entered) : effect))
      .join('\n'),
  }),
};
