import { once } from 'node:events';
import { Events } from 'discord.js';
import { onTestFinished } from 'vitest';
import { Seat } from '../../src/practice/seat/seat.js';
import type { Exchange, StandIn, StandInOptions } from '../../src/practice/stand-in/index.js';
import { startDiscord } from '../support/discord.js';
import { logIn } from './toy-bot.js';

export async function connectClient(discord: StandIn, options = {}) {
  const client = await logIn(discord, options);
  onTestFinished(() => client.destroy());
  return client;
}

/** A stand-in and a discord.js client that answers nothing by itself, so that each test plays the bot. */
export async function connect(options: StandInOptions = {}) {
  const discord = await startDiscord(options);
  const server = discord.servers.add();
  const seat = (name: string) =>
    new Seat(discord, discord.servers.addMember(server, { name }), server.general);
  const [ann, bo] = [seat('ann'), seat('bo')];
  const client = await connectClient(discord);

  async function receive(exchange: Exchange) {
    const [interaction] = await once(client, Events.InteractionCreate);
    return { exchange, interaction };
  }

  const post = (body: object, channel = server.general) =>
    client.rest.post(`/channels/${channel.id}/messages`, { body });
  const callBack = ({ id, token }: Exchange, body: object) =>
    client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false });
  const faultCodes = () => discord.faults.map(({ code }) => code);
  return { discord, server, ann, bo, client, receive, post, callBack, faultCodes };
}
