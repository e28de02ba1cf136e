import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Actor, Attachment, Message, Modal, Server, StandIn } from '../stand-in/index.js';
import { drawForm, drawMessage, type Canvas } from './draw.js';
import type { Screen } from './screen.js';

interface FeedOptions {
  discord: StandIn;
  server: Server;
  screen: Screen;
  filesDir: string;
  viewer: () => Actor;
}

/** Shows every channel: each message as it is made, edited or deleted. */
export class Feed {
  constructor(private readonly options: FeedOptions) {
    options.discord.messages
      .on('made', (message) => {
        this.show(message);
      })
      .on('edited', (message, before) => {
        this.show(message, before);
      })
      .on('deleted', (message) => {
        options.screen.print([this.heading(message, 'deleted a message'), '']);
      });
  }

  showForm(modal: Modal): void {
    this.options.screen.print([...drawForm(modal, this.canvas()), '']);
  }

  private show(message: Message, before?: Message): void {
    const { screen } = this.options;
    if (message.loading) {
      screen.print([this.heading(message, 'is thinking…')]);
      return;
    }
    const newFiles = message.files.filter((file) => !before?.files.includes(file));
    screen.print([
      this.heading(message, before && !before.loading ? '(edited)' : ''),
      ...drawMessage(message, this.canvas()),
      ...newFiles.map((file) => this.save(file)),
      '',
    ]);
  }

  private heading({ visibleTo, channelId, pings }: Message, note: string): string {
    const { screen, server, viewer } = this.options;
    const owner = server.members.find(({ id }) => id === visibleTo);
    const privacy = owner && `(only ${owner === viewer().member ? 'you' : owner.name} can see this)`;
    const channel = server.channels.find(({ id }) => id === channelId);
    const elsewhere = channel && channel !== viewer().channel ? `in #${channel.name}` : '';
    const pinged = [...server.members, ...server.roles].filter(({ id }) => pings.includes(id));
    const bell = pinged.length ? `(pings ${pinged.map(({ name }) => name).join(', ')})` : '';
    const notes = [note, elsewhere, privacy, bell].filter(Boolean).map((text) => ` ${text ?? ''}`);
    return screen.paint.style(['bold', 'magenta'], 'Tomekeeper') + screen.paint.style('gray', notes.join(''));
  }

  /** A full disk is ours to report: thrown from here, it would reach the bot as Discord's error. */
  private save({ name, data }: Attachment): string {
    const { filesDir } = this.options;
    const path = join(filesDir, basename(name));
    try {
      mkdirSync(filesDir, { recursive: true });
      writeFileSync(path, data);
      return `File saved: ${path}`;
    } catch (error) {
      return `File not saved: ${(error as Error).message}`;
    }
  }

  private canvas(): Canvas {
    const { screen, server, discord } = this.options;
    return { paint: screen.paint, width: screen.width, server, now: discord.now() };
  }
}
