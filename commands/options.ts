import { choice, integer, text, type Suggest, type Typing } from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { characterBrief } from '../src/discord/views/sheet.js';
import { itemBrief } from '../src/rules/items/figures.js';
import { spellBrief } from '../src/rules/spells/summary.js';
import { canSee } from '../src/rules/maps/sight.js';
import type { Item } from '../src/rules/model/item.js';
import type { Character } from '../src/rules/model/character.js';
import { spellsToName } from '../src/rules/spells/catalog.js';
import { SCHOOLS, type Spell } from '../src/rules/model/spell.js';
import { nameKey, titleCase } from '../src/rules/text.js';
import {
  actingCharacter,
  charactersInSight,
  controls,
  defaultActor,
} from '../src/service/lookup/characters.js';
import { exactMatch } from '../src/service/lookup/names.js';
import { RANGES } from '../src/service/actions/args.js';
import type { SeenGame } from '../src/service/viewer/index.js';

// Options and suggestions that several commands share.

/** Whom the command being typed would act as. */
export const actingCharacterFor = ({ game, given }: Typing): Character =>
  actingCharacter(game, given.as || undefined);

export const suggestCharacters =
  (suits: (game: SeenGame, character: Character) => boolean = () => true): Suggest =>
  ({ game, text: typed }) =>
    suggestById(
      typed,
      charactersInSight(game).filter((character) => suits(game, character)),
      (character) => characterBrief(game, character),
    );

/** K4: those whom the acting character can see. */
export const suggestTargets: Suggest = (typing) => {
  const { game, given } = typing;
  const actor = given.as ? exactMatch(given.as, game.records.character.peekAll()) : defaultActor(game);
  return suggestCharacters((_game, target) => !actor || canSee(game, actor, target))(typing);
};

/** After a comma, suggests the next name and keeps those before it. A name that holds the comma comes first. */
export const suggestSeveral =
  (suggestOne: Suggest): Suggest =>
  async (typing) => {
    const cut = typing.text.lastIndexOf(',') + 1;
    const whole = await suggestOne(typing);
    if (!cut) return whole;
    const earlier = `${typing.text.slice(0, cut)} `;
    const next = await suggestOne({ ...typing, text: typing.text.slice(cut) });
    return [
      ...whole.filter(({ name }) => nameKey(name).startsWith(nameKey(typing.text))),
      ...next.map((each) => ({ ...each, name: earlier + each.name, value: earlier + each.value })),
    ];
  };

export const suggestSpells =
  (spellsFor: (typing: Typing) => Spell[] = ({ game }) => spellsToName(game)): Suggest =>
  (typing) =>
    suggestById(typing.text, spellsFor(typing), (spell) => spellBrief(typing.game, spell));

export const suggestItems =
  (suits: (item: Item) => boolean = () => true, ownerFor = actingCharacterFor): Suggest =>
  (typing) =>
    suggestById(typing.text, ownerFor(typing).items.filter(suits), (item) => itemBrief(typing.game, item));

/** Examples of free text. What was typed stays on top, or Enter would swap 2 for 20. */
export const suggestExamples =
  (...examples: string[]): Suggest =>
  ({ text: typed }) =>
    suggestById(
      typed,
      [...new Set([typed.trim(), ...examples])].filter(Boolean).map((id) => ({ id, name: id })),
    );

export const suggestAutoCounter = suggestExamples('ask', 'never', 'always', 'from 5', 'ask from 2');

export const as = text('Another of your characters, or any character for a GM', {
  suggest: suggestCharacters(controls),
});
export const anyCharacter = (description: string): ReturnType<typeof text> =>
  text(description, { suggest: suggestCharacters() });
export const target = (description: string): ReturnType<typeof text> =>
  text(description, { suggest: suggestTargets });
export const severalCharacters = (
  description: string,
  suits: (character: Character) => boolean = () => true,
): ReturnType<typeof text> =>
  text(`${description}; separate several with commas`, {
    suggest: suggestSeveral(suggestCharacters((_game, character) => suits(character))),
    longest: 1000,
  });
export const book = text('Which spellbook, if you have several', {
  suggest: suggestItems(({ kind }) => kind === 'spellbook'),
});
export const school = (description: string): ReturnType<typeof choice<Spell['school']>> =>
  choice(description, SCHOOLS, titleCase);
export const spellLevel = (description: string): ReturnType<typeof integer> =>
  integer(description, ...RANGES.spellLevel);
