import { randomBytes } from 'node:crypto';
import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type CommandInteractionOption,
  type Interaction,
  type RepliableInteraction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { Refusal } from '../rules/refusal.js';
import type { Caller } from '../service/state/context.js';
import { DuplicateCause, NoSuchCampaign, StoreUnavailable, type Service } from '../service/service.js';
import { Admission } from './admission.js';
import type { Card } from './card.js';
import {
  press,
  type Command,
  type Context,
  type ControlHandlers,
  type Reply,
  type Runnable,
  type Suggestion,
} from './command.js';
import { callerOf, contextFor } from './context.js';
import { parseControlId } from './controls/index.js';
import type { DeletedChannels } from './deleted-channels.js';
import type { Delivery } from './delivery/index.js';
import type { Responder } from './delivery/responder.js';
import { suggestionsFor, withoutDetails, withValuesRestored } from './picked-labels.js';
import type { Links } from './links.js';
import type { Places } from './places.js';
import { toChoices } from './suggestions.js';
import { nextSteps } from './views/refusal-steps.js';
import { busyCard, faultCard, refusalCard, unavailableCard } from './views/trouble.js';

/** Suggestions cannot be deferred, so past this they are sent empty. */
const SUGGEST_WITHIN_MS = 2000;
const REMEMBERED_INTERACTIONS = 10_000;

const campaignGone = (): Refusal => new Refusal('That campaign has just been deleted.', '/campaign list');

export interface Handled {
  command: string;
  result: 'done' | 'refused' | 'overloaded' | 'failed';
  seconds: number;
}

interface Parts {
  commands: readonly Command[];
  controls: ControlHandlers;
  service: Service;
  delivery: Delivery;
  deletedChannels: DeletedChannels;
  places: Places;
  links: Links;
  logger: Logger;
  onHandled?: (handled: Handled) => void;
}

/** Hands each interaction to its handler, and sees that it gets an answer whatever happens. */
export class Dispatcher {
  readonly #parts: Parts;
  readonly #admission = new Admission();
  /** The ledger stops a redelivered action for good. This also spares repeated refusals and questions. */
  readonly #seen = new LRUCache<string, true>({ max: REMEMBERED_INTERACTIONS });
  #closed = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** From now on, interactions are politely turned away. */
  close(): void {
    this.#closed = true;
  }

  async dispatch(interaction: Interaction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const started = performance.now();
    const result = interaction.isAutocomplete()
      ? await this.#suggest(interaction)
      : await this.#respond(interaction);
    this.#parts.onHandled?.({
      command: this.#nameOf(interaction),
      result,
      seconds: (performance.now() - started) / 1000,
    });
  }

  async #respond(interaction: RepliableInteraction): Promise<Handled['result']> {
    const { delivery, places } = this.#parts;
    const responder = delivery.responderFor(interaction);
    const member = callerOf(interaction, places);
    const caller = member && { ...member, replyTo: responder.replyTo };
    const result = await this.#answer(interaction, responder, caller);
    if (caller && (result === 'done' || result === 'refused')) await delivery.followUp(responder, caller);
    return result;
  }

  async #answer(
    interaction: RepliableInteraction,
    responder: Responder,
    caller: Caller | undefined,
  ): Promise<Handled['result']> {
    const {
      delivery: { presenter },
      deletedChannels,
    } = this.#parts;
    const leave = caller && !this.#closed ? this.#admission.enter(caller.guildId, caller.userId) : undefined;
    try {
      if (!caller) throw new Refusal('Tomekeeper plays in servers only.', '/help');
      if (!leave) {
        await responder.send(busyCard(this.#closed));
        return 'overloaded';
      }
      if (!(await responder.isAlive())) return 'failed';
      await this.#parts.service.movedChannels.checkBefore(caller);
      await deletedChannels.checkBefore(caller);
      await presenter.present(
        await this.#run(interaction, contextFor(interaction, caller, this.#parts)),
        responder,
        caller,
      );
      return 'done';
    } catch (thrown) {
      const error = thrown instanceof NoSuchCampaign ? campaignGone() : thrown;
      if (error instanceof DuplicateCause) responder.abandon();
      // A refusal is often the sign of a stale message, which the presenter then redraws.
      else if (error instanceof Refusal && caller)
        await presenter.present(await this.#refuse(error, caller), responder, caller);
      else await responder.send(this.#explain(error, interaction));
      return error instanceof Refusal || error instanceof DuplicateCause ? 'refused' : 'failed';
    } finally {
      await responder.finish();
      leave?.();
    }
  }

  async #run(interaction: RepliableInteraction, context: Context): Promise<Reply> {
    if (interaction.isCommand()) {
      const { runnable, given } = this.#find(
        interaction.commandName,
        interaction.isChatInputCommand() ? interaction.options.data : [],
      );
      if (!runnable)
        throw new Refusal('This bot has no such command. Discord may be showing an old list.', '/help');
      return runnable.run(context, await withValuesRestored(runnable, context, given));
    }
    const pressed = parseControlId(interaction.customId);
    if (!pressed) throw new Refusal('That control does nothing here.', '/help');
    return press(this.#parts.controls, context, pressed);
  }

  #find(
    name: string,
    options: readonly CommandInteractionOption[],
  ): { runnable: Runnable | undefined; given: readonly CommandInteractionOption[] } {
    const command = this.#parts.commands.find((each) => each.name === name);
    if (!command || !('subcommands' in command)) return { runnable: command, given: options };
    const sub = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
    return {
      runnable: command.subcommands.find((each) => each.name === sub?.name),
      given: sub?.options ?? [],
    };
  }

  async #refuse(refusal: Refusal, caller: Caller): Promise<Card> {
    const { service, commands, links } = this.#parts;
    // The refusal may be that the campaign cannot be read.
    const game = await service.readCached(caller).catch(() => undefined);
    return refusalCard(refusal, links, game && nextSteps(game, refusal, commands));
  }

  #explain(error: unknown, interaction: Interaction): Card {
    if (error instanceof Refusal) return refusalCard(error, this.#parts.links);
    const details = { err: error, command: this.#nameOf(interaction), guildId: interaction.guildId };
    if (error instanceof StoreUnavailable) {
      this.#parts.logger.warn(details, 'The database did not answer');
      return unavailableCard(error.mayHaveCommitted);
    }
    const reference = randomBytes(4).toString('hex');
    this.#parts.logger.error({ ...details, reference }, 'An interaction failed');
    return faultCard(reference);
  }

  async #suggest(interaction: AutocompleteInteraction): Promise<Handled['result']> {
    const caller = callerOf(interaction, this.#parts.places);
    const leave = caller && !this.#closed ? this.#admission.enter(caller.guildId, caller.userId) : undefined;
    let timer: NodeJS.Timeout | undefined;
    const tooSlow = new Promise<Suggestion[]>(
      (resolve) => (timer = setTimeout(resolve, SUGGEST_WITHIN_MS, [])),
    );
    const working =
      caller && leave
        ? this.#suggestionsFor(interaction, contextFor(interaction, caller, this.#parts)).finally(leave)
        : [];
    const suggestions = await Promise.race([working, tooSlow]);
    clearTimeout(timer);
    await interaction.respond(toChoices(suggestions)).catch((error: unknown) => {
      this.#parts.logger.debug({ err: error }, 'Suggestions came too late');
    });
    return leave ? 'done' : 'overloaded';
  }

  async #suggestionsFor(interaction: AutocompleteInteraction, context: Context): Promise<Suggestion[]> {
    const { runnable, given } = this.#find(interaction.commandName, interaction.options.data);
    const focused = given.find((option) => option.focused);
    try {
      if (!runnable || !focused) return [];
      return await suggestionsFor(
        runnable,
        context,
        given,
        focused.name,
        withoutDetails(String(focused.value)),
      );
    } catch (error) {
      // A refusal, such as having no character yet, is explained when the command is sent.
      this.#explain(error, interaction);
      return [];
    }
  }

  /** Only known names, since they label metrics. */
  #nameOf(interaction: Interaction): string {
    if (interaction.isAutocomplete()) return 'autocomplete';
    if (interaction.isCommand()) return `/${interaction.commandName}`;
    return parseControlId(interaction.customId)?.name ?? 'unknown';
  }
}
