import { unmetRequirements } from '../../rules/spells/requirements.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { unmetForStudy } from '../../rules/items/tomes.js';
import { knowledgeOf } from '../../rules/learning/memory.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import type { Spell } from '../../rules/model/spell.js';
import { party } from '../../rules/scene/party.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { allOf } from '../../rules/text.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, md, type Text } from '../markdown.js';
import { itemNamed } from './items.js';
import { COLOURS } from './style.js';
import { undoButton } from './undo-button.js';

// What a written spell would be good for in a character's hands, told before they claim or study it.

const MOST_NAMED = 8;

/** A tome is to be learned and then cast from memory. Anything else is read out. */
const unmetForUse = (game: SeenGame, character: Character, item: Item, spell: Spell): string[] =>
  item.kind === 'tome'
    ? [...unmetForStudy(game, character, item, spell), ...unmetRequirements(game, character, spell)]
    : unmetRequirements(game, character, spell, { written: true });

function verdicts(game: SeenGame, character: Character, item: Item, spell: Spell): string[] {
  const { name } = character;
  const toRead = unmetRequirements(game, character, spell, { written: true });
  const cannotCast = (unmet: string[]): string => `⛔ To cast it, ${name} needs ${allOf(unmet)}.`;
  const reading = toRead.length
    ? cannotCast(toRead)
    : `✅ ${name} can cast it with the ${item.kind} in hand.`;
  if (knowledgeOf(character, spell.id))
    return [`${name} already knows it.`, ...(toRead.length ? [reading] : [])];
  if (item.kind !== 'tome') return [reading];
  const toLearn = unmetForStudy(game, character, item, spell);
  if (toLearn.length) return [`⛔ To learn it, ${name} needs ${allOf(toLearn)}.`, reading];
  if (!unmetRequirements(game, character, spell).length) return [`✅ ${name} can learn it, and cast it.`];
  return [`✅ ${name} can learn it.`, reading];
}

export function prospectLines(game: SeenGame, character: Character, item: Item): Text[] {
  const spells = findSpells(game, item.spellIds);
  if (item.kind !== 'spellbook') return spells.flatMap((spell) => verdicts(game, character, item, spell));
  return spells.map((spell) => md`${spell.name}: ${verdicts(game, character, item, spell).join(' ')}`);
}

/** `id` is that of the drop or the pile. */
export const prospectsButton = (id: string, items: Item[]): Button[] =>
  items.some(({ spellIds }) => spellIds.length)
    ? [{ id: controlId('prospects', { id }), label: 'Could I cast it?' }]
    : [];

export const prospectsCard = (game: SeenGame, character: Character, items: Item[]): Card => ({
  colour: COLOURS.treasure,
  lines: items
    .filter(({ spellIds }) => spellIds.length)
    .flatMap((item) => [bold(itemLabel(item)), ...prospectLines(game, character, item)]),
  private: true,
});

function droppedItem(game: SeenGame): { item: Item | undefined; finders: Character[] } | undefined {
  const [event] = game.events;
  if (event?.type === 'dropped')
    return { item: game.records.drop.peek(event.about ?? '')?.item, finders: party(game) };
  if (event?.type !== 'item' || event.how !== 'received' || isNpc(event.who)) return undefined;
  const receiver = game.records.character.getMany([event.who.id]);
  return { item: itemNamed(game, event)?.item, finders: [...new Set([...receiver, ...party(game)])] };
}

/** For the GM who has just dropped a written spell that is of no use to anyone in the party. */
export function uselessDropCard(game: SeenGame): Card | undefined {
  const { item, finders = [] } = droppedItem(game) ?? {};
  const spells = findSpells(game, item?.spellIds ?? []);
  const [first] = spells;
  if (!game.isGm || !item || !first || !finders.length) return undefined;
  const isTome = item.kind === 'tome';
  const whyNot = (character: Character, spell: Spell): string | undefined => {
    if (isTome && knowledgeOf(character, spell.id)) return 'already knows it';
    const unmet = unmetForUse(game, character, item, spell);
    return unmet.length ? `needs ${allOf(unmet)}` : undefined;
  };
  if (finders.some((character) => spells.some((spell) => !whyNot(character, spell)))) return undefined;
  const what = spells.length > 1 ? `any spell in ${item.name}` : first.name;
  return {
    title: `Nobody in the party can ${isTome ? 'learn and cast' : 'cast'} ${what}`,
    colour: COLOURS.question,
    lines: finders
      .slice(0, MOST_NAMED)
      .map(
        (character) =>
          md`${bold(character.name)} ${whyNot(character, first) ?? ''}${spells.length > 1 ? ` for ${first.name}` : ''}.`,
      ),
    buttons: [undoButton(game.group, game.campaignId)],
    private: true,
  };
}
