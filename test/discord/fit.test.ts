import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPayload } from '../../src/discord/fit.js';
import { messageBody } from '../../src/practice/stand-in/limits/message.js';
import { openTable } from '../support/table.js';

const text = (longest) =>
  fc
    .tuple(fc.constantFrom('a', 'ab ', '*', '🎲', ' ', '\n', '\\'), fc.oneof(fc.nat(20), fc.nat(longest)))
    .map(([unit, count]) => unit.repeat(count));
const list = (item, maxLength) => fc.array(item, { maxLength, size: 'max' });
const numbered = (key) => (items) => items.map((item, index) => ({ ...item, [key]: `id${index}` }));

const cards = fc.record(
  {
    colour: fc.constant(0),
    title: text(400),
    lines: fc.oneof(list(text(5000), 3), list(text(300), 80)),
    fields: list(fc.record({ name: text(300), lines: list(text(1200), 4) }), 30),
    footer: text(2500),
    buttons: list(fc.record({ label: text(120) }), 30).map(numbered('id')),
    menus: fc.array(
      fc.record({
        id: fc.constant('menu'),
        placeholder: text(200),
        options: list(fc.record({ label: text(150), description: text(150) }), 30).map(numbered('value')),
        most: fc.option(fc.integer({ min: 1, max: 40 }), { nil: undefined }),
      }),
      { maxLength: 1 },
    ),
  },
  { requiredKeys: ['colour', 'lines'] },
);

test('any card fits Discord’s limits', async () => {
  await fc.assert(
    fc.asyncProperty(cards, async (card) => {
      const { body } = await toPayload(card);
      expect(messageBody.safeParse(body).error?.issues).toBeUndefined();
    }),
    { seed: 1, numRuns: 400, endOnFailure: true },
  );
});

test('a card that fits is sent whole, with no file', async () => {
  const { body, files } = await toPayload({ colour: 0, title: 'T', lines: ['a', '', 'b'] });
  expect([body.embeds[0].description, files]).toEqual(['a\n\nb', []]);
});

test('too many lines keep their beginning and their outcome, and a file has them all', async () => {
  const lines = [...Array.from({ length: 20 }, (_, index) => `${index} ${'x '.repeat(500)}`), 'The outcome'];
  const { body, files } = await toPayload({ colour: 0, lines });
  expect(body.embeds[0].description).toMatch(/^0 x/);
  expect(body.embeds.at(-1).description).toMatch(/The outcome$/);
  for (const line of lines) expect(files[0].data.toString()).toContain(line);
});

test('when the dice of 1000d1000 do not fit, the total still does', async () => {
  const table = await openTable();
  table.dice(...Array.from({ length: 1000 }, (_, index) => index + 1));
  expect((await table.ann.type('/roll dice:1000d1000')).text).toContain('500500');
});

test('a title that would need escapes is shown as typed, where nothing is markup', async () => {
  const embedOf = async (title) => (await toPayload({ colour: 0, title, lines: ['a'] })).body.embeds[0];

  expect(await embedOf('Fireball')).toMatchObject({ title: 'Fireball' });
  expect(await embedOf('*Star*_fall')).toMatchObject({ author: { name: '*Star*_fall' } });
  expect(await embedOf('*Star*_fall')).not.toHaveProperty('title');
});

test('a countdown comes with its time, and the map with alt text', async () => {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  const lands = table.clock.now() / 1000 + 20;

  const cast = await table.ann.type('/cast spell:Fireball target:Bo');
  await table.advance(20);
  await table.gm.type('/encounter start party:true');
  await table.gm.type('/encounter move square:C3 as:Ann');
  const tracker = await table.gm.type('/encounter show');

  expect(cast.message.embeds[0].description).toContain(`Lands <t:${lands}:R> (<t:${lands}:T>).`);
  expect(tracker.files).toMatchObject([{ description: 'Battle map. Ann (blue) at C3.' }]);
});
