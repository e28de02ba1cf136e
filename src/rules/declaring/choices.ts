import { strongerThan, summonAround } from '../bestiary/npcs.js';
import { who, type Character } from '../model/character.js';
import { isDead, isDown } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import type { Option, Question } from '../model/question.js';
import { catchOthers, echo, ECHOES, suitsEcho } from '../casting/landing.js';
import { blast, MISHAP_RADIUS, MISHAPS } from '../casting/mishaps.js';
import type { Choice } from '../model/cast.js';
import { counted } from '../text.js';
import type { Spell } from '../model/spell.js';
import { isUnseen } from '../open-casts/unseen.js';
import { levelOf } from '../bestiary/catalog.js';
import { playerNow } from '../scene/party.js';

/** The caster's player aims the echoes, and says who stands in a harmless aura outside a fight. All else is the GM's to decide. */
export function chooserOf(game: RulesContext, { matter, cast }: Choice): string {
  const isFriendly = matter.kind === 'area' && cast.encounterId === null && !isHostile(cast.spell);
  return (matter.kind === 'echoes' || isFriendly ? playerNow(game, cast.caster) : null) ?? 'gm';
}

function reachText({ area, chain }: Spell, jumps = 0): string {
  if (!area)
    return `It can jump ${counted(jumps, 'more time')}, up to ${counted(chain?.within ?? 0, 'square')} each`;
  const length = counted(area.radius, 'square');
  return area.shape
    ? `It is a ${area.shape} of ${length} from the caster`
    : `It reaches ${length} from its centre`;
}

/** What is being decided, and what happens if nobody does. */
export function describeChoice({ matter, cast }: Choice): {
  title: string;
  prompt: string;
  byDefault: string;
} {
  const { caster, spell } = cast;
  switch (matter.kind) {
    case 'bystanders':
      return {
        title: `Who else is caught by the ${MISHAPS[matter.row - 1]?.name ?? 'mishap'}?`,
        prompt: `It reaches everyone within ${MISHAP_RADIUS} squares of ${caster.name}.`,
        byDefault: 'nobody else',
      };
    case 'area':
      return {
        title: `Who else is caught by ${spell.name}?`,
        prompt: `${reachText(spell, matter.most)}, and not everyone has a square.`,
        byDefault: 'nobody else',
      };
    case 'echoes':
      return {
        title: `Where else does ${spell.name} go off?`,
        prompt: `${caster.name}’s explosion sets it off ${ECHOES} more times, at new targets where there are any.`,
        byDefault: `the next ${isHostile(spell) ? 'opponents' : 'allies'} in order, then the first target again`,
      };
    case 'summons':
      return {
        title: 'What answers the summons?',
        prompt: `${matter.count} creatures are appearing beside ${caster.name}.`,
        byDefault: 'monsters',
      };
  }
}

/** The bestiary's stronger creatures, and then the templates, which are made stronger. */
const summonsOptions = (game: RulesContext, { cast }: Choice): Option[] => [
  ...strongerThan(game, game.records.character.peek(cast.caster.id)).map((creature) => ({
    value: creature.id,
    label: creature.name,
    description: `Level ${levelOf(creature)}, ${creature.stats['max-hp'] ?? 1} HP`,
  })),
  ...game.content.templates.map(({ id, name, summary }) => ({
    value: id,
    label: name,
    description: summary,
  })),
];

export function questionFor(game: RulesContext, choice: Choice): Question {
  const { title, prompt } = describeChoice(choice);
  const { kind } = choice.matter;
  const options =
    kind === 'summons'
      ? summonsOptions(game, choice)
      : choice.candidates.map(({ id, name }) => ({ value: id, label: name }));
  const most = Math.min(options.length, ('most' in choice.matter && choice.matter.most) || Infinity);
  const menu = {
    summons: 1,
    echoes: Math.min(ECHOES, options.length),
    area: most,
    bystanders: options.length,
  }[kind];
  return { key: `choice:${choice.id}`, title, lines: [prompt], options, menu, decline: 'Cancel' };
}

/** With nothing picked, the choice takes its default (O4). */
export function settleChoice(game: RulesContext, choice: Choice, picked: string[]): void {
  const { matter, cast } = choice;
  const caster = game.records.character.get(cast.caster.id);
  const chosen = game.records.character.getMany(picked.slice(0, 'most' in matter ? matter.most : undefined));
  const unseen = isUnseen(cast) && { unseen: true };
  game.records.choice.delete(choice.id);
  game.within(choice, () => {
    if (matter.kind === 'bystanders') {
      // The mishap has happened, whatever became of its caster.
      const living = chosen.filter((victim) => !isDead(victim));
      game.emit({ type: 'caught', victims: living.map(who), byDefault: !picked.length, ...unseen });
      blast(game, cast, matter, living);
    } else if (!caster) {
      game.emit({ type: 'unaffected', who: cast.caster, why: 'gone' });
    } else if (matter.kind === 'summons') {
      summonAround(
        game,
        caster,
        strongerThan(game, caster).find(({ id }) => id === picked[0]) ??
          game.content.templates.find(({ id }) => id === picked[0]) ??
          game.content.monster,
        matter.count,
      );
    } else if (matter.kind === 'echoes') {
      echo(game, cast, caster, [...new Set([...chosen, ...likeliestFirst(game, caster, choice)])]);
    } else {
      game.emit({ type: 'caught', victims: chosen.map(who), byDefault: !picked.length, ...unseen });
      catchOthers(game, cast, caster, matter, chosen);
    }
  });
}

/** Those whom the echoes seek by default. A hostile spell comes last to those who are down. */
function likeliestFirst(game: RulesContext, caster: Character, { cast, candidates }: Choice): Character[] {
  const lateness = (other: Character): number => Number(isHostile(cast.spell) && isDown(other));
  return game.records.character
    .getMany(candidates.map(({ id }) => id))
    .filter((other) => !isDead(other) && suitsEcho(game, cast, caster, other))
    .sort((a, b) => lateness(a) - lateness(b));
}
