import { isNpc, type Who } from '../../../rules/model/character.js';
import { creaturesText } from '../../../rules/model/plural.js';
import { copyStem } from '../../../rules/characters/names.js';
import { allOf, counted } from '../../../rules/text.js';
import { joined, md, type Text } from '../../markdown.js';
import type { FightBeat } from './beat.js';

interface Fighter {
  who: Who;
  /** Unknown for one who joined in secret, or before the recap begins. */
  side?: number;
  isSummoned?: boolean;
  isOut?: boolean;
  wentDown?: boolean;
}

const names = (fighters: Fighter[]): string => allOf(fighters.map(({ who }) => who.name));

/** `3 Goblins and Ogre`. */
function band(fighters: Fighter[]): string {
  const stems = fighters.map(({ who }) => copyStem(who.name));
  return allOf(
    [...new Set(stems)].map((stem) => {
      const count = stems.filter((each) => each === stem).length;
      return count > 1 ? creaturesText(count, stem) : stem;
    }),
  );
}

/** Follows one fight, to tell it in a line. */
export class Fight {
  isOver = false;
  #rounds = 0;
  readonly #fighters = new Map<string, Fighter>();

  add(beat: FightBeat): void {
    if (beat.kind === 'fight') this.isOver = beat.isOver;
    else if (beat.kind === 'round') this.#rounds = beat.round;
    else if (beat.kind === 'health') this.#noteHealth(beat.who, beat.state);
    else if (beat.who.id) {
      const known = this.#fighters.get(beat.who.id);
      this.#fighters.set(beat.who.id, {
        ...known,
        who: beat.who,
        side: beat.side ?? known?.side,
        isSummoned: beat.isSummoned ?? known?.isSummoned,
      });
    }
  }

  #noteHealth({ id }: Who, state: 'up' | 'down' | 'dead'): void {
    const fighter = this.#fighters.get(id);
    if (!fighter) return;
    fighter.isOut = state !== 'up';
    // A death has a line of its own.
    if (state !== 'up') fighter.wentDown = state === 'down';
  }

  /** Undefined for a fight that nobody came to. */
  line(): Text | undefined {
    const all = [...this.#fighters.values()];
    if (!all.length) return undefined;
    const heroes = all.filter(({ who }) => !isNpc(who));
    const others = all.filter(
      ({ who, side }) => isNpc(who) && (side === undefined || heroes.every((hero) => hero.side !== side)),
    );
    // What was summoned goes with its caster, so nobody has to beat it.
    const leaders = others.filter(({ isSummoned }) => !isSummoned);
    const foes = leaders.length ? leaders : others;
    const fallen = heroes.filter(({ wentDown }) => wentDown);
    return joined(
      [
        heroes.length && foes.length
          ? md`⚔️ Fought ${band(foes)}${this.#outcome(heroes, foes)}.`
          : md`⚔️ ${band(all)} fought${this.isOver ? this.#length('for') : ', and it is not over'}.`,
        fallen.length > 0 && md`${names(fallen)} went down.`,
      ],
      ' ',
    );
  }

  #length(word: string): string {
    return this.#rounds ? ` ${word} ${counted(this.#rounds, 'round')}` : '';
  }

  #outcome(heroes: Fighter[], foes: Fighter[]): string {
    const standing = foes.filter(({ isOut }) => !isOut);
    if (!standing.length) return `, and won${this.#length('in')}`;
    if (heroes.every(({ isOut }) => isOut)) return `, and lost${this.#length('in')}`;
    if (!this.isOver) return ', and it is not over';
    return `. It ended${this.#length('after')} with ${band(standing)} still standing`;
  }
}
