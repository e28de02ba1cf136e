import { expect, test } from 'vitest';
import { connect } from './connect.js';

test('history gives public messages, newest first, each with the interaction behind it', async () => {
  const { server, ann, client, receive, post } = await connect();
  const history = (query) => client.rest.get(`/channels/${server.general.id}/messages?${query}`);
  const first = await post({ content: 'first' });
  const { interaction } = await receive(ann.type('/roll 6'));
  await interaction.reply({ content: 'secret', flags: 64 });
  await interaction.followUp('second');
  await post({ content: 'third' });

  expect((await history('limit=2')).map(({ content }) => content)).toEqual(['third', 'second']);
  expect(await history(`after=${first.id}&limit=1`)).toMatchObject([
    { content: 'second', interaction_metadata: { id: interaction.id } },
  ]);
  server.general.denied = ['ReadMessageHistory'];
  expect(await history('')).toEqual([]);
});

test('a voice channel’s text takes Connect, and a private thread is closed whatever the permissions', async () => {
  const { discord, server, post } = await connect();
  const voice = discord.servers.addChannel(server, 'voice', { voice: true });
  const thread = discord.servers.addThread(server.general, 'plot', { privateThread: true });
  await post({ content: 'x' }, voice);

  voice.denied = server.general.denied = ['Connect'];

  await post({ content: 'x' });
  await expect(post({ content: 'x' }, voice)).rejects.toMatchObject({ code: 50001 });
  await expect(post({ content: 'x' }, thread)).rejects.toMatchObject({ code: 50001 });
});

test('a channel allows three edits in six seconds to messages over an hour old', async () => {
  let now = Date.now();
  const { discord, server, post } = await connect({ now: () => now });
  const { id } = await post({ content: 'old' });
  const edit = async () => {
    const response = await fetch(`${discord.apiUrl}/v10/channels/${server.general.id}/messages/${id}`, {
      method: 'PATCH',
      headers: { authorization: `Bot ${discord.token}` },
      body: '{"content":"edited"}',
    });
    return (await response.json()).code ?? 'edited';
  };
  const fourEdits = async () => [await edit(), await edit(), await edit(), await edit()];

  expect(await fourEdits()).toEqual(['edited', 'edited', 'edited', 'edited']);
  now += 3_600_000;
  expect(await fourEdits()).toEqual(['edited', 'edited', 'edited', 30046]);
  now += 6000;
  expect(await edit()).toBe('edited');
});

test('a file that is still uploading at the deadline makes the callback late', async () => {
  const { discord, ann, receive, faultCodes } = await connect({ acknowledgeWithinMs: 300 });
  discord.limitUploads(1000);
  const { interaction } = await receive(ann.type('/roll 6'));

  const reply = interaction.reply({ files: [{ name: 'a.txt', attachment: Buffer.alloc(400) }] });

  await expect(reply).rejects.toMatchObject({ code: 10062 });
  expect(faultCodes()).toEqual([0, 10062]);
});
