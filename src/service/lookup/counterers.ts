import { deepest, obstacleToCounter, pursesOf } from '../../rules/casting/counter.js';
import { awaitedOfCaller } from '../../rules/casting/window.js';
import type { RulesContext } from '../../rules/context.js';
import type { Cast } from '../../rules/model/cast.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import { borrowedBy, playedCharacter } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { actingCharacter, editable, ownCharacter } from './characters.js';
import { castsInChannel } from './things.js';

// Who counters which spell, when the caller has not said.

/** Whoever has the turn is most likely the caster, so the caller's own character comes first. */
export const countering = (game: RulesContext, as?: string): Character =>
  (as === undefined ? playedCharacter(game, game.userId) : undefined) ?? actingCharacter(game, as);

/** The newest spell that waits for the caller; failing that, the newest. */
export function castAwaitingCaller(game: RulesContext): Cast | undefined {
  const casts = castsInChannel(game);
  return casts.find((cast) => awaitedOfCaller(game, cast).length) ?? casts[0];
}

/** The newest spell that the character could counter; failing that the newest, for the rules to refuse. */
export function defaultCast(game: RulesContext, counterer: Character): Cast | undefined {
  const casts = castsInChannel(game);
  return (
    casts.find((cast) => !obstacleToCounter(game, cast, counterer)) ??
    casts.find(({ caster }) => caster.id !== counterer.id) ??
    casts[0]
  );
}

/** Asks when there are several, and before it takes an NPC that is hidden or has no part in the scene. */
export function chooseCounterer(game: RulesContext, cast: Cast): Character {
  const active = playedCharacter(game, game.userId);
  const waitedFor = awaitedOfCaller(game, cast);
  const bystanders = game.isGm && !waitedFor.length ? game.records.character.peekAll().filter(isNpc) : [];
  const own = [...(active ? [active] : []), ...borrowedBy(game, game.userId)];
  const candidates = new Map([...waitedFor, ...own, ...bystanders].map((each) => [each.id, each]));
  const able = [...candidates.values()].filter((character) => !obstacleToCounter(game, cast, character));
  const [first] = able;
  if (!first) {
    if (game.isGm && !active)
      throw new Refusal('No NPC is able to counter this spell.', '/rules topic:counterspell');
    return ownCharacter(game);
  }
  if (able.length === 1 && !bystanders.includes(first) && !game.hasAnswer('counterer'))
    return editable(game, first);
  const [picked] = game.ask({
    key: 'counterer',
    title: `Who counters ${cast.spell.name}?`,
    lines: [`It costs ${cast.paid} MP.`],
    options: able.map((character) => ({
      value: character.id,
      label: character.name,
      description: `${deepest(pursesOf(character))} MP${character.hidden ? ' · hidden until now' : ''}`,
    })),
    menu: 1,
    decline: 'Cancel',
  });
  return editable(game, able.find(({ id }) => id === picked) ?? first);
}
