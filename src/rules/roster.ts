import { endCastsBy } from './open-casts/ending.js';
import { leaveEncounter } from './combat/join-and-leave.js';
import { LIMITS, requireWithin } from './limits.js';
import { memorySlots } from './learning/memory.js';
import type { RulesContext } from './context.js';
import { who, type Character, type KnownSpell } from './model/character.js';
import { sweepRetired } from './spells/homebrew.js';
import { maxOf, statOf } from './sheet/figures.js';
import { POOLS } from './model/stats.js';
import type { Template } from './model/template.js';
import { BOOK_CAPACITY, newItem, newWeapon } from './items/new-item.js';
import { freeName } from './characters/names.js';
import { endSustained } from './effects/effect-list.js';
import { callOffRitualsBy } from './mana/rituals.js';
import { awaitApproval, partyDay } from './scene/party.js';
import { grow } from './sheet/growth.js';
import { summonedBy } from './sheet/summoned.js';
import { spellIdsOf } from './spells/catalog.js';
import { removeFromOtherMaps } from './map-edits/leaving.js';

const STARTING_STARS = 3;

export interface Origin {
  name: string;
  ownerId: string | null;
  level?: number;
  primary?: Character['primary'];
  primaryScore?: number;
  secondary?: Character['secondary'];
  secondaryScore?: number;
}

/** A sheet that is not in the campaign yet. */
export function draftCharacter(game: RulesContext, template: Template, origin: Origin): Character {
  const { primary = template.primary, secondary = template.secondary, level = template.stats.level } = origin;
  const known =
    (kind: KnownSpell['origin']) =>
    (spellId: string): KnownSpell => ({ spellId, origin: kind, memorized: false });
  const character: Character = {
    id: game.newId(),
    name: origin.name,
    ownerId: origin.ownerId,
    hidden: false,
    introduced: false,
    channels: [],
    runnerId: null,
    occupation: template.name,
    caster: template.caster,
    counterTalent: false,
    autoCounter: 'ask',
    autoTurn: 'ask',
    primary,
    secondary,
    stats: {
      ...template.stats,
      level,
      'mage-level': template.caster ? level : 0,
      [primary]: template.stats[template.primary],
      [secondary]: template.stats[template.secondary],
    },
    numbers: [],
    attacks: structuredClone(template.attacks ?? []),
    stars: STARTING_STARS,
    pools: { mp: 0, hp: 0, stamina: 0, resolve: 0, sanity: 0 },
    schools: [...template.schools],
    groups: [...template.groups],
    traits: [...template.traits],
    notes: '',
    spells: [...template.picks.map(known('pick')), ...template.powers.map(known('power'))],
    offers: [],
    pastOffers: [],
    items: (template.weapons ?? []).map((attack, index) => ({
      ...newWeapon(game, attack),
      carried: index || template.caster ? 'pack' : 'hand',
    })),
    effects: [],
    cooldowns: [],
    uses: [],
    day: 1,
    dailyActionsUsed: 0,
    encounterId: null,
    actedIn: null,
  };
  if (game.settings.growth) grow(character, template.stats.level ?? 1, statOf(character, 'level'));
  if (origin.primaryScore !== undefined) character.stats[primary] = origin.primaryScore;
  if (origin.secondaryScore !== undefined) character.stats[secondary] = origin.secondaryScore;
  fillPools(character);
  const inMemory = template.memorized.slice(0, memorySlots(character, game.settings));
  for (const spell of character.spells) spell.memorized = inMemory.includes(spell.spellId);
  const spellIds = character.spells.filter((spell) => !spell.memorized).map((spell) => spell.spellId);
  if (template.caster) {
    character.items.push(
      newItem(game, 'spellbook', 'Spellbook', {
        spellIds,
        ...(origin.ownerId !== null && { penned: [...spellIds] }),
        capacity: BOOK_CAPACITY,
        carried: 'hand',
      }),
    );
  }
  return character;
}

/** The sheet that a template gives, before any spell is chosen. */
export const sheetWithoutSpells = (game: RulesContext, template: Template, origin: Origin): Character =>
  draftCharacter(game, { ...template, picks: [], powers: [] }, origin);

export function fillPools(character: Character): void {
  for (const pool of POOLS) character.pools[pool] = maxOf(character, pool);
}

export function enrol(
  game: RulesContext,
  character: Character,
  how: 'created' | 'imported' | 'summoned',
): Character {
  const { ownerId } = character;
  const everyone = game.records.character.peekAll();
  character.name = freeName(
    game,
    character.name,
    how === 'imported' ? '/character import file: name:' : '/character list',
  );
  requireWithin(
    everyone.length + 1,
    LIMITS.charactersPerCampaign,
    'characters in a campaign',
    '/character delete',
  );
  if (ownerId !== null) {
    const owned = everyone.filter((other) => other.ownerId === ownerId);
    requireWithin(
      owned.length + 1,
      LIMITS.charactersPerPlayer,
      'characters for one player',
      '/character delete',
    );
    if (owned[0])
      awaitApproval(game, `The player of ${owned[0].name} wants another character, ${character.name}.`);
    if (how === 'created') character.day = partyDay(game);
    game.records.player.put({ id: ownerId, activeId: character.id });
  }
  game.emit({ type: 'character', who: who(character), how, occupation: character.occupation });
  return game.records.character.put(character);
}

export function activate(game: RulesContext, character: Character, userId: string): void {
  game.records.player.put({ id: userId, activeId: character.id });
  game.emit({ type: 'character', who: who(character), how: 'activated', occupation: character.occupation });
}

export function removeCharacter(game: RulesContext, character: Character): void {
  const { id, ownerId } = character;
  // They go here and not after the action, as an erasure keeps none of these events.
  const summoned = summonedBy(game, character);
  for (const each of [character, ...summoned]) endCastsBy(game, each, { why: 'caster-gone' });
  leaveEncounter(game, character, ...summoned);
  removeFromOtherMaps(game, character);
  game.emit({ type: 'character', who: who(character), how: 'deleted', occupation: character.occupation });
  endSustained(game, character);
  callOffRitualsBy(game, character);
  for (const creature of summoned) removeCharacter(game, creature);
  game.records.character.delete(id);
  sweepRetired(game, spellIdsOf(character));
  if (ownerId === null || game.records.player.peek(ownerId)?.activeId !== id) return;
  const next = game.records.character.peekAll().find((other) => other.ownerId === ownerId);
  if (next) activate(game, next, ownerId);
  else game.records.player.delete(ownerId);
}
