import { z } from 'zod';
import type { Aim } from '../../rules/casting/aim.js';
import { chooserOf, describeChoice, questionFor, settleChoice } from '../../rules/declaring/choices.js';
import { declareCast } from '../../rules/declaring/declare.js';
import { requireSource, sourcesOf, type Source } from '../../rules/casting/sources.js';
import { canFightHere } from '../../rules/combat/join-and-leave.js';
import { dismiss, runningSpells } from '../../rules/effects/removal.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import type { Spell } from '../../rules/model/spell.js';
import { title } from '../../rules/model/title.js';
import { Refusal } from '../../rules/refusal.js';
import { reveal, standsInFog } from '../../rules/secrecy.js';
import { requireAble } from '../../rules/sheet/conditions.js';
import { isHostile } from '../../rules/spells/catalog.js';
import { allOf, nameKey } from '../../rules/text.js';
import type { ActionContext } from '../state/context.js';
import { actingCharacter, requireGm } from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import { readAim } from '../lookup/targets.js';
import { findOwnSpell, whichItem } from '../lookup/things.js';
import { acting, flag, id, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';

export const FROM_MEMORY = 'memory';

export function namedSources(game: ActionContext, caster: Character, spell: Spell, from: string): Source[] {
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
  const isInHand = ({ carried }: Item): boolean => carried === 'hand';
  return [{ kind: 'written', item: item.id === from ? item : whichItem(game, item, holders, isInHand) }];
}

/** A cast has a public message. A GM who only meant to make an ambush ready is warned. */
function castOpenly(game: ActionContext, caster: Character, spell: Spell, targets: Character[]): void {
  if (
    caster.hidden &&
    !standsInFog(game, caster) &&
    !isHostile(spell) &&
    targets.every(({ hidden }) => hidden)
  ) {
    game.confirm({
      key: `reveal:${caster.id}`,
      title: `Reveal ${caster.name}?`,
      lines: [
        'Everyone sees a spell being cast. To help a hidden NPC in secret, use /gm effect or /gm heal.',
      ],
      accept: 'Cast it',
    });
  }
  reveal(game, caster);
}

/** E2: only a GM can end a fight, so one with a friend must not start by accident. */
function confirmFightWithFriend(
  game: ActionContext,
  caster: Character,
  spell: Spell,
  aim: Aim,
  sources?: Source[],
): void {
  if (caster.encounterId || isNpc(caster) || !isHostile(spell) || !game.on('attacks-start-combat')) return;
  const friends = aim.targets.filter(
    (other) => other.id !== caster.id && !isNpc(other) && canFightHere(game, other),
  );
  if (!friends.length) return;
  requireAble(caster, 'cast');
  requireSource(game, caster, spell, sources, true);
  const names = allOf(friends.map(({ name }) => name));
  game.confirm({
    key: `fight:${friends.map(({ id }) => id).join()}`,
    title: `Start a fight with ${names}?`,
    lines: [
      `Casting ${spell.name} at someone starts a fight, which only a GM can end. To try the spell out, aim it at scenery.`,
    ],
    accept: 'Start the fight',
  });
}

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
      confirmFightWithFriend(game, caster, spell, aim, sources);
      castOpenly(game, caster, spell, aim.targets);
      declareCast(game, caster, { spell, aim, sources, overcast: args.overcast, boost: args.boost });
      const casts = title`${caster} ${spell.ritual ? 'begins' : 'casts'} ${spell.name}`;
      return aim.targets.length ? [...casts, ...title` at ${aim.targets}`] : casts;
    },
  }),

  choose: defineAction({
    args: z.object({ choiceId: id, byDefault: z.boolean() }),
    who: anyone,
    run(game, { choiceId, byDefault }) {
      const choice = game.records.choice.get(choiceId);
      if (!choice) throw new Refusal('That has already been decided.', '/log');
      const chooser = chooserOf(game, choice);
      if (chooser === 'gm') requireGm(game, 'decide this');
      else if (chooser !== game.userId && choice.cast.caster.ownerId !== game.userId)
        requireGm(game, 'decide this for the caster');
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
