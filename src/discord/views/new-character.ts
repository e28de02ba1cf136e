import { spendPicks, startingAllowance, startingChoices } from '../../rules/learning/starting-spells.js';
import { LIMITS } from '../../rules/limits.js';
import type { Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import type { Template } from '../../rules/model/template.js';
import { sheetWithoutSpells } from '../../rules/roster.js';
import { isHostile } from '../../rules/spells/catalog.js';
import { spellBrief } from '../../rules/spells/summary.js';
import type { Cells } from '../../service/imports/format.js';
import { inNameOrder } from '../../service/lookup/name-order.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card, Form, FormField } from '../card.js';
import { controlId, type ControlArgs } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bold, md } from '../markdown.js';
import { COLOURS } from './style.js';

// The guided way to a character: an occupation, and then a form with a name and spells.

/** The options of `/character create` that were given without a name. */
export type Figures = Partial<Omit<ControlArgs<'new-fill'>, 'template'>>;

/** A form holds five fields, and the name is one. */
const MOST_MENUS = 4;

export function occupationsCard(game: SeenGame, figures: Figures): Card {
  const templates = game.content.templates.filter(({ id }) => id !== game.content.monster.id);
  return {
    title: 'Create a character',
    colour: COLOURS.question,
    lines: [
      'Press an occupation. A name and spells come next.',
      '',
      ...templates.map(({ name, summary }) => md`${bold(name)}: ${summary}`),
    ],
    buttons: templates.map(({ id, name }, index) => ({
      id: controlId('new-open', { ...figures, template: id }),
      label: name,
      style: index ? undefined : 'primary',
    })),
    private: true,
  };
}

const PURPOSES = ['Powers', 'Attacks', 'Hindering foes', 'Healing and help'] as const;

function purposeOf(spell: Spell): (typeof PURPOSES)[number] {
  if (spell.group !== null) return 'Powers';
  if (!isHostile(spell)) return 'Healing and help';
  return spell.effects.some(({ kind, onCaster }) => kind === 'damage' && !onCaster)
    ? 'Attacks'
    : 'Hindering foes';
}

/** A menu for each purpose, and then for what did not fit them, as far as there is room. */
function menusOf(spells: Spell[]): { label: string; spells: Spell[] }[] {
  const groups = PURPOSES.map((label) => ({
    label,
    spells: spells.filter((each) => purposeOf(each) === label),
  }));
  const first = groups.map(({ label, spells: all }) => ({
    label,
    spells: all.slice(0, DISCORD.menuOptions),
  }));
  const rest = groups.flatMap(({ spells: all }) => all.slice(DISCORD.menuOptions));
  return [...first, { label: 'More spells', spells: rest.slice(0, DISCORD.menuOptions) }]
    .filter((menu) => menu.spells.length)
    .slice(0, MOST_MENUS);
}

function spellMenus(game: SeenGame, template: Template, sheet: Character, retyped?: string[]): FormField[] {
  const choices = inNameOrder(startingChoices(game, sheet));
  const wanted = retyped ?? [...template.powers, ...template.picks];
  const listed = wanted.flatMap((id) => choices.find((spell) => spell.id === id) ?? []);
  const ticked = new Set(retyped ?? spendPicks(game, sheet, listed).map(({ spellId }) => spellId));
  const menus = menusOf([...new Set([...listed, ...choices])]);
  const isCut = menus.flatMap(({ spells }) => spells).length < choices.length;
  const rule = `Choose up to ${startingAllowance(game, sheet)} in all.`;
  const note = isCut ? 'Your grimoire will list more.' : 'You can swap any that you have not cast.';
  return menus.map(({ label, spells }, index) => ({
    id: `spells-${index}`,
    label,
    hint: index ? undefined : `${rule} ${note}`.slice(0, DISCORD.optionText),
    kind: 'select',
    optional: true,
    most: spells.length,
    options: spells.map((spell) => ({
      value: spell.id,
      label: spell.name,
      description: spellBrief(game, spell),
      selected: ticked.has(spell.id),
    })),
  }));
}

/** The ids of the spells that were ticked. */
export const spellsIn = (entered: Cells): string[] =>
  Object.entries(entered).flatMap(([id, value]) =>
    id.startsWith('spells-') && value ? value.split(', ') : [],
  );

/** `retyped` is what was entered last time, and was refused. */
export function newCharacterForm(
  game: SeenGame,
  template: Template,
  figures: Figures,
  retyped?: Cells,
): Form {
  const sheet = sheetWithoutSpells(game, template, { ...figures, name: '', ownerId: game.userId });
  const name: FormField = {
    id: 'name',
    label: 'Name',
    kind: 'line',
    value: retyped?.name ?? '',
    maxLength: LIMITS.nameLength,
    required: true,
  };
  return {
    id: controlId('new-fill', { ...figures, template: template.id }),
    title: `Your ${template.name}`,
    inputs: [
      name,
      ...(template.caster ? spellMenus(game, template, sheet, retyped && spellsIn(retyped)) : []),
    ],
  };
}
