import { COLOURS } from '../../src/discord/views/style.js';
import { liveButtons, liveMenus } from '../../src/practice/seat/controls.js';
import { renderMarkdown, renderTitle } from '../../src/practice/seat/markdown.js';
import type { Attachment, Exchange, Message, Modal, StandIn } from '../../src/practice/stand-in/index.js';

/** A message as a person reads it. It does not change when the message is edited: see `table.current`. */
export interface Shown {
  /** Content and embeds, a line for each part, with markdown stripped. */
  text: string;
  private: boolean;
  refused: boolean;
  /** The labels of the buttons that can be pressed. */
  buttons: string[];
  /** The labels of the menus' options. */
  options: string[];
  files: Attachment[];
  pings: string[];
  /** Undefined only in a reply that made no message, such as a form. */
  message: Message | undefined;
}

/** What an action led to. The fields of Shown describe its main message. */
export interface Reply extends Shown {
  /** Every message that it made or changed, raw. */
  messages: Message[];
  /** The same, as read. */
  shown: Shown[];
  allText: string;
  form: Modal | undefined;
  exchange: Exchange;
}

function textOf(discord: StandIn, message: Message): string {
  const reader = {
    server: discord.servers.of(message),
    now: discord.now(),
    emphasize: (_: string, text: string) => text,
  };
  const read = (text?: string | null) => text && renderMarkdown(text, reader);
  // Discord applies no markdown to an author or a footer.
  const embeds = message.embeds.flatMap(({ author, title, description, fields, footer }) => [
    author?.name,
    title && renderTitle(title, reader),
    read(description),
    ...(fields ?? []).flatMap(({ name, value }) => [read(name), read(value)]),
    footer?.text,
  ]);
  return [read(message.content), ...embeds].filter(Boolean).join('\n');
}

export function show(discord: StandIn, message: Message | undefined): Shown {
  const messages = message ? [message] : [];
  return {
    text: message ? textOf(discord, message) : '',
    private: Boolean(message?.visibleTo),
    refused: message?.embeds[0]?.color === COLOURS.refusal,
    buttons: liveButtons(messages).map(({ label }) => label),
    options: liveMenus(messages).flatMap(({ menu }) => menu.options.map(({ label }) => label)),
    files: message?.files ?? [],
    pings: message?.pings ?? [],
    message,
  };
}

export function replyTo(discord: StandIn, exchange: Exchange): Reply {
  const { main, messages, modal } = exchange;
  const shown = messages.map((message) => show(discord, message));
  const allText = shown.map(({ text }) => text).join('\n');
  return { ...show(discord, main), messages, shown, allText, form: modal, exchange };
}
