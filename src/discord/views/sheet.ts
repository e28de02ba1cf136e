import { PLACES } from '../../rules/items/figures.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { passedOffers } from '../../rules/learning/offers.js';
import { allowance } from '../../rules/learning/picks.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import { POOLS, poolMatters, type Pool } from '../../rules/model/stats.js';
import { incapacity, isDead } from '../../rules/sheet/conditions.js';
import { maxOf, statOf } from '../../rules/sheet/figures.js';
import { talentsFor } from '../../rules/characters/talents.js';
import { seesFigures, type SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, shorten, subtext, userMention, type Text } from '../markdown.js';
import { grimoireButton, learnButton } from './grimoire/buttons.js';
import { playersText, takeBackButton } from './loans.js';
import { effectLines, effectsRow, figureRows, rowLines, spellRows, type Row } from './sheet-rows.js';
import { createCharacterButton } from './steps.js';
import { COLOURS, healthWord, paged, poolBar, poolFigure } from './style.js';

const CHARACTERS_PER_PAGE = 8;
/** About a line on a phone. A row gets two, unless the sheet is crowded. */
export const LINE = 36;
const CROWDED_FROM = 11 * LINE;
const MOST_EFFECTS = 3;

const npcTag = ({ hidden }: Character): string => (hidden ? 'hidden NPC' : 'NPC');

/** The row itself if it is short enough. */
export function cutShort(row: Row, length = 2 * LINE): Row {
  if (row.isBounded) return row;
  let room = length;
  const kept = row.parts.filter((part, index) => (room -= part.length + 2) >= 0 || !index);
  const more = row.parts.length - kept.length;
  return more > 1 ? { ...row, parts: [...kept, `and ${more} more`] } : row;
}

/** Who they are, and their pools. */
export function standingLines(game: SeenGame, character: Character): Text[] {
  const { occupation, pools, runnerId } = character;
  const standing = joined([
    `Level ${statOf(character, 'level')} ${occupation}`,
    game.on('dabbling') && `mage level ${statOf(character, 'mage-level')}`,
    `day ${character.day}`,
    playersText(character) || npcTag(character),
    isNpc(character) && runnerId !== null && md`run by ${userMention(runnerId)}`,
    character.encounterId !== null && 'in combat',
  ]);
  const inPlay = POOLS.filter((pool) => poolMatters(pool, game.settings));
  const hasBar = (pool: Pool): boolean => pool === 'hp' || pool === 'mp';
  return [
    subtext(standing),
    ...inPlay.filter(hasBar).map((pool) => poolBar(pool, pools[pool], maxOf(character, pool))),
    subtext(
      joined(
        inPlay
          .filter((pool) => !hasBar(pool))
          .map((pool) => poolFigure(pool, pools[pool], maxOf(character, pool))),
      ),
    ),
  ];
}

function gearRow({ items }: Character): Row {
  const inUse = items.filter(({ carried }) => carried !== 'pack');
  const packed = items.length - inUse.length;
  return {
    name: 'Carrying',
    parts: [
      ...inUse.map((item) => `${itemLabel(item)} (${PLACES[item.carried]})`),
      ...(packed ? [`${packed} in the pack`] : []),
    ],
  };
}

function sheetButtons(game: SeenGame, character: Character): Button[] {
  const { id: characterId, spells, encounterId } = character;
  const isAble = !incapacity(character);
  const isAtEase = isAble && encounterId === null;
  const hasPick = (['pick', 'power'] as const)
    .map((origin) => allowance(character, origin, game.settings))
    .some(({ used, of }) => used < of);
  const passed = isAtEase ? passedOffers(game, character).length : 0;
  return [
    isAble &&
      spells.length > 0 && { ...grimoireButton(character, 'cast'), label: 'Cast', style: 'primary' as const },
    grimoireButton(character),
    talentsFor(game, character).length > 0 && { id: controlId('talents', { characterId }), label: 'Talents' },
    { id: controlId('sheet-more', { characterId }), label: 'More' },
    isAtEase && hasPick && learnButton(character),
    passed > 0 && { ...grimoireButton(character, 'offers'), label: `Choose more spells (${passed})` },
    ...takeBackButton(character),
  ].filter((button) => button !== false);
}

/** An NPC's full sheet goes privately to a GM. Players see how it looks. */
export function sheetCard(game: SeenGame, character: Character): Card {
  const { name, pools, notes, portraitId } = character;
  const portrait = portraitId === undefined ? undefined : { id: portraitId, source: game.pictures };
  const card = { title: name, colour: COLOURS.plain, portrait };
  const effects = effectLines(game, character);
  if (!seesFigures(game, character)) {
    return {
      ...card,
      lines: [`Looks ${isDead(character) ? 'dead' : healthWord(pools.hp, maxOf(character, 'hp'))}.`],
      fields: [{ name: 'Effects', lines: effects }],
      private: true,
    };
  }
  const moreEffects = effects.splice(MOST_EFFECTS).length;
  const rows = [...figureRows(game, character), ...spellRows(game, character), gearRow(character)];
  const roomy = joined([...rowLines(rows.map((row) => cutShort(row))), ...effects, shorten(notes, 2 * LINE)]);
  const standing = standingLines(game, character);
  const note = notes.replaceAll('\n', ' ');
  const body: Pick<Card, 'lines' | 'fields'> =
    roomy.text.length < CROWDED_FROM
      ? {
          lines: [...standing, ...rowLines(rows.map((row) => cutShort(row)))],
          fields: [
            {
              name: 'Effects',
              lines: [...effects, ...(moreEffects ? [subtext(`and ${moreEffects} more`)] : [])],
            },
            { name: 'Notes', lines: [shorten(note, 2 * LINE)] },
          ],
        }
      : {
          lines: [
            ...standing,
            ...rowLines([
              ...rows.map((row) => cutShort(row, LINE)),
              cutShort(effectsRow(game, character), 1.5 * LINE),
              { name: 'Notes', parts: note ? [shorten(note, LINE - 'Notes '.length)] : [] },
            ]),
          ],
        };
  return {
    ...card,
    ...body,
    buttons: sheetButtons(game, character),
    private: isNpc(character),
  };
}

/** One line's worth, as plain text, with nothing that the caller may not see. */
export function characterBrief(game: SeenGame, character: Character): string {
  const health = isDead(character) ? 'dead' : healthWord(character.pools.hp, maxOf(character, 'hp'));
  if (!seesFigures(game, character)) return `NPC · ${health}`;
  const pools = (game.on('mana') ? (['hp', 'mp'] as const) : (['hp'] as const)).map(
    (pool) => poolFigure(pool, character.pools[pool], maxOf(character, pool)).text,
  );
  return [
    `level ${statOf(character, 'level')} ${character.occupation}`,
    ...(isDead(character) ? ['dead'] : pools),
    ...(isNpc(character) ? [npcTag(character)] : []),
  ].join(' · ');
}

/** The caller's own come first. Players are not told of NPCs that they have yet to meet. */
export function rosterCard(game: SeenGame, page: number): Card {
  const rank = (character: Character): number =>
    character.ownerId === game.userId ? 0 : 1 + Number(isNpc(character));
  const everyone = game.records.character
    .peekAll()
    .filter((character) => game.isGm || !isNpc(character) || character.introduced)
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true }));
  const { shown, buttons, footer } = paged(everyone, page, CHARACTERS_PER_PAGE, (other) =>
    controlId('characters', { page: other }),
  );
  const lines = shown.map((character) => {
    const { id, name, ownerId } = character;
    const active = ownerId !== null && game.records.player.peek(ownerId)?.activeId === id;
    return joined([bold(name), characterBrief(game, character), playersText(character), active && 'active']);
  });
  return {
    title: 'Characters',
    colour: COLOURS.plain,
    lines: lines.length ? lines : ['There are none yet.'],
    buttons: [...buttons, createCharacterButton()],
    footer,
    private: true,
  };
}
