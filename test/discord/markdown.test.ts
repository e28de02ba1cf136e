import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bold,
  code,
  joined,
  md,
  shorten,
  subtext,
  toMarkdown,
  withoutMarkup,
} from '../../src/discord/markdown.js';
import { renderMarkdown } from '../../src/practice/seat/markdown.js';

const PIECES = [
  '*',
  '_',
  '~',
  '|',
  '`',
  '\\',
  '-# ',
  '# ',
  '> ',
  '<@1>',
  '<t:1:R>',
  '[a](https://b.c)',
  '\n',
  ' ',
  'x',
  '🎲',
];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1 });
const reader = {
  server: { members: [], roles: [], channels: [] },
  now: 0,
  emphasize: (how, text) => `${how}(${text})`,
};

test.each([
  ['@everyone @here @ann', '\\@everyone \\@here @ann'],
  ['[a](https://b) [a](https://b)', '\\[a\\](https\\://b) \\[a\\](https\\://b)'],
  ['-# x\n # y\n> z', '\\-# x\n \\# y\n\\> z'],
  ['<@1>', '\\<@1>'],
  ['1. x', '1\\. x'],
  ['1.', '1\\.'],
  ['2) x', '2\\) x'],
  ['&lt; R&D', '\\&lt; R&D'],
  ['Half-Orc #2, 1.5 > 1', 'Half-Orc #2, 1.5 > 1'],
])('%j is sent as %j', (text, sent) => {
  expect(toMarkdown(text)).toBe(sent);
});

test('any text reads as it was typed, alone or inside markup', () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(renderMarkdown(toMarkdown(text), reader)).toBe(text);
      expect(renderMarkdown(md`${bold(text)} ${text}`.text, reader)).toBe(`bold(${text}) ${text}`);
      expect(withoutMarkup(md`${bold(text)} ${code('2*3')}`.text)).toBe(`${text} 2*3`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('markup is escaped once, however deep it is nested', () => {
  expect(subtext(joined([bold('*'), false, '', null, 0, '_'])).text).toBe('-# **\\*** · 0 · \\_');
});

test('a negative number gets a minus sign, which starts no list', () => {
  expect(md`${-3} MP`.text).toBe('−3 MP');
});

test('a backtick cannot end a code span', () => {
  expect(code('a`b').text).toBe('`a’b`');
});

test.each([
  ['abcd', 'abcd'],
  ['abcde', 'abc…'],
  ['ab🎲c', 'ab…'],
  ['ab\\*c', 'ab…'],
])('%j is shortened to %j', (text, short) => {
  expect(shorten(text, 4)).toBe(short);
});
