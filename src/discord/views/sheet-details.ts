import { dailyActionsLeft } from '../../rules/learning/daily-actions.js';
import type { Character } from '../../rules/model/character.js';
import { SCHOOLS } from '../../rules/model/schools.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES, statName } from '../../rules/model/stats.js';
import { statOf } from '../../rules/sheet/figures.js';
import { talentsFor } from '../../rules/characters/talents.js';
import { titleCase } from '../../rules/text.js';
import { controls, keeps } from '../../service/lookup/characters.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, md, subtext, toMarkdown } from '../markdown.js';
import { termsMenu } from './rules/cards.js';
import { sheetFormButtons } from './sheet-forms.js';
import {
  effectLines,
  figureRows,
  figuresOf,
  rowLines,
  spellRows,
  usesMagic,
  type Row,
} from './sheet-rows.js';
import { cutShort, LINE, standingLines } from './sheet.js';
import { stepButton } from './steps.js';
import { COLOURS } from './style.js';

// What is behind a sheet's buttons. Each is private to whoever pressed.

const mayEdit = (game: SeenGame, character: Character): boolean =>
  keeps(game, character) && (game.isGm || !game.settings['gm-only-sheets']);

function studyRows(game: SeenGame, character: Character): Row[] {
  const { schools } = character;
  const daily = `Daily actions ${dailyActionsLeft(character)}/${statOf(character, 'transcription')}`;
  const inPlay = schools.length === SCHOOLS.length ? ['all'] : schools.map(titleCase);
  return [
    { name: 'Study', parts: [...figuresOf(game, character, 'study'), ...(game.on('memory') ? [daily] : [])] },
    { name: 'Proficiencies', parts: figuresOf(game, character, 'proficiencies') },
    { name: 'Schools', parts: game.on('requirements') ? inPlay : [] },
  ];
}

/** All that the sheet leaves out or may cut short, but for the spells and gear, which have panels of their own. */
export function sheetDetailsCard(game: SeenGame, character: Character): Card {
  const { id, name, notes } = character;
  const figures = figureRows(game, character);
  const effects = effectLines(game, character);
  const attributes = [...PRIMARY_ATTRIBUTES, ...SECONDARY_ATTRIBUTES].map(
    (stat) => `${statName(stat)} ${statOf(character, stat)}`,
  );
  const lines = rowLines([
    { name: 'Attributes', parts: attributes },
    ...(usesMagic(character) ? studyRows(game, character) : []),
    ...figures.filter((row) => cutShort(row, LINE) !== row),
  ]);
  const onSheet = [
    ...standingLines(game, character),
    ...rowLines([...figures, ...spellRows(game, character)]),
  ];
  const inventory = stepButton({ label: 'Inventory', command: `/inventory show as:${id}` });
  return {
    title: `More about ${name}`,
    colour: COLOURS.plain,
    lines,
    fields: [
      { name: 'Effects', lines: effects },
      { name: 'Notes', lines: [notes] },
    ],
    menus: [termsMenu(controlId('explain'), [...onSheet, ...lines].map(toMarkdown).join(' '), game.settings)],
    buttons: [
      ...(controls(game, character) ? [inventory] : []),
      ...(mayEdit(game, character) ? sheetFormButtons('character', id) : []),
    ],
    private: true,
  };
}

export function talentsCard(game: SeenGame, character: Character): Card {
  const talents = talentsFor(game, character);
  const held = talents.filter(({ has }) => has).map(({ name, does }) => md`${bold(name)}: ${does}.`);
  const canChoose = mayEdit(game, character);
  return {
    title: `${character.name}’s facets, traits and talents`,
    colour: COLOURS.plain,
    lines: [
      ...(held.length ? held : ['None yet.']),
      subtext(
        canChoose
          ? 'Tick those that the story has given them. The table sees each change.'
          : `Only ${keeps(game, character) ? '' : 'their player or '}a GM can change these.`,
      ),
    ],
    menus: canChoose
      ? [
          {
            id: controlId('talents-set', { characterId: character.id }),
            placeholder: 'Choose facets, traits and talents…',
            most: talents.length,
            options: talents.map(({ id, name, does, has }) => ({
              value: id,
              label: name,
              description: does,
              selected: has,
            })),
          },
        ]
      : [],
    private: true,
  };
}
