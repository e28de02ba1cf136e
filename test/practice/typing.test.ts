import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/practice/seat/markdown.js';
import { complete } from '../../src/practice/terminal/completion.js';
import { connect } from './connect.js';
import { button, row } from './toy-bot.js';

test('a typed line reaches the bot as typed options', async () => {
  const { ann, bo, receive } = await connect();
  const read = async (line) => {
    const { interaction } = await receive(ann.type(line));
    return Object.fromEntries(
      interaction.options.data.map(({ name, value, user }) => [name, user?.username ?? value]),
    );
  };
  expect(
    await read('/cast spell:Frost Lance target: Old Tom extra:3 overcast:yes from:a scroll for:@bo'),
  ).toEqual({
    spell: 'Frost Lance',
    target: 'Old Tom',
    extra: 3,
    overcast: true,
    from: 'scroll',
    for: 'bo',
  });
  expect(await read('/cast Volume II: Ice target:@bo')).toEqual({
    spell: 'Volume II: Ice',
    target: `<@${bo.member.id}>`,
  });
  expect(await read('/cast spell:"a target:b"')).toEqual({ spell: 'a target:b' });
});

test('what Discord would not send is refused with a reason', async () => {
  const { ann } = await connect();
  const refusals = {
    '/cats': 'There is no /cats',
    '/homebrew': 'needs one of: create, shout',
    '/cast': 'needs: spell',
    '/cast spell:': 'at least 1 character',
    '/cast x targt:Bo': 'no option targt',
    '/cast spell:x spell:y': 'given twice',
    '/cast x extra:10': 'at most 9',
    '/cast x extra:1.5': 'a whole number',
    '/cast x from:hat': 'one of: A scroll',
    '/cast x for:@nobody': 'a user of this server',
    '/crash now': 'no option left',
  };
  for (const [line, reason] of Object.entries(refusals)) expect(() => ann.type(line), line).toThrow(reason);
});

test('Tab completes each part of a line', async () => {
  const { discord, client, ann, post } = await connect();
  client.on(
    'interactionCreate',
    (asked) => asked.isAutocomplete() && asked.respond([{ name: 'Frost Lance (3 MP)', value: 'id' }]),
  );
  await post({ components: [row(button('Counter'))] });
  const completions = {
    '/ca': [['cast '], 'ca'],
    '/homebrew ': [['create ', 'shout '], ''],
    '/cast sp': [['spell:'], 'sp'],
    '/cast spell:x t': [['target:'], 't'],
    '/cast spell:x from:': [['A scroll'], ''],
    '/cast spell:x overcast:t': [['true'], 't'],
    '/cast spell:x target:@b': [['@bo'], '@b'],
    '/cast spell:frost L': [['Frost Lance (3 MP)'], 'frost L'],
    '/cast lance': [['Frost Lance (3 MP)'], 'lance'],
    '/cast oops:x': [[], ''],
    pr: [['press '], 'pr'],
    'press c': [['Counter'], 'c'],
  };
  for (const [line, expected] of Object.entries(completions))
    expect(await complete(discord, ann, line), line).toEqual(expected);
  expect(ann.type('/cast spell:Frost Lance (3 MP)').action.data.options).toMatchObject([{ value: 'id' }]);
});

test.each([
  ['**a *b***', '<bold a <italic b>>'],
  ['**a\\*\\***', '<bold a**>'],
  ['\\_a\\_ snake_case_name 2 * 3 * 4', '_a_ snake_case_name 2 * 3 * 4'],
  ['`**a**` ~~1~~', '<code **a**> <strikethrough 1>'],
  ['a\n-# small', 'a\n<subtext small>'],
  ['<t:20:R>, <t:-7200:R>', 'in 20 seconds, 2 hours ago'],
  ['<@1> \\<@1>', '<mention @ann> <@1>'],
])('markdown %j', (text, shown) => {
  const server = { members: [{ id: '1', name: 'ann' }], roles: [], channels: [], categories: [] };
  expect(renderMarkdown(text, { server, now: 0, emphasize: (kind, inner) => `<${kind} ${inner}>` })).toBe(
    shown,
  );
});
