import { openCastsBy } from '../../rules/open-casts/find.js';
import { declareCast } from '../../rules/declaring/declare.js';
import { pass, tryCounter } from '../../rules/casting/window.js';
import { encounterOf } from '../../rules/scene/encounter.js';
import { endEncounter } from '../../rules/combat/join-and-leave.js';
import { nextTurn } from '../../rules/combat/turns.js';
import { clear } from '../../rules/characters/gm-tools.js';
import { claim, drop, writtenSpell } from '../../rules/items/drops.js';
import { study } from '../../rules/items/tomes.js';
import { LONG_REST_HOURS, rest } from '../../rules/mana/rest.js';
import type { Cast } from '../../rules/model/cast.js';
import type { Character } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import { Unanswered, type Option } from '../../rules/model/question.js';
import type { Settings } from '../../rules/model/settings.js';
import type { Spell } from '../../rules/model/spell.js';
import { isDead } from '../../rules/sheet/conditions.js';
import { variablesOf } from '../../rules/sheet/figures.js';
import { spellEffect } from '../../rules/spells/summary.js';
import { affordableExtras, counterOdds } from '../lookup/odds.js';
import { APPRENTICE_BID, PUPIL_ID, seatDuellists, type Duellists } from './duellists.js';
import { lessonsFor, type Lesson, type Lessons } from './lessons.js';
import type { Yard } from './yard.js';

export type Move = Pick<Option, 'label' | 'description' | 'risky'>;

export interface Step {
  /** What the last move led to. */
  events: GameEvent[];
  /** The terms of a question that the rules have asked. */
  terms?: string[];
  lesson: Lesson;
  /** None at the end. */
  moves: Move[];
}

/** Waits at each step for the index of a move. */
type Script<Result = void> = Generator<Step, Result, number>;

/** The tutorial from start to end. Each move is made through the rules that a real one would call. */
export class Duel {
  readonly #yard: Yard;
  readonly #duellists: Duellists;
  readonly #lessons: Lessons;

  constructor(yard: Yard, settings: Settings) {
    this.#yard = yard;
    this.#duellists = seatDuellists(yard);
    this.#lessons = lessonsFor(settings, this.#duellists);
  }

  *play(): Script<Step> {
    yield* this.#open();
    yield* this.#defend();
    const lesson = yield* this.#finish();
    yield* this.#recover(lesson);
    yield* this.#learn();
    return this.#step(this.#lessons.end());
  }

  *#open(): Script {
    const { pupil, apprentice, spells } = this.#duellists;
    yield this.#step(this.#lessons.cast(), this.#castMove(spells.opener));
    const open = this.#declare(pupil, spells.opener, apprentice);
    if (open) this.#counter(open, apprentice, APPRENTICE_BID);
    const won = this.#yard.news.some((event) => event.type === 'counter' && event.won);
    yield this.#step(open ? this.#lessons.countered(won) : this.#lessons.hit(), { label: 'Next turn' });
  }

  /** The apprentice's turn. */
  *#defend(): Script {
    const { pupil, apprentice, spells } = this.#duellists;
    this.#nextTurn();
    const open = this.#declare(apprentice, spells.reply, pupil);
    if (open) {
      const answers = [{ label: 'Counter' }, { label: 'Bid more' }, { label: 'Pass' }];
      const answer = yield this.#step(this.#lessons.counter(), ...answers);
      if (answer === 2) this.#yard.act(pass, open, PUPIL_ID);
      else this.#counter(open, pupil, answer === 1 ? yield* this.#bid(open) : 0);
    }
    this.#nextTurn();
  }

  /** Returns the extra MP. */
  *#bid({ paid }: Cast): Script<number> {
    const { pupil, apprentice } = this.#duellists;
    const extras = affordableExtras(pupil.pools.mp - paid);
    const { chances } = counterOdds(this.#yard, pupil, apprentice, extras);
    const bids = extras.map((extra) => ({
      label: `Pay ${paid + extra} MP${chances[extra] ? ` (${chances[extra]} to win)` : ''}`,
    }));
    return yield this.#step(this.#lessons.bid(), ...bids);
  }

  /** The pupil's second spell. Returns the lesson to draw from it. */
  *#finish(): Script<Lesson> {
    const { pupil, apprentice, spells } = this.#duellists;
    yield this.#step(this.#lessons.finisher(), this.#castMove(spells.finisher));
    try {
      if (this.#declare(pupil, spells.finisher, apprentice)) {
        yield this.#step(this.#lessons.slow(), { label: 'Next turn' });
        yield* this.#defend();
      }
      return this.#lessons.landed();
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      const { question } = error;
      const stop = { label: question.decline };
      const step = this.#step(this.#lessons.overcast(), ...question.options, stop);
      const answer = yield { ...step, terms: question.lines };
      return answer === 0 ? yield* this.#overcast() : this.#lessons.stopped();
    }
  }

  *#overcast(): Script<Lesson> {
    const { pupil, apprentice, spells } = this.#duellists;
    this.#declare(pupil, spells.finisher, apprentice, { overcast: true });
    if (this.#hasNews('mishap')) yield* this.#pauseAt('cast-ended', this.#lessons.mishap(), 'See it land');
    if (this.#hasNews('echo')) yield* this.#pauseAt('echo', this.#lessons.echoes(), 'See the rest');
    if (isDead(pupil)) return this.#lessons.dead();
    return this.#hasNews('joined') ? this.#lessons.outnumbered() : this.#lessons.overdrawn();
  }

  *#recover(lesson: Lesson): Script {
    const [yard, { pupil }] = [this.#yard, this.#duellists];
    yield this.#step(lesson, { label: isDead(pupil) ? `Bring ${pupil.name} back` : 'End the duel' });
    const fight = encounterOf(yard, pupil);
    if (fight) yard.act(endEncounter, fight);
    if (isDead(pupil)) yard.act(clear, pupil, 'dead');
    yield this.#step(this.#lessons.rest(), { label: `Rest ${LONG_REST_HOURS} hours` });
    yard.act(rest, pupil, LONG_REST_HOURS);
  }

  *#learn(): Script {
    const [yard, { pupil, apprentice, spells }] = [this.#yard, this.#duellists];
    const tome = writtenSpell(yard, 'tome', spells.prize);
    yard.act(drop, tome);
    yield this.#step(this.#lessons.claim(), { label: 'Claim' });
    for (const dropped of yard.records.drop.peekAll()) yard.act(claim, dropped, pupil);
    yield this.#step(this.#lessons.study(), { label: 'Study' });
    yard.act(study, pupil, tome);
    yield this.#step(this.#lessons.castPrize(), this.#castMove(spells.prize));
    this.#declare(pupil, spells.prize, apprentice);
  }

  #hasNews(type: GameEvent['type']): boolean {
    return this.#yard.news.some((event) => event.type === type);
  }

  /** Where one action would not fit a screen, keeps it from this event on for the next step. */
  *#pauseAt(type: GameEvent['type'], lesson: Lesson, label: string): Script {
    const { news } = this.#yard;
    const later = news.splice(news.findIndex((event) => event.type === type));
    yield this.#step(lesson, { label });
    news.push(...later);
  }

  #step(lesson: Lesson, ...moves: Move[]): Step {
    return { events: this.#yard.news.splice(0), lesson, moves };
  }

  #castMove(spell: Spell): Move {
    const facts = spellEffect(this.#yard, spell, this.#yard.on('mana') && `${spell.mp} MP`);
    const { pupil, spells } = this.#duellists;
    const { P } = variablesOf(pupil, this.#yard.settings);
    const key = spell === spells.opener ? `. P is your primary attribute, ${P}.` : '';
    return { label: `Cast ${spell.name}`, description: `${spell.name}: ${facts}${key}` };
  }

  /** Returns the cast if it has yet to land. */
  #declare(caster: Character, spell: Spell, target: Character, terms?: { overcast: true }): Cast | undefined {
    const aim = { targets: [target], squares: [], scenery: null };
    this.#yard.act(declareCast, caster, { spell, aim, ...terms });
    return openCastsBy(this.#yard, caster)[0];
  }

  #counter(cast: Cast, character: Character, extra: number): void {
    this.#yard.act(tryCounter, cast, character, extra);
  }

  #nextTurn(): void {
    const fight = encounterOf(this.#yard, this.#duellists.pupil);
    if (fight) this.#yard.act(nextTurn, fight);
  }
}
