import type { Card } from '../src/discord/card.js';
import {
  command,
  flag,
  required,
  text,
  type Controls,
  type Family,
  type Suggest,
} from '../src/discord/command.js';
import { controlId } from '../src/discord/controls/index.js';
import { matching, suggestById } from '../src/discord/suggestions.js';
import { explainedSpellCard, spellListCard } from '../src/discord/views/spell.js';
import { spellBrief } from '../src/rules/spells/summary.js';
import { repertoire } from '../src/rules/casting/sources.js';
import { runningSpells } from '../src/rules/effects/removal.js';
import { isByHeart, knowledgeOf } from '../src/rules/learning/memory.js';
import { spellbooksOf } from '../src/rules/learning/spellbooks.js';
import { everySpell, findSpells, spellsInPlay } from '../src/rules/spells/catalog.js';
import type { Spell } from '../src/rules/model/spell.js';
import { keyOfNamed } from '../src/service/lookup/matching.js';
import { allOf, nameKey } from '../src/rules/text.js';
import { actingCharacter } from '../src/service/lookup/characters.js';
import { findListedSpell } from '../src/service/lookup/things.js';
import { as, school, spellLevel, suggestSpells, actingCharacterFor } from './options.js';
import { learningObstacles } from '../src/service/lookup/learnable.js';
import type { SeenGame } from '../src/service/viewer/index.js';

/** Empty text means no filter. */
interface Filter {
  school: string;
  level: string;
  owner: string;
}

const shownCard = (game: SeenGame, spell: string): Card =>
  explainedSpellCard(game, findListedSpell(game, spell, everySpell(game)));

function listCard(game: SeenGame, filter: Filter, page: number): Card {
  const owner = filter.owner ? actingCharacter(game, filter.owner) : undefined;
  const spells = (owner ? repertoire(game, owner) : spellsInPlay(game))
    .filter(
      (each) => [each.school, ''].includes(filter.school) && [String(each.level), ''].includes(filter.level),
    )
    .sort((a, b) => a.name.localeCompare(b.name));
  const idFor = (other: number): string =>
    controlId('spells', { page: other, school: filter.school, level: filter.level, owner: owner?.id ?? '' });
  return spellListCard(
    game,
    owner ? `${owner.name}’s spells` : 'Spells in this campaign',
    spells,
    page,
    idFor,
  );
}

const suggestLearnable: Suggest = (typing) => {
  const { game } = typing;
  const character = actingCharacterFor(typing);
  const known = new Set(character.spells.map(({ spellId }) => spellId));
  const unmetFor = learningObstacles(game, character);
  const typed = nameKey(typing.text);
  // A name typed in full stays on top, or Enter would learn some other spell.
  const rank = (spell: Spell): number =>
    keyOfNamed(spell) === typed ? -1 : Math.min(1, unmetFor(spell).length);
  const learnableFirst = matching(typing.text, spellsInPlay(game))
    .filter(({ id }) => !known.has(id))
    .map((spell) => ({ spell, rank: rank(spell) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ spell }) => spell);
  return suggestById('', learnableFirst, (spell) =>
    unmetFor(spell).length ? `⛔ needs ${allOf(unmetFor(spell))}` : spellBrief(game, spell),
  );
};

const suggestUnmemorized = suggestSpells((typing) => {
  const character = actingCharacterFor(typing);
  const written = spellbooksOf(character).flatMap(({ spellIds }) => spellIds);
  const wanted = (id: string): boolean =>
    !isByHeart(character, id, typing.game.settings) &&
    (knowledgeOf(character, id) !== undefined || written.includes(id));
  return repertoire(typing.game, character).filter(({ id }) => wanted(id));
});

const suggestForgettable = suggestSpells((typing) =>
  findSpells(
    typing.game,
    actingCharacterFor(typing)
      .spells.filter(({ memorized, origin }) => memorized || origin === 'gained' || origin === 'learned')
      .map(({ spellId }) => spellId),
  ),
);

const which = (suggest: Suggest): ReturnType<typeof required<string>> =>
  required(text('Which spell', { suggest }));

export const spell = {
  name: 'spell',
  description: 'Look up, learn and manage spells',
  subcommands: [
    command({
      name: 'show',
      description: 'Show what a spell does',
      options: { spell: which(suggestSpells()) },
      run: (context, options) => context.read((game) => shownCard(game, options.spell)),
    }),
    command({
      name: 'list',
      description: 'List this campaign’s spells, or your own',
      options: {
        mine: flag('Only the spells that you know or carry'),
        school: school('Only this school'),
        level: spellLevel('Only this level'),
        as,
      },
      run: (context, options) =>
        context.read((game) => {
          const owner = options.mine || options.as !== undefined ? actingCharacter(game, options.as).id : '';
          return listCard(
            game,
            { school: options.school ?? '', level: String(options.level ?? ''), owner },
            0,
          );
        }),
    }),
    command({
      name: 'learn',
      description: 'Spend a Spells Known pick or a Spell Power',
      options: { spell: which(suggestLearnable), as },
      run: (context, options) => context.act('learn', options),
    }),
    command({
      name: 'memorize',
      description: 'Memorize a spell that you know or have in a spellbook',
      options: { spell: which(suggestUnmemorized), as },
      run: (context, options) => context.act('memorize', options),
    }),
    command({
      name: 'forget',
      description: 'Forget a spell to free its place in memory',
      options: { spell: which(suggestForgettable), as },
      run: (context, options) => context.act('forget', options),
    }),
    command({
      name: 'dismiss',
      description: 'End a weave or other lasting spell of yours',
      options: {
        spell: text('Which spell', {
          suggest: (typing) =>
            suggestById(typing.text, runningSpells(typing.game, actingCharacterFor(typing))),
        }),
        as,
      },
      run: (context, options) => context.act('dismiss', options),
    }),
  ],
} satisfies Family;

export const spellControls = {
  'spell-show': (context) =>
    context.read((game) => ({ ...shownCard(game, context.picked[0] ?? ''), private: true })),
  spells: async (context, { page, ...filter }) => ({
    kind: 'replace',
    card: await context.read((game) => listCard(game, filter, page)),
  }),
} satisfies Controls;
