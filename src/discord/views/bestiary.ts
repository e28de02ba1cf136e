import { isStarter, levelOf } from '../../rules/bestiary/catalog.js';
import type { Creature, CreatureDesign } from '../../rules/model/creature.js';
import { bestiaryOf, spellRefsOf } from '../../service/lookup/creatures.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, subtext, type Text } from '../markdown.js';
import { COLOURS, paged, starsInWords } from './style.js';
import { SpellIndex } from '../../service/creature-files/spell-notation.js';
import { creatureToCells } from '../../service/creature-files/cells.js';
import { writeLoot } from '../../service/creature-files/loot-notation.js';
import { maxOf } from '../../rules/sheet/figures.js';
import { signed, titleCase } from '../../rules/text.js';
import { writeAttack } from '../../rules/sheet/attack-notation.js';
import { sheetFormButtons } from './sheet-forms.js';
import { splitList } from '../../service/creature-files/lists.js';
import { statShown, resistanceName, RESISTANCES } from '../../rules/model/stats.js';
import type { SeenGame } from '../../service/viewer/index.js';

const PER_PAGE = 20;
const IN_CASTING_ROW = /^(?:P|S|spellcasting) /;

/** As plain text, short enough for a phone. */
export const creatureBrief = (creature: CreatureDesign): string =>
  `level ${levelOf(creature)} · ${creature.stats['max-hp'] ?? 1} HP${creature.caster ? ' · caster' : ''}`;

/** The campaign's own come first, each part from the weakest up. */
export function bestiaryCard(game: SeenGame, page: number): Card {
  const all = bestiaryOf(game)
    .map((creature) => ({ creature, starter: isStarter(game, creature) }))
    .sort((a, b) => Number(a.starter) - Number(b.starter) || levelOf(a.creature) - levelOf(b.creature));
  const { shown, buttons, footer } = paged(all, page, PER_PAGE, (other) =>
    controlId('bestiary', { page: other }),
  );
  const lines = shown.flatMap(({ creature, starter }, index) => [
    ...(starter === shown[index - 1]?.starter
      ? []
      : [starter ? 'Starter creatures:' : 'This campaign’s own:']),
    joined([bold(creature.name), creatureBrief(creature)]),
  ]);
  const options = shown.map(({ creature }) => ({ value: creature.id, label: creature.name }));
  const menus = [{ id: controlId('creature-show'), placeholder: 'Open a creature…', options }];
  return { title: 'Bestiary', colour: COLOURS.plain, lines, menus, buttons, footer, private: true };
}

export function creatureCard(game: SeenGame, creature: Creature): Card {
  const index = new SpellIndex(spellRefsOf(game));
  const cells = creatureToCells(creature, index);
  const { stats, caster, primary, secondary, notes } = creature;
  const size = stats.size ?? 1;
  const row = (name: string, text: string | false): Text[] => (text ? [md`${bold(name)} ${text}`] : []);
  const casting = [
    game.on('mana') && `${maxOf({ ...creature, effects: [] }, 'mp')} MP`,
    caster &&
      `${titleCase(primary)} ${stats[primary] ?? 0} (primary), ${titleCase(secondary)} ${stats[secondary] ?? 0} (secondary)`,
    statShown('spellcasting', game.settings) && `Spellcasting ${signed(stats.spellcasting ?? 0)}`,
    game.on('counterspell') && creature.counterTalent && 'counterspell talent',
    game.on('counterspell') && `auto-counter ${cells['auto-counter']}`,
  ];
  const casts = caster || creature.counterTalent || creature.spells.length > 0;
  return {
    title: creature.name,
    colour: COLOURS.plain,
    lines: [
      subtext(
        joined([`Level ${cells.level} ${cells.occupation}`.trim(), isStarter(game, creature) && 'starter']),
      ),
      ...(notes ? [notes, ''] : []),
      joined([
        md`**${cells.hp}** HP`,
        md`Defense **${cells.defense}**`,
        game.on('stars') && starsInWords(creature.stars),
      ]),
      joined([
        `Speed ${signed(stats.speed ?? 0)}`,
        `Move ${cells.move}`,
        size > 1 && `${size} by ${size} squares`,
      ]),
      ...row('Casting', casts && casting.filter(Boolean).join(', ')),
      ...row(
        'Resists',
        game.on('resistance') &&
          RESISTANCES.flatMap((each) => (stats[each] ? `${resistanceName(each)} ${stats[each]}%` : [])).join(
            ', ',
          ),
      ),
      ...row(
        'Numbers',
        splitList(cells.numbers)
          .filter((entry) => !casts || !IN_CASTING_ROW.test(entry))
          .join(', '),
      ),
      ...row('Traits', cells.traits),
    ],
    fields: [
      { name: 'Attacks', lines: creature.attacks.map(writeAttack) },
      { name: 'Spells', lines: [cells.spells] },
      { name: 'Loot', lines: creature.items.map((item) => writeLoot([item], index)) },
    ],
    buttons: [
      {
        id: controlId('creature-play', { creatureId: creature.id }),
        label: 'Bring into play',
        style: 'primary',
      },
      ...sheetFormButtons('creature', creature.id),
    ],
    private: true,
  };
}
