import { afterAction } from '../../rules/after-action.js';
import { squaresTaken } from '../../rules/casting/aim.js';
import { priceOf } from '../../rules/casting/boost.js';
import { openCastsBy } from '../../rules/open-casts/find.js';
import { declareCast } from '../../rules/declaring/declare.js';
import { joinEncounter, startEncounter } from '../../rules/combat/join-and-leave.js';
import { passTurn } from '../../rules/combat/turns.js';
import { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import type { GameEvent } from '../../rules/model/events.js';
import { Unanswered, type Answers } from '../../rules/model/question.js';
import { isCasters } from '../../rules/model/spell-effects.js';
import type { Spell, SpellDesign } from '../../rules/model/spell.js';
import { POOLS } from '../../rules/model/stats.js';
import { draftCharacter, fillPools } from '../../rules/roster.js';
import { isHostile } from '../../rules/spells/catalog.js';
import type { ActionContext } from '../state/context.js';
import { findTemplate } from './things.js';

// Casts a spell by the real rules, in a fight that exists only for the length of this call.

const RANGE = 'practice range';
const CASTER_SQUARE = { column: 4, row: 10 };
const TYPICAL_LEVEL = 6;
const DUMMY_HP = 100;
/** The first stands straight ahead of the caster, and the others beside it. */
const DUMMY_ROWS = [0, 1, -1];
const UNTOLD: GameEvent['type'][] = ['turn', 'out-of-turn', 'ready'];

export interface Trial {
  caster: Character;
  dummy: Character;
  events: GameEvent[];
}

/** The campaign's rules and lists with nobody in it. Nothing stores its records. */
function emptyRange(game: ActionContext, answers: Answers): RulesContext {
  const records = game.snapshot.records();
  for (const collection of [records.character, records.encounter, records.cast, records.choice]) {
    for (const { id } of collection.peekAll()) collection.delete(id);
  }
  const { userId, now, group, content, newId } = game;
  const rollDie = (sides: number): number => game.draw(sides) + 1;
  const range = new RulesContext(records, {
    userId,
    now,
    group,
    content,
    newId,
    answers,
    rollDie,
    isGm: true,
    channelId: RANGE,
    partyId: RANGE,
  });
  const settings = range.editSettings();
  settings.switches = settings.switches.filter((rule) => rule !== 'counterspell');
  return range;
}

/** Near enough to be reached, and far enough that a burst spares its caster. */
function distanceFor({ area, range }: SpellDesign): number {
  if (!area) return Math.min(range ?? 3, 3);
  return area.range ? Math.min(area.range, area.radius + 1, 20) : Math.min(area.radius, 2);
}

function seatEveryone(
  range: RulesContext,
  encounter: Encounter,
  spell: Spell,
): [Character, Character, ...Character[]] {
  const seat = (
    template: string,
    name: string,
    side: number,
    [ahead, aside]: [number, number],
  ): Character => {
    const level = template === 'mage' ? Math.max(TYPICAL_LEVEL, spell.level) : TYPICAL_LEVEL;
    const sheet = draftCharacter(range, findTemplate(range, template), { name, ownerId: null, level });
    // Whoever casts an Elemental spell or an Aura is as good at those as a Mage is at the rest.
    const { physical } = sheet.stats;
    Object.assign(
      sheet.stats,
      template === 'mage' ? { elemental: physical, aura: physical } : { 'max-hp': DUMMY_HP },
    );
    fillPools(sheet);
    // Healing needs something to heal.
    if (spell.effects.some(({ kind }) => kind === 'heal')) {
      for (const pool of POOLS) sheet.pools[pool] = Math.ceil(sheet.pools[pool] / 2);
    }
    const combatant = joinEncounter(range, encounter, range.records.character.put(sheet), side);
    combatant.square = { column: CASTER_SQUARE.column + ahead, row: CASTER_SQUARE.row + aside };
    combatant.initiative = 0;
    return sheet;
  };
  const reaches = spell.area?.reaches ?? 'everyone';
  const side = Number(reaches === 'everyone' ? isHostile(spell) : reaches === 'opponents');
  const count = spell.area || spell.chain ? DUMMY_ROWS.length : Math.min(spell.targets, DUMMY_ROWS.length);
  const caster = seat('mage', 'Caster', 0, [0, 0]);
  const [dummy = caster, ...others] = DUMMY_ROWS.slice(0, count).map((aside, index) =>
    seat('commoner', count > 1 ? `Dummy ${index + 1}` : 'Dummy', side, [distanceFor(spell), aside]),
  );
  encounter.combatants.sort((a, b) => a.arrival - b.arrival);
  return [caster, dummy, ...others];
}

function castOnce(range: RulesContext, design: SpellDesign): Trial {
  // A ritual's price is shared out of combat, which a single cast cannot show.
  const spell = range.records.spell.put({ ...design, ritual: false, id: 'trial', retired: false });
  const encounter = startEncounter(range);
  const [caster, dummy, ...others] = seatEveryone(range, encounter, spell);
  const boost = spell.boost !== null && range.on('mana') ? 1 : 0;
  caster.spells.push({ spellId: spell.id, origin: 'granted', memorized: false });
  caster.pools.mp = Math.max(caster.pools.mp, priceOf(range, caster, spell, boost));
  passTurn(range, encounter);
  const before = { caster: structuredClone(caster), dummy: structuredClone(dummy) };

  const events: GameEvent[] = [];
  const step = (act: () => void): void => {
    range.events.length = 0;
    act();
    afterAction(range);
    events.push(...range.events.filter(({ type }) => !UNTOLD.includes(type)));
  };
  const nextTurn = (): void => {
    step(() => {
      passTurn(range, encounter);
    });
  };
  const passRound = (): void => {
    for (const { round } = encounter; encounter.round === round;) nextTurn();
  };

  const isForCaster = spell.effects.length > 0 && spell.effects.every(isCasters);
  const targets = isForCaster ? [] : [dummy, ...others].slice(0, spell.targets);
  const site = { ...CASTER_SQUARE, column: CASTER_SQUARE.column + Math.min(spell.range ?? 2, 2) };
  const squares = squaresTaken(spell).includes('wallEnd') && !spell.area ? [site] : [];
  step(() => {
    declareCast(range, caster, { spell, boost, aim: { targets, squares, scenery: null } });
  });
  if (openCastsBy(range, caster).length) passRound();
  if (spell.zone || spell.effects.some((effect) => 'eachRound' in effect && effect.eachRound)) passRound();
  // A zone acts as a turn begins in it.
  if (spell.zone) nextTurn();
  return { ...before, events };
}

/** Whatever the cast asks gets its first answer, and the cast starts again, as an action would. */
export function trySpell(game: ActionContext, design: SpellDesign, answers: Answers = {}): Trial {
  try {
    return castOnce(emptyRange(game, answers), design);
  } catch (error) {
    if (!(error instanceof Unanswered) || error.question.key in answers) throw error;
    const { key, options } = error.question;
    return trySpell(game, design, { ...answers, [key]: options.slice(0, 1).map(({ value }) => value) });
  }
}
