import { expect, test } from 'vitest';
import { durationText, readDuration } from '../../src/rules/durations.js';

const read = (text: string) => readDuration(text, [1, 1_000_000], 'amount', '/help');

test.each([
  ['90', 90, '1 minute 30 seconds'],
  ['20s', 20, '20 seconds'],
  ['10 minutes', 600, '10 minutes'],
  [' 12H ', 43_200, '12 hours'],
  ['1h30m', 5400, '1 hour 30 minutes'],
  ['1 day, 2 hours and 3 min', 93_780, '1 day 2 hours 3 minutes'],
  ['1.5h', 5400, '1 hour 30 minutes'],
  ['3 rounds', 18, '18 seconds'],
  ['1w', 604_800, '7 days'],
])('%s is %i seconds, shown as %s', (typed, seconds, shown) => {
  expect([read(typed), durationText(seconds), read(shown)]).toEqual([seconds, shown, seconds]);
});

test.each([
  '',
  'soon',
  '-5m',
  '1h 30',
  '3 months',
  '1,5h',
  'about 2h',
  '2h ago',
  '0',
  '1e3',
  '2w',
  '2d4 rounds',
])('"%s" is refused, not guessed at', (typed) => {
  expect(() => read(typed)).toThrow('amount takes a length of time from 1 second to 11 days');
});
