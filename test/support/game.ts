import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { Refusal } from '../../src/rules/refusal.js';
import { spellDesignSchema, type SpellDesignInput } from '../../src/rules/model/spell.js';
import type { GameEvent } from '../../src/rules/model/events.js';
import type { ActionName, ArgsOf } from '../../src/service/actions/index.js';
import type { Caller } from '../../src/service/state/context.js';
import { Service, type Outcome, type Done } from '../../src/service/service.js';
import { ScriptedDice } from './scripted-dice.js';
import { borrowStore } from './spare-stores.js';
import { seenBy } from '../../src/service/viewer/index.js';

const GUILD = '100000000000000001';
const CHANNEL = '200000000000000001';

/** An action's game with nothing held back. */
export const wholeGame = ({ game }: Done) => seenBy({ isGm: true, userId: game.userId }, game);

/** The rules service on a scratch database, with scripted dice and time and no Discord. */
export async function openGame({ seed = 1, databaseUrl = '' } = {}) {
  const store = await borrowStore(databaseUrl);
  const dice = new ScriptedDice(seed);
  let now = Date.UTC(2030, 0, 1);
  const service = new Service({
    store,
    clock: { now: () => now, wakeAt: () => () => {} },
    rollDie: dice.rollDie,
  });
  onTestFinished(() => {
    expect(dice.misfits).toEqual([]);
  });

  /** `events` and `question` read either kind of outcome; `answer` picks by label or value. */
  const describe = (outcome: Outcome, caller: Caller) => {
    const events = outcome.kind === 'done' ? wholeGame(outcome).events : [];
    const open = outcome.kind === 'asked' ? outcome.open : undefined;
    const reply = async (by: Caller, picks: string[] | null) => {
      if (!open) throw new Error('No question was asked.');
      const values = picks?.map(
        (pick) => open.question.options.find(({ label }) => label === pick)?.value ?? pick,
      );
      return describe(await service.answer(by, randomUUID(), open.id, values ?? null), caller);
    };
    return {
      outcome,
      events,
      question: open?.question,
      of: <Type extends GameEvent['type']>(type: Type) =>
        events.filter((event): event is GameEvent & { type: Type } => event.type === type),
      answer: (...picks: string[]) => reply(caller, picks),
      answerAs: (other: { caller: Caller }, ...picks: string[]) => reply(other.caller, picks),
      decline: (by = { caller }) => reply(by.caller, null),
    };
  };

  const seat = (caller: Caller) => ({
    caller,
    in: (channelId: string) => seat({ ...caller, channelId }),
    do: async <Name extends ActionName>(name: Name, args = {} as ArgsOf<Name>) =>
      describe(await service.act(caller, randomUUID(), name, args), caller),
    /** Expects a refusal that stores nothing, and returns its text. */
    async refused<Name extends ActionName>(name: Name, args = {} as ArgsOf<Name>) {
      const revision = () => store.read(caller.guildId, async (reader) => reader.revision);
      const before = await revision();
      const refusal = await service.act(caller, randomUUID(), name, args).catch((error: unknown) => error);
      if (!(refusal instanceof Refusal))
        throw refusal instanceof Error ? refusal : new Error(`${name} was not refused.`);
      expect(await revision()).toBe(before);
      return refusal.message;
    },
  });
  const member = (number: number, isManager = false) =>
    seat({
      guildId: GUILD,
      channelId: CHANNEL,
      userId: `30000000000000000${number}`,
      isManager,
      roleIds: [],
    });
  const gm = member(0, true);
  const state = () => service.readCached(gm.caller);

  return {
    service,
    store,
    gm,
    ann: member(1),
    bo: member(2),
    cy: member(3),
    di: member(4),
    state,
    /** Queues the results of the next dice. */
    dice: (...results: number[]) => void dice.queued.push(...results),
    diceLeft: () => [...dice.queued],
    forgetDice: () => void dice.queued.splice(0),
    async sheet(name: string) {
      const character = (await state()).records.character.peekAll().find((each) => each.name === name);
      if (!character) throw new Error(`There is no ${name}.`);
      return character;
    },
    /** Edits a sheet as the GM. */
    async set(name: string, fields: Record<string, string | number>) {
      for (const [field, value] of Object.entries(fields)) {
        // On a pool, a bare sign would be a step.
        const setsBelowZero = field === 'mp' && Number(value) < 0;
        await gm.do('setField', { as: name, field, value: `${setsBelowZero ? '=' : ''}${value}` });
      }
    },
    homebrew: (...spells: SpellDesignInput[]) =>
      gm.do('importSpells', { spells: spells.map((spell) => spellDesignSchema.parse(spell)) }),
    /** Moves the clock and meets every deadline that has come. Returns their events. */
    async wait(seconds: number) {
      now += seconds * 1000;
      const events: GameEvent[] = [];
      for (let done; (done = await service.upkeep.meetDeadline(GUILD));)
        events.push(...wholeGame(done).events);
      return events;
    },
  };
}

export type TestGame = Awaited<ReturnType<typeof openGame>>;
