import { expect, test } from 'vitest';
import { commandList } from '../../src/practice/stand-in/limits/commands.js';
import { messageBody } from '../../src/practice/stand-in/limits/message.js';
import { modalBody } from '../../src/practice/stand-in/limits/modal.js';
import { connect } from './connect.js';
import { button, menu, row } from './toy-bot.js';

const long = (length) => 'x'.repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const embed = (parts) => ({ embeds: [parts] });
const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
const command = (more) => [{ name: 'c', description: 'd', ...more }];
const field = (id, label = 'L') => ({ type: 18, label, component: { type: 4, style: 1, custom_id: id } });
const modal = (more) => ({ custom_id: 'm', title: 'T', components: [field('a')], ...more });

test.each([
  ['content', messageBody, 2000, (n) => ({ content: long(n) })],
  ['title', messageBody, 256, (n) => embed({ title: long(n) })],
  ['description', messageBody, 4096, (n) => embed({ description: long(n) })],
  ['field value', messageBody, 1024, (n) => embed({ fields: [{ name: 'n', value: long(n) }] })],
  ['fields', messageBody, 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'v' })) })],
  ['embeds', messageBody, 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  [
    'text of all embeds',
    messageBody,
    6000,
    (n) => ({ embeds: [{ description: long(4000) }, { footer: { text: long(n - 4000) } }] }),
  ],
  ['rows', messageBody, 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ['buttons in a row', messageBody, 5, (n) => ({ components: [row(...many(n, button))] })],
  ['button label', messageBody, 80, (n) => ({ components: [row(button(long(n)))] })],
  ['custom id', messageBody, 100, (n) => ({ components: [row(menu(long(n), ['a']))] })],
  ['menu options', messageBody, 25, (n) => ({ components: [row(menu('m', many(n, String)))] })],
  ['modal title', modalBody, 45, (n) => modal({ title: long(n) })],
  ['modal label', modalBody, 45, (n) => modal({ components: [field('a', long(n))] })],
  ['modal fields', modalBody, 5, (n) => modal({ components: many(n, field) })],
  ['command name', commandList, 32, (n) => command({ name: long(n) })],
  ['options', commandList, 25, (n) => command({ options: many(n, option) })],
  [
    'command text',
    commandList,
    3,
    (n) =>
      command({
        options: many(n, (name) =>
          option(name, { choices: many(25, (value) => ({ name: long(100), value })) }),
        ),
      }),
  ],
])('the limit on %s', (_name, schema, limit, make) => {
  expect(schema.safeParse(make(limit)).error).toBeUndefined();
  expect(schema.safeParse(make(limit + 1)).success).toBe(false);
});

test.each([
  ['a blank field', messageBody, embed({ fields: [{ name: 'n', value: ' ' }] })],
  ['a repeated custom id', messageBody, { components: [row(button('a')), row(button('a'))] }],
  ['a menu beside a button', messageBody, { components: [row(button('a'), menu('m', ['a']))] }],
  ['more picks than options', messageBody, { components: [row(menu('m', ['a'], { max_values: 2 }))] }],
  ['users both parsed and listed', messageBody, { allowed_mentions: { parse: ['users'], users: ['1'] } }],
  ['a capital in a name', commandList, command({ name: 'Cast' })],
  [
    'required after optional',
    commandList,
    command({ options: [option('a'), option('b', { required: true })] }),
  ],
  [
    'choices with autocomplete',
    commandList,
    command({ options: [option('a', { autocomplete: true, choices: [{ name: 'n', value: 'v' }] })] }),
  ],
  [
    'a nested subcommand',
    commandList,
    command({ options: [option('a', { type: 1, options: [option('b', { type: 1 })] })] }),
  ],
])('%s is refused', (_name, schema, body) => {
  expect(schema.safeParse(body).success).toBe(false);
});

test('a broken limit is answered with its code, and recorded with its place', async () => {
  const { discord, post, faultCodes } = await connect();
  await expect(post(embed({ title: long(257) }))).rejects.toMatchObject({ code: 50035, status: 400 });
  await expect(post({ content: '' })).rejects.toMatchObject({ code: 50006 });
  expect(faultCodes()).toEqual([50035, 50006]);
  expect(discord.faults[0].detail).toContain('embeds.0.title');
});

test('validation can be switched off', async () => {
  const { post } = await connect({ validate: false });
  await expect(post({ content: long(2001) })).resolves.toBeDefined();
});
