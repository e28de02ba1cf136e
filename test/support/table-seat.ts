import { Seat } from '../../src/practice/seat/seat.js';
import type {
  Channel,
  Choice,
  Exchange,
  FormValues,
  Member,
  Message,
  StandIn,
} from '../../src/practice/stand-in/index.js';
import { show, type Reply, type Shown } from './table-reply.js';

interface Host {
  discord: StandIn;
  reply(exchange: Exchange): Promise<Reply>;
}

export function rawMessage(target: Shown | Message): Message {
  if (!('message' in target)) return target;
  if (!target.message) throw new Error('That reply has no message.');
  return target.message;
}

/** A person at the test table. Each action waits until the bot is idle. */
export class TableSeat {
  /** The same actions without the wait. Hand their exchanges to `table.replies`. */
  readonly send: Seat;

  constructor(
    private readonly host: Host,
    readonly member: Member,
    readonly channel: Channel,
  ) {
    this.send = new Seat(host.discord, member, channel);
  }

  get id(): string {
    return this.member.id;
  }

  /** The channel as this person sees it now, oldest first. */
  get sees(): Shown[] {
    return this.send.messages.map((message) => show(this.host.discord, message));
  }

  /** The same person in another channel or thread. */
  in(channel: Channel): TableSeat {
    return new TableSeat(this.host, this.member, channel);
  }

  /** Attach with `type('/homebrew import file:spells.csv', { 'spells.csv': bytes })`. */
  async type(line: string, files: Record<string, string | Uint8Array> = {}): Promise<Reply> {
    const attach = (name: string) => {
      const contents = files[name];
      if (contents === undefined) throw new Error(`Pass the contents of ${name} as the second argument.`);
      return { name, data: Buffer.from(contents) };
    };
    return this.host.reply(this.send.type(line, attach));
  }

  async suggest(line: string): Promise<Choice[]> {
    const { exchange } = await this.host.reply(this.send.suggest(line));
    return exchange.choices ?? [];
  }

  /** With `on`, presses the button that the message had then, even if an edit has since removed it. */
  async press(label: string, on?: Shown | Message): Promise<Reply> {
    return this.host.reply(this.send.press(label, on && rawMessage(on)));
  }

  async pick(options: string | number | string[], on?: Shown | Message): Promise<Reply> {
    return this.host.reply(this.send.pick([options].flat().map(String), on && rawMessage(on)));
  }

  /** Fields go by label or custom id. */
  async submit(fields: FormValues = {}): Promise<Reply> {
    return this.host.reply(this.send.submit(fields));
  }

  /** Sends any custom id from the newest message in sight: a button's, or with `values` a menu's. */
  async forge(customId: string, values?: string[]): Promise<Reply> {
    const { people } = this.host.discord;
    const carrier = this.send.messages.at(-1);
    if (!carrier) throw new Error('A forged id needs some message in this channel to come from.');
    return this.host.reply(
      values ? people.select(this, carrier, customId, values) : people.press(this, carrier, customId),
    );
  }
}
