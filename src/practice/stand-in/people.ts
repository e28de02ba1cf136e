import { ComponentType, InteractionType } from 'discord.js';
import {
  autocompleteData,
  commandData,
  findCommand,
  type FoundCommand,
  type OptionValues,
} from './command-data.js';
import { checkSelection, formData, menusOf, type FormValues } from './component-data.js';
import { InputError } from './errors.js';
import type { Action, Exchange } from './exchange.js';
import type { Actor, Message } from './model.js';
import { memberPermissions } from './permissions.js';
import type { World } from './routes/route.js';

/**
 * What people can do to the bot. Each method sends at once, or throws an InputError.
 * A custom id need not be on its message, so that tests can send stale and forged ones.
 */
export class People {
  constructor(private readonly world: World) {}

  command(actor: Actor, path: string, values: OptionValues = {}): Exchange {
    const { servers, files } = this.world;
    const data = commandData(this.usableCommand(actor, path), values, servers.of(actor.channel), files);
    return this.send({ type: InteractionType.ApplicationCommand, actor, summary: `/${path}`, data });
  }

  autocomplete(actor: Actor, path: string, values: OptionValues, focused: string): Exchange {
    return this.send({
      type: InteractionType.ApplicationCommandAutocomplete,
      actor,
      summary: `autocomplete of /${path} ${focused}`,
      ...autocompleteData(this.usableCommand(actor, path), values, focused),
    });
  }

  press(actor: Actor, message: Message, customId: string): Exchange {
    return this.useComponent(actor, message, { component_type: ComponentType.Button, custom_id: customId });
  }

  select(actor: Actor, message: Message, customId: string, values: string[]): Exchange {
    const menu = menusOf(message).find(({ custom_id }) => custom_id === customId);
    if (menu) checkSelection(menu, values);
    return this.useComponent(actor, message, {
      component_type: ComponentType.StringSelect,
      custom_id: customId,
      values,
    });
  }

  /** Submits the form that the bot answered `opener` with. */
  submit(opener: Exchange, values: FormValues): Exchange {
    const { modal, action } = opener;
    if (!modal) throw new InputError(`${action.summary} opened no form.`);
    return this.send({
      type: InteractionType.ModalSubmit,
      actor: action.actor,
      summary: `form ${modal.custom_id}`,
      data: formData(modal, values),
      source: action.source && (this.world.messages.get(action.source.id) ?? action.source),
    });
  }

  private usableCommand({ member }: Actor, path: string): FoundCommand {
    const found = findCommand(this.world.registry.commands, path);
    const needed = found.command.default_member_permissions;
    if (needed && (needed === '0' || (BigInt(needed) & ~memberPermissions(member)) !== 0n)) {
      throw new InputError(`Discord hides /${found.command.name} from ${member.name}.`);
    }
    return found;
  }

  private useComponent(
    actor: Actor,
    { id }: Message,
    data: { component_type: ComponentType; custom_id: string; values?: string[] },
  ): Exchange {
    const { member, channel } = actor;
    const source = this.world.messages.get(id);
    if (source?.channelId !== channel.id || (source.visibleTo ?? member.id) !== member.id) {
      throw new InputError(`${member.name} cannot see that message.`);
    }
    return this.send({
      type: InteractionType.MessageComponent,
      actor,
      summary: `component ${data.custom_id}`,
      data,
      source,
    });
  }

  private send(action: Action): Exchange {
    const { servers, exchanges } = this.world;
    const { channel } = action.actor;
    if (!servers.channel(channel.id)) throw new InputError(`#${channel.name} has been deleted.`);
    if (channel.archived || channel.locked) throw new InputError(`#${channel.name} is closed.`);
    if (!['available', 'commands-only'].includes(servers.of(channel).state))
      throw new InputError('The bot is not available in this server.');
    return exchanges.start(action);
  }
}
