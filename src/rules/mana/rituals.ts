import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { playerOf, who, type Character } from '../model/character.js';
import type { Ritual } from '../model/ritual.js';
import { Refusal } from '../refusal.js';
import { raisePool } from '../effects/pools.js';

/** The ritual that the character leads or has put MP into. */
export const ritualOf = (game: RulesContext, { id }: Character): Readonly<Ritual> | undefined =>
  game.records.ritual
    .peekAll()
    .find(({ casterId, shares }) => casterId === id || shares.some(({ characterId }) => characterId === id));

/** A3: the caster declares it, and nothing is paid yet. */
export function openRitual(
  game: RulesContext,
  caster: Character,
  details: Omit<Ritual, 'id' | 'channelId' | 'casterId' | 'shares'>,
): void {
  if (caster.hidden) {
    throw new Refusal(
      `A ritual has a message for the whole table, so ${caster.name} cannot lead one out of the party’s sight.`,
      '/gm effect',
    );
  }
  const open = game.records.ritual.peekAll();
  const led = open.find(({ casterId }) => casterId === caster.id);
  if (led) throw new Refusal(`${caster.name} is already leading ${led.spell.name}.`, '/ritual cancel');
  if (!game.isGm) {
    const leaders = open.flatMap(({ casterId }) => game.records.character.peek(casterId) ?? []);
    const own = leaders.filter((leader) => playerOf(leader) === game.userId);
    requireWithin(
      own.length + 1,
      LIMITS.openRitualsPerPlayer,
      'open rituals for one player',
      '/ritual cancel',
    );
  }
  requireWithin(open.length + 1, LIMITS.openRituals, 'open rituals', '/ritual cancel');
  const { id, spell, cost } = game.records.ritual.put({
    ...details,
    id: game.newId(),
    channelId: game.channelId,
    casterId: caster.id,
    shares: [],
  });
  game.within({ id, story: [] }, () => {
    game.emit({ type: 'ritual-begun', who: who(caster), spell: spell.name, cost });
  });
}

export function closeRitual(game: RulesContext, { id, spell }: Ritual, how: 'complete' | 'called-off'): void {
  game.records.ritual.delete(id);
  game.within({ id, story: [] }, () => {
    game.emit({ type: 'ritual-ended', spell: spell.name, how });
  });
}

/** Gives these characters back what they put in. */
export function refund(game: RulesContext, ritual: Ritual, test: (character: Character) => boolean): void {
  for (const share of ritual.shares) {
    const character = game.records.character.get(share.characterId);
    if (!character || !test(character)) continue;
    ritual.shares = ritual.shares.filter((other) => other !== share);
    game.emit({ type: 'ritual-refund', who: who(character), spell: ritual.spell.name, mp: share.mp });
    raisePool(game, character, 'mp', share.mp);
  }
}

/** A3: called off, it returns what was put in. */
export function callOff(game: RulesContext, ritual: Ritual): void {
  closeRitual(game, ritual, 'called-off');
  refund(game, ritual, () => true);
}

export function callOffRitualsBy(game: RulesContext, caster: Character): void {
  for (const ritual of game.records.ritual.filter(({ casterId }) => casterId === caster.id))
    callOff(game, ritual);
}

/** A3: whoever enters a fight gets their MP back at once. */
export function withdrawFromRituals(game: RulesContext, { id }: Character): void {
  for (const ritual of game.records.ritual.filter(({ shares }) =>
    shares.some((share) => share.characterId === id),
  ))
    refund(game, ritual, (giver) => giver.id === id);
}
