import { ADVENTURE } from '../../content/adventure.js';
import { everyCreature } from '../../rules/bestiary/catalog.js';
import type { RulesContext } from '../../rules/context.js';
import type { Creature, SavedEncounter, SavedNpc } from '../../rules/model/creature.js';
import { requireGm } from './characters.js';
import { exactMatch, lookUp } from './names.js';
import { Refusal } from '../../rules/refusal.js';
import { looksLikeId } from '../state/ids.js';
import { everySpell } from '../../rules/spells/catalog.js';
import type { Spell } from '../../rules/model/spell.js';

/** The starters are in no record, so the viewer cannot keep them from players. */
export function bestiaryOf(game: RulesContext): Creature[] {
  requireGm(game, 'open the bestiary');
  return everyCreature(game);
}

export const findEntry = (game: RulesContext, text: string): Creature =>
  lookUp(game, text, { what: 'creature', command: '/bestiary list', among: bestiaryOf(game) });

export function savedEncountersOf(game: RulesContext): SavedEncounter[] {
  requireGm(game, 'see the saved encounters');
  return game.records.savedEncounter
    .peekAll()
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export const findSavedEncounter = (game: RulesContext, text: string): SavedEncounter =>
  lookUp(game, text, { what: 'saved encounter', command: '/encounter list', among: savedEncountersOf(game) });

/** Only an id or the whole name finds one, since anything else names a new one. */
export const savedEncounterCalled = (game: RulesContext, text: string): SavedEncounter | undefined =>
  looksLikeId(text) ? findSavedEncounter(game, text) : exactMatch(text, savedEncountersOf(game));

/** The sample adventure's encounter, if the campaign has both it and its map. */
export const wholeAdventure = ({ records }: RulesContext): Readonly<SavedEncounter> | undefined =>
  records.map.peek(ADVENTURE.ids.map) && records.savedEncounter.peek(ADVENTURE.ids.encounter);

export function findSavedNpc({ name, npcs }: SavedEncounter, id: string): SavedNpc {
  const npc = npcs.find(({ characterId }) => characterId === id);
  if (npc) return npc;
  throw new Refusal(`That creature is no longer in ${name}.`, '/encounter edit');
}

export type SpellRef = Pick<Spell, 'id' | 'name' | 'level'>;

/** The spells that a creature may have, in as few words as a worker needs. */
export const spellRefsOf = (game: RulesContext): SpellRef[] =>
  // A starter that has lost its name to homebrew comes first, so that the name finds the homebrew.
  [...game.content.spells.values(), ...everySpell(game)].map(({ id, name, level }) => ({ id, name, level }));
