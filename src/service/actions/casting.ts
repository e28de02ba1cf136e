import { z } from 'zod';
import { chooserOf, describeChoice, questionFor, settleChoice } from '../../rules/casting/choices.js';
import { deepest, obstacleToCounter, pursesOf } from '../../rules/casting/counter.js';
import { declareCast } from '../../rules/casting/declare.js';
import { land } from '../../rules/casting/landing.js';
import { sourcesOf, type Source } from '../../rules/casting/sources.js';
import { awaited, extendWindow, pass, tryCounter } from '../../rules/casting/window.js';
import { dismiss, runningSpells } from '../../rules/effects/removal.js';
import { Refusal } from '../../rules/refusal.js';
import { isNpc, playerOf, type Character } from '../../rules/model/character.js';
import type { Spell } from '../../rules/model/spell.js';
import { nameKey } from '../../rules/text.js';
import { actingCharacter, editable, ownCharacter, requireGm } from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import { readAim } from '../lookup/targets.js';
import { castsInChannel, findCast, findOwnSpell, findReservoir, openCast } from '../lookup/things.js';
import { affordableExtras, casterOf, counterOdds } from '../odds.js';
import type { ActionContext } from '../context.js';
import type { Cast } from '../../rules/model/cast.js';
import { acting, flag, id, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { reveal, standsInFog } from '../../rules/secrecy.js';
import { isHostile } from '../../rules/spells/catalog.js';
import { playedCharacter } from '../../rules/party.js';
import { title, type Title } from '../../rules/model/title.js';

export const FROM_MEMORY = 'memory';

function namedSources(game: ActionContext, caster: Character, spell: Spell, from: string): Source[] {
  const sources = sourcesOf(game, caster, spell);
  if (nameKey(from) === FROM_MEMORY) {
    const known = sources.filter(({ kind }) => kind !== 'written');
    if (!known.length) throw new Refusal(`${caster.name} does not know ${spell.name} by heart.`, '/cast');
    return known;
  }
  const holders = sources.flatMap((source) => (source.kind === 'written' ? [source.item] : []));
  const item = lookUp(game, from, {
    what: `item holding ${spell.name}`,
    command: '/inventory show',
    among: holders,
    orElse: caster.items,
  });
  if (!holders.includes(item))
    throw new Refusal(`${item.name} does not hold ${spell.name}.`, '/inventory show');
  return [{ kind: 'written', item }];
}

/** Whoever of the caller's could answer the Counter button. A GM is asked which NPC. */
function chooseCounterer(game: ActionContext, cast: Cast): Character {
  const active = playedCharacter(game, game.userId);
  const waitedFor = awaited(game, cast);
  const mine = waitedFor.filter(
    (character) => playerOf(character) === game.userId || (game.isGm && playerOf(character) === null),
  );
  const bystanders = game.isGm && !mine.length ? game.records.character.peekAll().filter(isNpc) : [];
  const able = [...new Set([...mine, ...(active ? [active] : []), ...bystanders])].filter(
    (character) => !obstacleToCounter(game, cast, character),
  );
  const [first] = able;
  if (first && able.length === 1 && playerOf(first) === game.userId) return first;
  if (!first) {
    if (game.isGm && !active) throw new Refusal('No NPC is able to counter this spell.', '/counterspell as:');
    return ownCharacter(game);
  }
  const options = able.map((character) => ({
    value: character.id,
    label: character.name,
    description: `${deepest(pursesOf(character))} MP`,
  }));
  const [picked] = game.ask({
    key: 'counterer',
    title: `Who counters ${cast.spell.name}?`,
    lines: [`It costs ${cast.paid} MP.`],
    options,
    menu: 1,
    decline: 'Cancel',
  });
  return editable(game, able.find(({ id }) => id === picked) ?? first);
}

function chooseExtra(game: ActionContext, cast: Cast, counterer: Character): number {
  const obstacle = obstacleToCounter(game, cast, counterer);
  if (obstacle) throw obstacle;
  const purses = pursesOf(counterer);
  const extras = affordableExtras(deepest(purses) - cast.paid);
  const { chances, assumed } = counterOdds(game, counterer, casterOf(game, cast), extras);
  const options = extras.map((extra) => {
    const price = cast.paid + extra;
    const purse = purses.find(({ mp }) => mp >= price);
    const chance = chances[extra] === undefined ? '' : ` · wins ${chances[extra]}`;
    return {
      value: String(extra),
      label: `+${extra} extra${chance}`,
      description: `Pay ${price} MP${purse?.item ? ` from ${purse.item.name}` : ''}, leaving ${(purse?.mp ?? 0) - price}`,
    };
  });
  const lines = [
    `${counterer.name} pays ${cast.paid} MP, win or lose. Each extra MP adds +1, and a tie goes to the caster.`,
    ...(assumed && chances.length
      ? [`${cast.caster.name}’s skill is hidden, so these odds are against an equal.`]
      : []),
  ];
  return Number(
    game.ask({
      key: `extra:${counterer.id}`,
      title: `Counter ${cast.spell.name}`,
      lines,
      options,
      menu: 1,
      decline: 'Cancel',
    })[0],
  );
}

/** Whoever has the turn is most likely the caster, so the caller's own character comes first. */
export const countering = (game: ActionContext, as?: string): Character =>
  (as === undefined ? playedCharacter(game, game.userId) : undefined) ?? actingCharacter(game, as);

/** The newest spell that the character could counter; failing that the newest, for the rules to refuse. */
export function defaultCast(game: ActionContext, counterer: Character): Cast | undefined {
  const casts = castsInChannel(game);
  return (
    casts.find((cast) => !obstacleToCounter(game, cast, counterer)) ??
    casts.find(({ caster }) => caster.id !== counterer.id) ??
    casts[0]
  );
}

/** A cast has a public message. A GM who only meant to make an ambush ready is warned. */
function castOpenly(game: ActionContext, caster: Character, spell: Spell, targets: Character[]): void {
  if (caster.hidden && !isHostile(spell) && targets.every(({ hidden }) => hidden)) {
    const staysHidden = standsInFog(game, caster);
    game.confirm({
      key: `reveal:${caster.id}`,
      title: staysHidden ? 'Let the table hear of it?' : `Reveal ${caster.name}?`,
      lines: [
        `${staysHidden ? `${caster.name} stays in the fog, but everyone reads that someone casts ${spell.name}` : 'Everyone sees a spell being cast'}. To help a hidden NPC in secret, use /gm effect or /gm heal.`,
      ],
      accept: 'Cast it',
    });
  }
  reveal(game, caster);
}

/** What is done about a cast belongs to it in the history, and is undone with it. */
function joinCast(game: ActionContext, cast: Cast): Cast {
  game.group = cast.group;
  return cast;
}

const counterTitle = (counterer: Character, { caster, spell }: Cast): Title =>
  title`${counterer} tries to counter ${caster}’s ${spell.name}`;

export const castingActions = {
  cast: defineAction({
    args: z.object({
      ...acting,
      spell: text(),
      target: text(500).optional(),
      from: text().optional(),
      overcast: flag,
      boost: wholeNumber(RANGES.boost).optional(),
    }),
    who: anyone,
    run(game, args) {
      const caster = actingCharacter(game, args.as);
      const spell = findOwnSpell(game, caster, args.spell);
      const sources = args.from === undefined ? undefined : namedSources(game, caster, spell, args.from);
      const aim = readAim(game, caster, spell, args.target);
      castOpenly(game, caster, spell, aim.targets);
      declareCast(game, caster, { spell, aim, sources, overcast: args.overcast, boost: args.boost });
      const casts = title`${caster} ${spell.ritual ? 'begins' : 'casts'} ${spell.name}`;
      return aim.targets.length ? [...casts, ...title` at ${aim.targets}`] : casts;
    },
  }),

  counterspell: defineAction({
    args: z.object({
      ...acting,
      cast: text().optional(),
      extra: wholeNumber(RANGES.mp).optional(),
      item: text().optional(),
    }),
    who: anyone,
    run(game, args) {
      game.requireOn('counterspell');
      const counterer = countering(game, args.as);
      const cast = args.cast === undefined ? defaultCast(game, counterer) : findCast(game, args.cast);
      if (!cast)
        throw new Refusal(
          'No spell in this channel is waiting to be countered.',
          '/rules topic:counterspell',
        );
      reveal(game, counterer);
      tryCounter(
        game,
        joinCast(game, cast),
        counterer,
        args.extra ?? 0,
        args.item === undefined ? undefined : findReservoir(game, counterer, args.item),
      );
      return counterTitle(counterer, cast);
    },
  }),

  counterByMenu: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      game.requireOn('counterspell');
      const cast = joinCast(game, openCast(game, castId));
      const counterer = chooseCounterer(game, cast);
      reveal(game, counterer);
      tryCounter(game, cast, counterer, chooseExtra(game, cast, counterer));
      return counterTitle(counterer, cast);
    },
  }),

  extendWindow: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      const cast = game.records.cast.get(castId);
      if (cast) extendWindow(game, joinCast(game, cast));
      return title`The counter window is extended`;
    },
  }),

  pass: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      const cast = joinCast(game, openCast(game, castId));
      pass(game, cast, game.userId ?? '');
      return title`A pass on ${cast.spell.name}`;
    },
  }),

  resolve: defineAction({
    args: z.object({ castId: id }),
    who: gmOnly('resolve a spell early'),
    run(game, { castId }) {
      const cast = joinCast(game, openCast(game, castId));
      land(game, cast);
      return title`${cast.spell.name} is resolved`;
    },
  }),

  choose: defineAction({
    args: z.object({ choiceId: id, byDefault: z.boolean() }),
    who: anyone,
    run(game, { choiceId, byDefault }) {
      const choice = game.records.choice.get(choiceId);
      if (!choice) throw new Refusal('That has already been decided.', '/log');
      if (chooserOf(choice) !== game.userId)
        requireGm(game, chooserOf(choice) === 'gm' ? 'decide this' : 'decide this for the caster');
      game.group = choice.group;
      settleChoice(game, choice, byDefault ? [] : game.ask(questionFor(game, choice)));
      return title`${describeChoice(choice).title}`;
    },
  }),

  dismiss: defineAction({
    args: z.object({ ...acting, spell: text().optional() }),
    who: anyone,
    run(game, args) {
      const caster = actingCharacter(game, args.as);
      const running = runningSpells(game, caster);
      const [first] = running;
      if (!first) throw new Refusal(`None of ${caster.name}’s spells is still at work.`, '/character show');
      const options = running.map(({ id, name }) => ({ value: id, label: name }));
      const named =
        args.spell ??
        (running.length === 1
          ? first.id
          : game.ask({
              key: 'dismiss',
              title: 'Dismiss which spell?',
              lines: [],
              options,
              menu: 1,
              decline: 'Cancel',
            })[0]);
      const spell = lookUp(game, named, { what: 'running spell', command: '/spell dismiss', among: running });
      dismiss(game, caster, spell.id);
      return title`${caster} dismisses ${spell.name}`;
    },
  }),
};
