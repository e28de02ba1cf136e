import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { type Message } from '../../src/practice/stand-in/index.js';
import { openTable, type Table } from '../support/table.js';
import { SEE_BELOW } from '../../src/discord/views/delivery.js';

const IDS = /tk[0-9a-f]{12}|\b\d{17,20}\b/g;
/** An action's number is an id too: it also counts commits that are no actions at all. */
const ACTION_NUMBERS = /(#|"number\\*": ?|"(?:undo|reveal|log):|undo action:)\d+/g;
const MISHAP_DIE = 10;
const FLUNG_THROUGH_WALLS = 3;

/** All that one table's players receive, with each id replaced by its place in the order of first appearance. */
class Received {
  readonly #ids = new Map<string, number>();
  readonly #shown = new Map<string, string>();
  readonly #touched = new Map<string, Message | null>();

  constructor(table: Table) {
    const note = (message: Message) => {
      if (message.visibleTo !== table.gm.id && message.channelId === table.server.general.id)
        this.#touched.set(message.id, message);
    };
    table.discord.messages.on('made', note).on('edited', note);
  }

  text(value: unknown): string {
    return JSON.stringify(value ?? null)
      .replace(ACTION_NUMBERS, '$1')
      .replace(IDS, (id) => `<${this.#ids.get(id) ?? this.#ids.set(id, this.#ids.size).size - 1}>`);
  }

  /** The messages that are new, or read differently, since the last call. */
  take(): string[] {
    const touched = [...this.#touched].sort(([a], [b]) => a.localeCompare(b));
    this.#touched.clear();
    return touched.flatMap(([id, message]) => {
      const { visibleTo, content, embeds, components, files, pings } = message!;
      // Whether a slow answer needs this placeholder depends only on the machine.
      if (embeds[0]?.description === SEE_BELOW.lines[0]) return [];
      const attached = files.map(({ name, description, data }) => [
        name,
        description,
        /\.(md|json|csv)$/.test(name) ? String(data) : createHash('sha1').update(data).digest('base64'),
      ]);
      const text = this.text({ visibleTo, content, embeds, components, attached });
      const was = this.#shown.get(id);
      this.#shown.set(id, text);
      return was === text ? [] : `${was ? 'edited' : 'new'} ${text} ${this.text(was ? [] : pings)}`;
    });
  }
}

/** Two tables that get the same play. Only `secret` also gets secrets, and its players must notice nothing. */
export async function openTwins() {
  let step = 0;
  /** Within a step, every die of a size shows the same face, so a secret's dice take none from the table's. */
  const rollDie = (sides: number) => {
    const face = 1 + (createHash('sha1').update(`${step} ${sides}`).digest().readUInt32BE() % sides);
    // That mishap would reveal a sealed room, as the rules mean it to.
    return sides === MISHAP_DIE && face === FLUNG_THROUGH_WALLS ? face + 1 : face;
  };
  const [plain, secret] = [await openTable({ bot: { rollDie } }), await openTable({ bot: { rollDie } })];
  const [plainGets, secretGets] = [new Received(plain), new Received(secret)];
  const trail: string[] = [];
  const compare = (extra: unknown[] = [null, null]) => {
    const [wanted, got] = [plainGets, secretGets].map((gets, index) =>
      // In short lines, so that a failure shows just what differs.
      [...gets.take(), gets.text(extra[index])].join('\n').replaceAll(/\\n|\},\{/g, '\n'),
    );
    expect(got, trail.slice(-8).join('\n')).toBe(wanted);
  };

  return {
    plain,
    secret,
    /** Does the same at both tables, and compares. What `act` returns is received by a player too. */
    async both<T>(what: string, act: (table: Table, index: number) => Promise<T>) {
      step++;
      trail.push(what);
      const results = await Promise.all([plain, secret].map((table, index) => act(table, index)));
      compare(results);
      return results;
    },
    async inSecret(what: string, act: (table: Table) => Promise<unknown>) {
      trail.push(`(secretly) ${what}`);
      await act(secret);
      compare();
    },
  };
}

export type Twins = Awaited<ReturnType<typeof openTwins>>;
