import { command, flag, integer, text, type Controls, type Suggest } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { castMoreCard, landedMoreCard } from '../src/discord/views/cast-post.js';
import { withStartEncounter } from '../src/discord/views/start-encounter.js';
import { bestSource, repertoire, sourcesOf } from '../src/rules/casting/sources.js';
import { PLACES } from '../src/rules/items/figures.js';
import { costOf } from '../src/rules/mana/spending.js';
import { incapacity } from '../src/rules/sheet/conditions.js';
import { spellEffect } from '../src/rules/spells/summary.js';
import { RANGES } from '../src/service/actions/args.js';
import { FROM_MEMORY } from '../src/service/actions/casting.js';
import { findOwnSpell, openCast } from '../src/service/lookup/things.js';
import { aim, castPicker, targetPicker } from './aiming.js';
import { as, suggestSeveral, suggestTargets, actingCharacterFor } from './options.js';
import { rulesCard } from './rules.js';

const suggestCastable: Suggest = (typing) => {
  const { game } = typing;
  const caster = actingCharacterFor(typing);
  const { mp } = caster.pools;
  return suggestById(typing.text, repertoire(game, caster), (spell) => {
    const { source, obstacles } = bestSource(game, caster, spell);
    const cost = costOf(caster, spell);
    const obstacle = incapacity(caster, 'cast') ?? obstacles[0]?.brief;
    const details = [
      game.on('mana') &&
        `${cost} MP, ${mp} left${spell.ritual ? ': ritual' : cost > Math.max(0, mp) ? ': overcast' : ''}`,
      game.on('mana') && spell.boost !== null && `boost ${spell.boost} MP`,
      obstacle ? `⛔ ${obstacle}` : source.kind === 'written' && `from ${source.item.name}`,
      !obstacle && spellEffect(game, spell),
    ];
    return details.filter(Boolean).join(' · ');
  });
};

const suggestSources: Suggest = (typing) => {
  const caster = actingCharacterFor(typing);
  const { spell } = typing.given;
  const writings = caster.items
    .filter(({ spellIds }) => spellIds.length)
    .map((item) => ({ kind: 'written' as const, item }));
  const sources = spell
    ? sourcesOf(typing.game, caster, findOwnSpell(typing.game, caster, spell))
    : [{ kind: 'known' as const }, ...writings];
  const named = sources.map((source) =>
    source.kind === 'written'
      ? { ...source.item, place: PLACES[source.item.carried] }
      : { id: FROM_MEMORY, name: 'Memory', place: '' },
  );
  return suggestById(typing.text, named, ({ place }) => place);
};

export const cast = command({
  name: 'cast',
  description: 'Cast a spell',
  options: {
    spell: text('Which spell; leave it out to pick from your spells', { suggest: suggestCastable }),
    target: text('A character, an @mention or scenery. Some spells take a square, or several names', {
      suggest: suggestSeveral(suggestTargets),
      longest: 500,
    }),
    from: text('Memory or an item; the best source by default', { suggest: suggestSources }),
    overcast: flag('Whether to overcast if you are short, without being asked'),
    as,
    boost: integer('Steps of boost to pay for, if the spell takes any', ...RANGES.boost),
  },
  async run(context, { spell, ...options }) {
    if (spell === undefined) return context.read((game) => castPicker(game, options));
    const picker = options.target?.trim()
      ? undefined
      : await context.read((game) => targetPicker(game, spell, options));
    return picker ?? context.act('cast', { spell, ...options });
  },
});

export const castControls = {
  pass: (context, { castId }) => context.act('pass', { castId }),
  'pass-cheap': (context, { castId }) => context.act('passOnCheap', { castId }),
  'ask-again': (context, args) => context.act('askAgain', args),
  aim,
  'cast-more': (context, { castId }) => context.read((game) => castMoreCard(game, openCast(game, castId))),
  'landed-more': (context, args) => context.read((game) => landedMoreCard(game, args)),
  'attack-more': (context, rivals) =>
    context.read((game) => withStartEncounter(game, rivals, rulesCard(game, 'attacks'))),
  'resolve-now': (context, { castId }) => context.act('resolve', { castId }),
  resolve: (context, { castId }) => context.act('resolve', { castId }),
  choose: (context, { choiceId }) => context.act('choose', { choiceId, byDefault: false }),
  default: (context, { choiceId }) => context.act('choose', { choiceId, byDefault: true }),
  fight: (context, { casterId, targetId }) => context.act('acceptFight', { casterId, targetId }),
} satisfies Controls;
