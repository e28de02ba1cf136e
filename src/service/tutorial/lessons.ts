import { durationText } from '../../rules/durations.js';
import type { Character } from '../../rules/model/character.js';
import { isOn, type Settings, type Switch } from '../../rules/model/settings.js';
import { APPRENTICE_BID, type Duellists } from './duellists.js';

/** One thing, in a sentence or two of plain text. */
export interface Lesson {
  title: string;
  text: string;
}

export type Lessons = ReturnType<typeof lessonsFor>;

const mpOf = ({ pools }: Character): number => pools.mp;

/** `settings` are the campaign's own, so that a lesson can tell of those that the yard leaves out. */
export function lessonsFor(settings: Settings, { pupil, spells }: Duellists) {
  const on = (rule: Switch): boolean => isOn(settings, rule);
  const { name } = pupil;
  const { opener, reply, finisher, prize } = spells;
  const refilled = [on('mana') && 'MP', settings['long-rest-heals'] && 'HP'].filter(Boolean).join(' and ');
  return {
    cast: () => ({
      title: 'Cast a spell',
      text: `You are ${name}, a Mage in a practice duel with an apprentice. ${
        on('mana')
          ? `Spells cost mana points (MP), and a long day has left you ${mpOf(pupil)}.`
          : 'On your turn you can cast one spell.'
      }`,
    }),
    hit: () => ({
      title: 'Rolling to hit',
      text: `${opener.name} does its damage only if the attack roll reaches the target’s Defense. One spell is your turn’s action, so pass the turn on.`,
    }),
    countered: (won: boolean) => ({
      title: won ? 'You were countered' : 'You beat a counter',
      text: `An opponent can pay your spell’s cost to roll against you, and the apprentice added ${APPRENTICE_BID} MP for +${APPRENTICE_BID}. ${
        won
          ? 'The higher roll stopped your spell, and nobody gets MP back.'
          : 'It takes a higher roll than yours to stop the spell.'
      }`,
    }),
    counter: () => ({
      title: 'Counter a spell',
      text: `Pay the same ${reply.mp} MP and roll higher to stop ${reply.name}. In a real game a spell waits up to ${durationText(settings['counter-window'])} for your answer.`,
    }),
    bid: () => ({
      title: 'Bid more',
      text: `Each extra MP adds 1 to your roll, and is spent whether you win or lose. You have ${mpOf(pupil)} MP.`,
    }),
    finisher: () =>
      on('mana')
        ? {
            title: 'Running low',
            text: `${finisher.name} costs ${finisher.mp} MP, and you have ${mpOf(pupil)}. Try it anyway: you are asked before anything is risked.`,
          }
        : {
            title: 'Hit points',
            text: `Damage comes off hit points (HP), and whoever reaches 0 is down. You have ${pupil.pools.hp}, and a stronger spell to answer with.`,
          },
    overcast: () => ({
      title: 'Overcast, or stop?',
      text: 'To overcast is to cast without enough MP. It always costs hit points (HP), and may go badly wrong.',
    }),
    mishap: () => ({
      title: 'A mishap',
      text: 'Overcasting went wrong, and a second die chose how. Even so, the spell still goes off.',
    }),
    echoes: () => ({
      title: 'Twice more',
      text: 'An explosion sends the spell at two more targets. With nobody else here, both go to the apprentice.',
    }),
    slow: () => ({
      title: 'Slow spells',
      text: `${finisher.name} is slow, so it lands as your next turn begins. Your opponent acts first.`,
    }),
    dead: () => ({
      title: 'Overcasting can kill',
      text: `In a real game, ${name} would stay dead unless magic or the GM undid it. This is only practice.`,
    }),
    outnumbered: () => ({
      title: 'Unwanted guests',
      text: 'In a real game, you would now have to fight or flee. Here, your teacher calls a halt.',
    }),
    overdrawn: () => ({
      title: 'Below zero',
      text: `You are at −${-mpOf(pupil)} MP, which must be earned back. Nobody can rest in a fight, so end the duel.`,
    }),
    stopped: () => ({
      title: 'Stopping is free',
      text: 'Nothing was spent, and nothing risked. MP comes back with rest, and nobody can rest in a fight.',
    }),
    landed() {
      if (on('stars'))
        return {
          title: 'Stars',
          text: `Some spells, like ${finisher.name}, need no attack roll. They work if they have at least as many stars as their target.`,
        };
      return on('cooldowns')
        ? {
            title: 'Cooldowns',
            text: `Strong spells like ${finisher.name} must cool for a round or more before you cast them again. The end of a fight clears that.`,
          }
        : { title: 'Ending a fight', text: 'A fight goes on until someone ends it. Then you can rest.' };
    },
    rest: () => ({
      title: 'Rest',
      text: `Eight hours of rest ${refilled && `refill your ${refilled}, and `}begin a new day.${
        settings['gm-approval'] ? ' In this campaign, a GM agrees to each rest.' : ''
      }`,
    }),
    claim: () => ({
      title: 'Claim a tome',
      text: 'Your teacher has left a tome, a book that teaches one spell. When a GM drops one, it goes to the first player to claim it.',
    }),
    study: () => ({
      title: 'Study it',
      text: `With enough Lore and Intelligence, you learn its spell and keep the tome. ${
        on('memory')
          ? 'That takes one of your daily actions, which a long rest gives back.'
          : 'No die is rolled.'
      }`,
    }),
    castPrize: () => ({
      title: 'Cast your new spell',
      text: `${prize.name} is ${on('memory') ? 'in one of your memory slots, so it is ready even in a fight' : 'now yours to cast'}. The apprentice could use it.`,
    }),
    end: () => ({
      title: 'Now make your own',
      text: 'That is all you need to begin. Your own character’s Grimoire button is where you cast, rest and study.',
    }),
  } satisfies Record<string, (...facts: never[]) => Lesson>;
}
