import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import {
  InputError,
  type Actor,
  type Channel,
  type Exchange,
  type FormValues,
  type Member,
  type Message,
  type Modal,
  type OptionValues,
  type StandIn,
  type Upload,
} from '../stand-in/index.js';
import { parseCommandLine, type TypedOption } from './command-line.js';
import { fieldValue, findButton, findField, findSelection } from './controls.js';
import { optionValue } from './option-value.js';

/** Turns what was typed for an attachment option into the file. */
export type Attach = (typed: string) => Upload;

const attachNothing: Attach = (typed) => {
  throw new InputError(`There is no file ${typed}.`);
};

/** One person's Discord app, open on one channel. Each action sends at once, or throws an InputError. */
export class Seat implements Actor {
  private latest: { exchange: Exchange; filled: FormValues } | undefined;
  private readonly suggestions = new Map<string, Exchange>();

  constructor(
    private readonly discord: StandIn,
    readonly member: Member,
    readonly channel: Channel,
  ) {}

  /** Oldest first. */
  get messages(): Message[] {
    return this.discord.messages.seenBy(this);
  }

  /** The form that the last action opened. Any other action dismisses it. */
  get form(): Modal | undefined {
    return this.latest?.exchange.modal;
  }

  type(line: string, attach = attachNothing): Exchange {
    const { path, typed } = parseCommandLine(this.discord.registry.commands, line);
    const files = typed.filter(({ option }) => option.type === OptionType.Attachment);
    const uploads = Object.fromEntries(files.map(({ option, text }) => [option.name, attach(text)]));
    const exchange = this.discord.people.command(this, path, { ...this.valuesOf(typed), ...uploads });
    this.suggestions.clear();
    return this.remember(exchange);
  }

  /** Asks for suggestions for the last option on the line. */
  suggest(line: string): Exchange {
    const { path, typed } = parseCommandLine(this.discord.registry.commands, line);
    const focused = typed.at(-1);
    if (!focused) throw new InputError('End the line with the option to complete, as in /cast spell:Fi');
    const { name } = focused.option;
    const values = { ...this.valuesOf(typed), [name]: focused.text };
    const exchange = this.discord.people.autocomplete(this, path, values, name);
    this.suggestions.set(name, exchange);
    return exchange;
  }

  /** Presses a button on the newest message that has it, or on `message`, even an outdated version. */
  press(label: string, message?: Message): Exchange {
    const button = findButton(message ? [message] : this.messages, label);
    return this.remember(this.discord.people.press(this, button.message, button.customId));
  }

  pick(options: string[], message?: Message): Exchange {
    const found = findSelection(message ? [message] : this.messages, options);
    return this.remember(this.discord.people.select(this, found.message, found.customId, found.values));
  }

  fill(name: string, typed: string | string[]): void {
    const { modal, filled } = this.openForm();
    const field = findField(modal, name);
    filled[field.component.custom_id] = fieldValue(field, typed);
  }

  submit(fields: FormValues = {}): Exchange {
    for (const [name, typed] of Object.entries(fields)) this.fill(name, typed);
    const { exchange, filled } = this.openForm();
    return this.remember(this.discord.people.submit(exchange, filled));
  }

  private openForm() {
    if (!this.latest?.exchange.modal) throw new InputError('No form is open.');
    return { ...this.latest, modal: this.latest.exchange.modal };
  }

  private remember(exchange: Exchange): Exchange {
    this.latest = { exchange, filled: {} };
    return exchange;
  }

  /** As in Discord, the full name of a suggestion just offered stands for its value. */
  private valuesOf(typed: TypedOption[]): OptionValues {
    const server = this.discord.servers.of(this.channel);
    return Object.fromEntries(
      typed.map(({ option, text }) => {
        const suggestion = this.suggestions
          .get(option.name)
          ?.choices?.find(({ name }) => name.trim() === text);
        return [option.name, suggestion?.value ?? optionValue(option, text, server)];
      }),
    );
  }
}
