import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const LINK = '[a](https://example.com)';
/** Each has a Q at one end, by which its every appearance is found. */
const NAMES = [
  '@everyone',
  `${LINK}${LINK}`,
  '-# x',
  '# x',
  '> x',
  '<@1>',
  '**x',
  '`',
  '=1+1',
  '||x||',
  'x\\',
];

const escaped = (text) => text.replace(/\W/g, '\\$&');
/** What Discord would act on: the text less its escapes and code spans. */
const live = (markdown) => markdown.replace(/\\.|`[^`]*`/g, '·');

function markdownIn({ content, embeds }) {
  const parts = embeds.flatMap(({ title, description, fields }) => [
    title,
    description,
    ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
  ]);
  return [content, ...parts].filter(Boolean);
}

test.each(NAMES)('%s stays plain text in every message and export', { timeout: 60_000 }, async (text) => {
  const table = await openTable();
  const { gm, ann, bo } = table;
  // No character's name may begin with @.
  const name = text.startsWith('@') ? `Q${text}` : `${text}Q`;
  const shown = [];
  const keep = (reply) => (shown.push(...reply.shown), reply);
  const run = async (seat, line, files?) => keep(await seat.type(line, files));
  const tells = async (seat, line, files?) => {
    const reply = await run(seat, line, files);
    expect(reply.allText, line).toContain(name);
    return reply;
  };
  const file = (spell) => ({ 'a.json': JSON.stringify([{ name, ...spell }]) });

  await tells(ann, `/character create name:${name}`);
  await run(bo, '/character create name:Bo');
  for (const field of ['traits', 'groups', 'occupation'])
    await tells(ann, `/character set field:${field} value:${name}`);
  await run(gm, '/homebrew import file:a.json', file({ school: name }));
  const spell = { description: `${name}\n${name}`, cooldown: 1, effects: ['modify defense -1', 'damage 1'] };
  await tells(gm, '/homebrew import file:a.json', file(spell));
  await tells(gm, `/homebrew edit spell:${name}`);
  await tells(gm, `/gm grant character:${name} spell:${name}`);
  await tells(gm, `/gm effect character:Bo effect:${name}`);
  await tells(gm, `/gm effect character:Bo effect:defense amount:1 name:${name}`);
  await tells(gm, `/drop item name:${name} mp:9`);
  keep(await ann.press('Claim'));
  await tells(gm, `/drop tome spell:${name} to:Bo`);
  await tells(bo, `/tome study tome:${name}`);
  await tells(ann, `/inventory wear item:${name}`);
  await tells(ann, `/spend amount:5 reason:${name}`);
  await tells(ann, `/siphon item item:${name}`);
  await tells(ann, `/sacrifice victim:${name}`);
  await tells(ann, `/roll dice:1d20 # ${name}`);
  await tells(bo, `/cast spell:Mage Armor target:${name} by the old mill`);
  await tells(bo, `/character use name:${name}`);
  await tells(bo, `/rules topic:${name}`);
  await tells(gm, '/encounter start party:true');
  await run(gm, '/encounter side character:Bo side:red');
  await tells(ann, '/encounter move square:B2');
  await run(gm, '/encounter next');
  await tells(ann, `/cast spell:${name} target:Bo`);
  await tells(bo, '/odds counterspell');
  keep(await bo.press('Bid more'));
  await table.advance(120);
  await run(gm, '/encounter next');
  await tells(gm, `/gm damage character:${name} amount:1`);
  await tells(gm, '/undo');
  keep(await gm.press('Undo'));
  const views = ['character show', 'character show name:Bo', 'character list', 'inventory show', 'log'];
  for (const view of [...views, 'spell list mine:true', `spell show spell:${name}`, 'encounter show'])
    await tells(ann, `/${view}`);

  const fileFrom = async (seat, line) => (await run(seat, line)).files[0].data.toString();
  const rows = parse(await fileFrom(gm, '/homebrew export'), { bom: true });
  expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  expect(JSON.parse(await fileFrom(gm, '/homebrew export format:json'))[0].name).toBe(name);
  expect(JSON.parse(await fileFrom(ann, '/character export')).character.name).toBe(name);
  const { history } = JSON.parse(await fileFrom(ann, '/data export'));
  const recap = (await ann.type('/log recap:true')).files.map(({ data }) => Buffer.from(data).toString());
  await tells(gm, `/homebrew delete spell:${name}`);
  keep(await gm.press('Delete'));
  await run(gm, `/encounter leave as:${name}`);
  await tells(ann, `/character delete name:${name}`);
  keep(await ann.press('Delete'));

  shown.push(...gm.sees, ...ann.sees);
  const whole = new RegExp(escaped(name), 'g');
  const read = [...shown.map((message) => message.text), ...history.flatMap(({ events }) => events)];
  expect(read.filter((each) => each.replace(whole, '').includes('Q'))).toEqual([]);
  const sent = [...recap, ...shown.flatMap(({ message }) => markdownIn(message))];
  const acted = /@everyone|\]\(https:|:\/\/|<@1>|\|\||^(?:-#|#|>) xQ/m;
  expect(sent.filter((markdown) => acted.test(live(markdown)))).toEqual([]);
  expect(shown.flatMap(({ pings }) => pings).filter((id) => ![ann.id, bo.id].includes(id))).toEqual([]);
});
