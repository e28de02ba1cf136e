import { requireReadyToCast } from '../../../rules/declaring/declare.js';
import { requireSource, sourcesOf, type Source } from '../../../rules/casting/sources.js';
import { requireDailyAction } from '../../../rules/learning/daily-actions.js';
import { isByHeart } from '../../../rules/learning/memory.js';
import type { Character } from '../../../rules/model/character.js';
import type { OpenTask } from '../../../rules/model/grimoire.js';
import type { Spell } from '../../../rules/model/spell.js';
import { Refusal } from '../../../rules/refusal.js';
import { refusalOf, resultOrRefusal } from '../../../rules/refusal-of.js';
import { requireDowntime } from '../../../rules/sheet/conditions.js';
import { variablesOf } from '../../../rules/sheet/figures.js';
import { isHostile } from '../../../rules/spells/catalog.js';
import { whatItDoes } from '../../../rules/spells/summary.js';
import { allOf } from '../../../rules/text.js';
import { namedSources } from '../../../service/actions/casting.js';
import { boostOptions } from '../../../service/lookup/boosts.js';
import { itemTasks, spellTasks } from '../../../service/lookup/open-tasks.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button, Card, Form, Menu } from '../../card.js';
import { controlId, type ControlArgs } from '../../controls/index.js';
import { md, subtext, type Text } from '../../markdown.js';
import { aimOptions, takesAim } from '../pickers/aims.js';
import { sceneOf, targetsOf } from '../pickers/picker.js';
import { prospectLines } from '../prospects.js';
import { spellCard } from '../spell.js';
import { bookmarkOf, pageButton, taskButton } from './buttons.js';
import { resourceLines } from './frame.js';
import { entryFor, STATES } from './spell-states.js';

/** What a caster has settled before naming a target. `from` is an item's id, or memory. */
export type Terms = Partial<Pick<ControlArgs<'aim'>, 'boost' | 'from' | 'overcast'>>;

const MOST_TASKS = 9;

/** Where the spell would be cast from now, or why it cannot be. */
export const sourceOrRefusal = (
  game: SeenGame,
  caster: Character,
  spell: Spell,
  { from }: Terms = {},
): Source | Refusal =>
  resultOrRefusal(() => {
    requireReadyToCast(game, caster);
    if (spell.ritual) requireDowntime(caster, 'begin a ritual');
    return requireSource(
      game,
      caster,
      spell,
      from === undefined ? undefined : namedSources(game, caster, spell, from),
    );
  });

function castControls(
  game: SeenGame,
  caster: Character,
  spell: Spell,
  source: Source,
  { boost = 0, ...terms }: Terms,
): { menus: Menu[]; buttons: Button[] } {
  const id = (step: ControlArgs<'aim'>['step']): string =>
    controlId('aim', { step, characterId: caster.id, spellId: spell.id, boost, ...terms });
  const boosts = boostOptions(game, caster, spell).map((option) => ({
    ...option,
    selected: option.value === String(boost),
  }));
  const boosting = boosts.length ? [{ id: id('boost'), placeholder: `Boost ${boost}`, options: boosts }] : [];
  const cast: Button = { id: id('none'), label: 'Cast', style: 'primary' };
  if (!takesAim(game, caster, spell)) return { menus: boosting, buttons: [cast] };
  const options = aimOptions(
    game,
    caster,
    spell,
    targetsOf(game, sceneOf(game, caster)),
    source.kind === 'written',
  );
  const most = spell.targets > 1 ? spell.targets : undefined;
  const aiming = options.length ? [{ id: id('pick'), placeholder: 'Cast it at…', options, most }] : [];
  return {
    menus: [...boosting, ...aiming],
    buttons: [
      ...(spell.effects.length ? [] : [cast]),
      { id: id('form'), label: options.length ? 'Another target' : 'Name a target' },
      ...(isHostile(spell) && !options.length && !caster.encounterId
        ? [{ id: id('none'), label: 'Cast at nothing' }]
        : []),
    ],
  };
}

/** The spell's own tasks, and those of the items that hold it. */
function tasksFor(game: SeenGame, character: Character, spell: Spell): OpenTask[] {
  const isAtHand = isByHeart(character, spell.id, game.settings);
  const ofItems = character.items
    .filter(({ spellIds }) => spellIds.includes(spell.id))
    .flatMap((item) => itemTasks(game, character, item))
    .filter(({ task }) => task !== 'stow' && !(task === 'hold' && isAtHand));
  return [...ofItems, ...spellTasks(game, character, spell)];
}

function scoresLine(game: SeenGame, character: Character, spell: Spell): Text[] {
  const does = whatItDoes(game, spell);
  const { P, S, L } = variablesOf(character, game.settings);
  const used = Object.entries({ P, S, L }).filter(([letter]) => new RegExp(`\\b${letter}\\b`).test(does));
  return used.length
    ? [subtext(`For ${character.name}, ${allOf(used.map(([letter, value]) => `${letter} is ${value}`))}.`)]
    : [];
}

function stateLines(game: SeenGame, character: Character, spell: Spell, source: Source | Refusal): Text[] {
  const { mark, name, means } = STATES[entryFor(game, character, spell).state];
  const best = sourcesOf(game, character, spell)[0];
  const unlearned =
    best?.kind === 'written' && best.item.kind === 'tome' ? prospectLines(game, character, best.item) : [];
  const isDayOver = refusalOf(() => {
    requireDailyAction(game, character);
  });
  return [
    ...(source instanceof Refusal
      ? source.message.split('\n').map((line) => `⛔ ${line}`)
      : [md`${mark} ${name}${means && `: ${means}`}`]),
    ...unlearned.slice(0, 1).map(subtext),
    ...(isDayOver && !character.encounterId
      ? [subtext('Memorizing, writing and studying must wait for a long rest.')]
      : []),
  ];
}

/** One spell: what it does, whom it can be cast at, and all else that can be done with it now. */
export function spellPage(game: SeenGame, character: Character, spell: Spell, terms: Terms = {}): Card {
  const source = sourceOrRefusal(game, character, spell, terms);
  const casting = source instanceof Refusal ? undefined : castControls(game, character, spell, source, terms);
  const here = bookmarkOf(character, 'spell', spell.id);
  const tasks = tasksFor(game, character, spell).map((task) => taskButton(here, task));
  const card = spellCard(game, spell);
  return {
    ...card,
    lines: [
      ...card.lines,
      ...scoresLine(game, character, spell),
      '',
      ...stateLines(game, character, spell, source),
      ...resourceLines(game, character),
    ],
    menus: casting?.menus,
    buttons: [
      ...(casting?.buttons ?? []),
      ...tasks.slice(0, MOST_TASKS),
      pageButton('All spells', bookmarkOf(character, 'spells', spell.id)),
    ],
    private: true,
  };
}

export const targetForm = (aim: ControlArgs<'aim'>): Form => ({
  id: controlId('aim', { ...aim, step: 'typed' }),
  title: 'Cast it at…',
  inputs: [
    {
      id: 'target',
      kind: 'line',
      label: 'Target',
      hint: 'A character, a square, or scenery such as “the door”',
      value: '',
      maxLength: 500,
      required: true,
    },
  ],
});
