import { MessageFlags } from 'discord.js';
import { expect, test } from 'vitest';
import { connect } from './connect.js';
import { button, row, TOY_FORM } from './toy-bot.js';

const PRIVATE = { flags: MessageFlags.Ephemeral };
const code = (code) => ({ code });

test('a direct reply settles the exchange, and a second callback is a fault', async () => {
  const { ann, receive, callBack, faultCodes } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  const { resource } = await interaction.reply({ content: 'four', withResponse: true });
  await exchange.settled;
  expect(exchange.main).toMatchObject({ id: resource.message.id, content: 'four', visibleTo: null });
  expect(exchange.latencyMs).toBeGreaterThan(0);
  await expect(callBack(exchange, { type: 4, data: { content: 'again' } })).rejects.toMatchObject(
    code(40060),
  );
  expect(faultCodes()).toEqual([40060]);
});

test('a late callback is refused', async () => {
  const { discord, ann, receive } = await connect({ acknowledgeWithinMs: 1 });
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  await exchange.settled;
  await expect(interaction.reply('late')).rejects.toMatchObject(code(10062));
  expect(discord.faults.map(({ kind }) => kind)).toEqual(['unanswered', 'unknownInteraction']);
});

test('a token works only after the callback, and for 15 minutes', async () => {
  let time = Date.now();
  const { ann, receive, faultCodes } = await connect({ now: () => time });
  const { interaction } = await receive(ann.type('/roll 6'));
  await expect(interaction.webhook.send('early')).rejects.toMatchObject(code(10015));
  await interaction.reply('first');
  time += 15 * 60_000 - 1;
  await interaction.editReply('second');
  time += 1;
  await expect(interaction.editReply('third')).rejects.toMatchObject(code(50027));
  expect(faultCodes()).toEqual([10015, 50027]);
});

test('the first follow-up after a deferral edits the placeholder and stays private', async () => {
  const { ann, bo, receive } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  await interaction.deferReply(PRIVATE);
  expect(exchange.outcome).toBe('pending');
  await interaction.followUp('meant for all');
  expect(exchange.outcome).toBe('answered');
  expect(bo.messages).toEqual([]);
  await interaction.followUp('for all');
  await interaction.followUp({ content: 'aside', ...PRIVATE });
  expect(exchange.messages).toHaveLength(3);
  expect(exchange.main.content).toBe('for all');
});

test('each kind of interaction takes only its own callbacks', async () => {
  const { ann, receive, callBack } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  for (const body of [
    { type: 6 },
    { type: 7, data: { content: 'x' } },
    { type: 8, data: { choices: [] } },
    { type: 5, data: { flags: 4 } },
  ]) {
    await expect(callBack(exchange, body)).rejects.toMatchObject(code(50035));
  }
  await interaction.showModal(TOY_FORM);
  const form = ann.submit({ Name: 'Frost' });
  await expect(callBack(form, { type: 9, data: TOY_FORM })).rejects.toMatchObject(code(50035));
  await expect(callBack(form, { type: 6 })).rejects.toMatchObject(code(50035));
  await expect(callBack(ann.suggest('/cast spell:'), { type: 5 })).rejects.toMatchObject(code(50035));
});

test('a form opened from a button can update its message', async () => {
  const { ann, receive, post, faultCodes } = await connect();
  await post({ components: [row(button('Edit'))] });
  await (await receive(ann.press('edit'))).interaction.showModal(TOY_FORM);
  expect(() => ann.submit()).toThrow('Name is required');
  const { exchange, interaction } = await receive(ann.submit({ Name: 'Frost', Types: ['Option a', 'b'] }));
  expect(interaction.fields.getStringSelectValues('types')).toEqual(['a', 'b']);
  await interaction.deferUpdate();
  await interaction.editReply(interaction.fields.getTextInputValue('name'));
  expect(exchange.main).toMatchObject({ content: 'Frost', components: [{}] });
  expect(faultCodes()).toEqual([]);
});

test('a private message is out of reach of other people and of the channel route', async () => {
  const { client, ann, bo, receive } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  await interaction.reply({ components: [row(button('Stop'))], ...PRIVATE });
  expect(() => bo.press('Stop', exchange.main)).toThrow('bo cannot see');
  const edit = client.rest.patch(`/channels/${ann.channel.id}/messages/${exchange.main.id}`, {
    body: { content: 'x' },
  });
  await expect(edit).rejects.toMatchObject(code(10008));
});

test('an edit keeps files unless `attachments` leaves them out', async () => {
  const { ann, receive } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  const file = (name) => ({ name, attachment: Buffer.from(name) });
  const names = () => exchange.main.files.map(({ name }) => name);
  await interaction.reply({ files: [file('a.txt'), file('b.txt')] });
  const { attachments } = await interaction.editReply('still there');
  expect(names()).toEqual(['a.txt', 'b.txt']);
  await interaction.editReply({ files: [file('c.txt')], attachments: [attachments.last()] });
  expect(names()).toEqual(['b.txt', 'c.txt']);
  expect(await (await fetch(exchange.main.files[1].url)).text()).toBe('c.txt');
  await interaction.editReply({ attachments: [] });
  expect(names()).toEqual([]);
});

test('pings follow allowed_mentions and the default of each route', async () => {
  const { ann, bo, receive, post } = await connect();
  const content = `@everyone <@${bo.member.id}> <@&5>`;
  const { interaction } = await receive(ann.type('/roll 6'));
  await interaction.reply(content);
  await post({ content });
  await post({ content, allowed_mentions: { roles: ['5'] } });
  await post({ embeds: [{ description: content }] });
  expect(ann.messages.map(({ pings }) => pings)).toEqual([
    [bo.member.id],
    [bo.member.id, '5', 'everyone'],
    ['5'],
    [],
  ]);
});

test('a channel message is credited to an exchange only when no other overlaps it', async () => {
  const { ann, bo, receive, post, callBack } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  await interaction.reply('first');
  await post({ content: 'second' });
  expect(exchange.main.content).toBe('second');
  const racing = [ann.type('/roll 6'), bo.type('/roll 6')];
  await post({ content: 'whose?' });
  await Promise.all(racing.map((one) => callBack(one, { type: 4, data: { content: 'mine' } })));
  expect(racing.map(({ messages }) => messages.length)).toEqual([1, 1]);
});

test('only the newest messages and interactions are kept', async () => {
  const { discord, ann, callBack } = await connect({ kept: 2 });
  const exchanges = [];
  for (const content of ['a', 'b', 'c']) {
    exchanges.push(ann.type('/roll 6'));
    await callBack(exchanges.at(-1), { type: 4, data: { content } });
  }
  expect(ann.messages.map(({ content }) => content)).toEqual(['b', 'c']);
  expect(discord.exchanges.find(exchanges[0].token)).toBeUndefined();
});
