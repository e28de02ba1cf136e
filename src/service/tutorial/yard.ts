import { createHash } from 'node:crypto';
import { CONTENT } from '../../content/index.js';
import { afterAction } from '../../rules/after-action.js';
import { settleChoice } from '../../rules/declaring/choices.js';
import { emptyRecords } from '../../rules/casting/scratch-game.js';
import { RulesContext } from '../../rules/context.js';
import type { RollDie } from '../../rules/dice/index.js';
import type { GameEvent } from '../../rules/model/events.js';
import { DEFAULT_SETTINGS, type Settings } from '../../rules/model/settings.js';

const YARD = 'practice yard';

/** All that the tutorial takes from a campaign. The other settings name its secrets, or need a GM or a clock. */
export type YardRules = Pick<Settings, 'switches' | 'check-dice' | 'long-rest-heals'>;

/** Fair dice that fall the same way again for the same seed. */
function diceFrom(seed: number): RollDie {
  let rolled = 0;
  return (sides) =>
    (createHash('sha256').update(`${seed} ${rolled++}`).digest().readUIntBE(0, 6) % sides) + 1;
}

/** A game with the starter content and nobody in it, which nothing stores. */
export class Yard extends RulesContext {
  /** What has happened since the last step was shown. */
  readonly news: GameEvent[] = [];

  constructor(rules: YardRules, seed: number) {
    let ids = 0;
    super(emptyRecords(), {
      userId: null,
      isGm: true,
      channelId: YARD,
      partyId: YARD,
      now: 0,
      group: 0,
      answers: {},
      content: CONTENT,
      rollDie: diceFrom(seed),
      newId: () => String(++ids),
    });
    this.records.settings.put({ ...DEFAULT_SETTINGS, ...rules });
  }

  /** One action, with what follows from it. No GM is there, so a mishap's open choice takes its default. */
  act<Args extends unknown[]>(rule: (game: RulesContext, ...args: Args) => void, ...args: Args): void {
    this.events.length = this.followed = 0;
    rule(this, ...args);
    afterAction(this);
    this.news.push(...this.events);
    const [choice] = this.records.choice.peekAll();
    if (choice) this.act(settleChoice, choice, []);
  }
}
