import type { RulesContext } from '../context.js';
import { who, type Character } from '../model/character.js';
import type { Encounter } from '../model/encounter.js';
import type { TurnPart } from '../model/events/combat.js';
import { Refusal } from '../refusal.js';
import { combatantOf, encounterOf } from './encounter.js';

// E1: a turn is one move and one action.

/** What was spent is marked with its turn, so nothing has to be cleared when the turn passes. */
const turnKey = ({ id, turnCount }: Encounter): string => `${id}:${turnCount}`;

/** The mark of an action taken before the first turn, which counts as that of round 1. */
const openingKey = ({ id }: Encounter): string => `${id}:opening`;
const roundKey = ({ id, round }: Encounter): string => `${id}:round ${round}`;

export const actedUnseen = (encounter: Encounter, { actedIn }: Character): boolean =>
  actedIn === roundKey(encounter);

/** One who steps into sight may still take its action. */
export function beginUnseenTurn(game: RulesContext, character: Character): void {
  const [encounter, combatant] = [encounterOf(game, character), combatantOf(game, character)];
  if (encounter && combatant && character.hidden) combatant.movedIn = roundKey(encounter);
}

/** Its turn in this round is over, even if it only moved. */
export function endUnseenTurn(encounter: Encounter, character: Character): void {
  character.actedIn = roundKey(encounter);
}

/** S4: an unseen combatant acts once a round, at any time. The act itself may just have revealed it. */
const actsUnseen = (game: RulesContext, encounter: Encounter, character: Character): boolean =>
  encounter.turnId !== character.id &&
  (character.hidden ||
    combatantOf(game, character)?.movedIn === roundKey(encounter) ||
    game.events.some((event) => event.type === 'revealed' && event.who.id === character.id));

/** Why this act would break the turn order. Without a `part` it is a free act, which only needs the turn. */
export function turnBreach(
  game: RulesContext,
  character: Character,
  part?: TurnPart,
): 'out-of-turn' | 'spent' | undefined {
  const encounter = encounterOf(game, character);
  if (!encounter) return undefined;
  if (encounter.turnId && actsUnseen(game, encounter, character))
    return part === 'action' && actedUnseen(encounter, character) ? 'spent' : undefined;
  if (encounter.turnId && encounter.turnId !== character.id) return 'out-of-turn';
  if (part === 'action' && encounter.round < 2 && character.actedIn === openingKey(encounter)) return 'spent';
  if (!encounter.turnId) return undefined;
  const spentIn = part === 'action' ? character.actedIn : part && combatantOf(game, character)?.movedIn;
  return spentIn === turnKey(encounter) ? 'spent' : undefined;
}

/** A GM is never held to the turn order. */
export const isHeldToTurns = (game: RulesContext): boolean => game.settings['strict-turns'] && !game.isGm;

/** For an act that asks questions before it spends anything. */
export function requireTurn(game: RulesContext, character: Character, part?: TurnPart): void {
  const breach = isHeldToTurns(game) && turnBreach(game, character, part);
  if (!breach) return;
  throw breach === 'spent'
    ? new Refusal(
        `${character.name} has used this turn’s ${part ?? 'action'}, and this campaign keeps strict turns.`,
        '/encounter next',
      )
    : new Refusal(
        `It is not ${character.name}’s turn, and this campaign keeps strict turns.`,
        '/encounter show',
      );
}

/** Uses the turn's action or move. A breach is noted, or refused under `strict-turns`. Outside a fight all is free. */
export function spendTurn(game: RulesContext, character: Character, part?: TurnPart): void {
  requireTurn(game, character, part);
  const breach = turnBreach(game, character, part);
  const [encounter, combatant] = [encounterOf(game, character), combatantOf(game, character)];
  if (breach === 'out-of-turn') game.emit({ type: 'out-of-turn', who: who(character) });
  if (part === 'action' && encounter?.turnId && actsUnseen(game, encounter, character)) {
    if (breach) game.emit({ type: 'turn-overspent', who: who(character), part, unseen: true });
    character.actedIn = roundKey(encounter);
  }
  const isOpening = encounter?.round === 0 && part === 'action';
  if (!part || !combatant || !encounter || (encounter.turnId !== character.id && !isOpening)) return;
  if (breach) game.emit({ type: 'turn-overspent', who: who(character), part });
  // Each mark goes on a record that the act changes anyway, so that it stands in the way of no undo.
  if (part === 'action') character.actedIn = isOpening ? openingKey(encounter) : turnKey(encounter);
  else combatant.movedIn = turnKey(encounter);
}

/** E1: nobody affects a combatant from outside the fight, where no turn or wall would hold them. */
export function requireSameFight(game: RulesContext, actor: Character, targets: Character[]): void {
  const fighter = targets.find(
    ({ encounterId }) => encounterId !== null && encounterId !== actor.encounterId,
  );
  if (!fighter) return;
  if (actor.encounterId || encounterOf(game, fighter)?.channelId !== game.channelId)
    throw new Refusal(`${fighter.name} is in a fight in another channel, out of ${actor.name}’s reach.`);
  throw new Refusal(`${fighter.name} is in a fight. ${actor.name} must join it first.`, {
    label: 'Join the fight',
    command: `/encounter join as:${actor.id}`,
  });
}
