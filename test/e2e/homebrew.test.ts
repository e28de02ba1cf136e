import { describe, expect, test } from 'vitest';
import { cellsForForms } from '../../commands/homebrew/forms.js';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { fieldsOf } from '../../src/practice/stand-in/component-data.js';
import { LIMITS } from '../../src/rules/limits.js';
import { openTable } from '../support/table.js';

const importing = (seat, contents, name = 'spells.csv') =>
  seat.type(`/homebrew import file:${name}`, { [name]: contents });
const exported = async (gm, options = '') =>
  (await gm.type(`/homebrew export ${options}`.trim())).files[0].data.toString();
const homebrewOf = async (gm) => JSON.parse(await exported(gm, 'format:json'));

/** Types the cells into whichever fields the open form has. */
function fill(gm, { form }, cells) {
  const values = fieldsOf(form).map(({ component: { custom_id: id, options } }) => [
    id,
    options ? (cells[id] || 'none').toLowerCase().split(', ') : cells[id],
  ]);
  return gm.submit(Object.fromEntries(values));
}

async function edit(gm, spell, form, fields) {
  await gm.type(`/homebrew edit spell:${spell}`);
  await gm.press(form);
  return gm.submit(fields);
}

describe('the forms', () => {
  test('express a starter spell with every field', async () => {
    const { gm } = await openTable();
    const names = ['Flame Burst', 'Rallying Aura', 'Arise', 'Null Field', 'Clinging Cinders'];
    for (const spell of STARTER_SPELLS.filter(({ name }) => names.includes(name))) {
      const cells = { ...cellsForForms(spell), name: `${spell.name} II` };
      await fill(gm, await gm.type('/homebrew create'), cells);
      for (const form of ['Casting', 'Reach', 'Learning']) await fill(gm, await gm.press(form), cells);
      await gm.press('Save');
    }
    const all = JSON.parse(await exported(gm, 'format:json starters:true'));
    const named = (name) => ({ ...all.find((spell) => spell.name === name), name: '' });
    expect(all).toHaveLength(STARTER_SPELLS.length + names.length);
    for (const name of names) expect(named(`${name} II`)).toEqual(named(name));
  });

  test('preview in private, keep what was typed through a mistake and a restart, and save in private', async () => {
    const table = await openTable();
    const { gm } = table;
    await gm.type('/homebrew create');
    const wrong = await gm.submit({ name: 'Tar Pit', effects: 'damage 2d6\nexplode' });
    expect(wrong).toMatchObject({ private: true, text: expect.stringContaining('explode') });
    expect(wrong.buttons).not.toContain('Save');
    await table.restart();
    const { form } = await gm.press('Basics');
    expect(fieldsOf(form)[1].component.value).toBe('damage 2d6\nexplode');
    const preview = await gm.submit({ effects: 'damage 2d6' });
    expect(await homebrewOf(gm)).toEqual([]);
    expect((await gm.press('Save', preview)).private).toBe(true);
    await gm.press('Save', preview);
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'Tar Pit', damage: '2d6' }]);
  });

  test('warn in the preview that a new spell replaces its namesake', async () => {
    const { gm } = await openTable();
    await gm.type('/homebrew create');
    const preview = await gm.submit({ name: 'fireball', effects: 'damage 1' });
    expect(preview.buttons).toEqual(expect.arrayContaining(['Replace', 'Basics']));
    expect(preview.buttons).not.toContain('Save');
    await gm.press('Replace');
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'fireball', damage: '1' }]);
  });

  test('ask about a namesake that appeared after the preview', async () => {
    const { gm } = await openTable();
    await gm.type('/homebrew create');
    const preview = await gm.submit({ name: 'Zap' });
    await importing(gm, 'name,mp\nZap,7');
    expect((await gm.press('Save', preview)).buttons).toEqual(['Replace', 'Cancel']);
    expect(await homebrewOf(gm)).toMatchObject([{ mp: 7 }]);
  });

  test('offer no Save for a rename to another spell’s name', async () => {
    const { gm } = await openTable();
    const preview = await edit(gm, 'Fireball', 'Basics', { name: 'HEAL' });
    expect(preview.text).toContain('Heal');
    expect(preview.buttons).toEqual(['Basics', 'Casting', 'Reach', 'Learning', 'Discard']);
  });

  test('are refused to a player, as is every homebrew command', async () => {
    const { gm, ann } = await openTable();
    await importing(gm, 'name\nZap');
    const lines = ['create', 'edit spell:Zap', 'delete spell:Zap', 'hide spell:Heal', 'export'];
    const replies = [await importing(ann, 'name\nPow')];
    for (const line of lines) replies.push(await ann.type(`/homebrew ${line}`));
    for (const reply of replies) {
      expect(reply).toMatchObject({
        private: true,
        form: undefined,
        files: [],
        buttons: ['About this campaign'],
      });
      expect(reply.text).toContain('GM');
    }
  });
});

describe('a starter spell', () => {
  test('can be renamed, edited again and brought back, for those who have it too', async () => {
    const { gm, ann } = await openTable();
    await ann.type('/character create name:Ann');
    await edit(gm, 'Fireball', 'Basics', { name: 'Sunburst' });
    await gm.press('Save');
    await edit(gm, 'Sunburst', 'Casting', { mp: '11' });
    await gm.press('Save');
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'Sunburst', mp: 11 }]);
    expect((await ann.type('/cast spell:Sunburst target:the door')).text).toContain('MP 12/23');

    await importing(gm, 'name\nFireball');
    expect((await gm.type('/homebrew delete spell:Sunburst')).private).toBe(true);
    await gm.type('/homebrew delete spell:Fireball');
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'Sunburst' }]);
    await gm.type('/homebrew delete spell:Sunburst');
    expect(await homebrewOf(gm)).toEqual([]);
    expect((await ann.type('/character show')).text).toContain('Fireball');
  });

  test('is no override when saved or imported as it came', async () => {
    const { gm } = await openTable();
    const starters = await exported(gm, 'starters:true');
    await gm.type('/homebrew edit spell:Heal');
    await gm.press('Save');
    expect(await homebrewOf(gm)).toEqual([]);
    await edit(gm, 'Fireball', 'Casting', { mp: '9' });
    await gm.press('Save');
    await importing(gm, starters);
    expect(await homebrewOf(gm)).toEqual([]);
  });

  test('can be hidden but not deleted, and whoever has it keeps it', async () => {
    const { gm, ann } = await openTable();
    await ann.type('/character create name:Ann');
    const listed = async () => (await gm.type('/spell list school:fire')).text.includes('Fireball');
    expect((await gm.type('/homebrew delete spell:Fireball')).text).toContain('/homebrew hide');
    await gm.type('/homebrew hide spell:Fireball');
    expect(await listed()).toBe(false);
    expect((await ann.type('/cast spell:Fireball target:the door')).private).toBe(false);
    // Part of a name means the one hidden spell, however many listed ones share it.
    await gm.type('/homebrew unhide spell:Fire');
    expect(await listed()).toBe(true);
  });
});

test('deleting a spell in use names its holders, and all of them carry on', async () => {
  const table = await openTable();
  const { gm, ann, bo, cy } = table;
  await importing(gm, 'name,mp,damage\nZap,2,3');
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await cy.type('/character create name:Cy');
  await gm.type('/gm npc name:Lich');
  for (const name of ['Ann', 'Lich']) await gm.type(`/gm grant character:${name} spell:Zap`);
  await gm.type('/drop tome spell:Zap minimum:1');
  const cast = await ann.type('/cast spell:Zap target:Bo');
  expect(cast.buttons).toContain('Counter');

  const question = await gm.type('/homebrew delete spell:Zap');
  expect(question.private).toBe(true);
  for (const holder of ['Ann', 'Lich', 'Tome']) expect(question.text).toContain(holder);
  const report = await gm.press('Delete');
  expect(report).toMatchObject({ private: true, text: expect.stringContaining('Kept by Ann and Lich') });

  await table.advance(20);
  expect(table.current(cast).text).toContain('HP 37/40');
  await cy.press('Claim');
  expect((await cy.type('/tome study tome:Zap')).private).toBe(false);
  expect((await ann.type('/cast spell:Zap target:the door')).text).toContain('MP 19/23');
  expect((await bo.type('/spell learn spell:Zap')).private).toBe(true);
  expect(await homebrewOf(gm)).toEqual([]);
  expect(await gm.type('/homebrew delete spell:Zap')).toMatchObject({ private: true, buttons: [] });
});

describe('spell files', () => {
  const FILE = 'name,mp,stars,effects,description\n=1+1,4,00,modify defense -2,"@a;\n-b"\nZap,2,,,';

  test.each(['csv', 'json'])('export then import changes nothing, as %s', async (format) => {
    const { gm, elsewhere } = await openTable();
    await importing(gm, FILE);
    const own = await exported(gm, `format:${format}`);
    await importing(gm, await exported(gm, `format:${format} starters:true`), `s.${format}`);
    await importing(elsewhere.gm, own, `s.${format}`);
    expect(await exported(gm, `format:${format}`)).toBe(own);
    expect(await exported(elsewhere.gm, `format:${format}`)).toBe(own);
    expect(await homebrewOf(gm)).toHaveLength(2);
  });

  test('a name imported again is updated, and that can be undone', async () => {
    const { gm } = await openTable();
    await importing(gm, 'name,mp\nZap,2');
    await importing(gm, 'name,mp\nZAP,5\nPow,1');
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'Pow' }, { name: 'ZAP', mp: 5 }]);
    await gm.type('/undo');
    await gm.press('Undo');
    expect(await homebrewOf(gm)).toMatchObject([{ name: 'Zap', mp: 2 }]);
  });

  test('a file with problems changes nothing by itself, and every bad row is handed back', async () => {
    const { gm } = await openTable();
    const rows = Array.from({ length: 500 }, (_, index) => `Spell ${index},many`);
    const reply = await importing(gm, ['name,mp', 'Fine,1', ...rows].join('\n'));
    expect(reply.private).toBe(true);
    expect(reply.files[0].data.toString().match(/Row \d+/g)).toHaveLength(500);
    expect(await homebrewOf(gm)).toEqual([]);
  });

  test('the most spells allowed are imported, and one more is refused', async () => {
    const { gm } = await openTable();
    const rows = Array.from({ length: LIMITS.homebrewSpells }, (_, index) => `Spell ${index},1`);
    expect((await importing(gm, ['name,mp', ...rows].join('\n'))).private).toBe(true);
    expect((await importing(gm, 'name,mp\nOne more,1')).private).toBe(true);
    expect(await homebrewOf(gm)).toHaveLength(LIMITS.homebrewSpells);
  });

  test.each(['homebrew', 'character'])('/%s import checks the size before downloading', async (command) => {
    const { gm, discord } = await openTable();
    const downloads = [];
    discord.intercept(({ path }) => void (path.startsWith('/attachments') && downloads.push(path)));
    const attach = (size) => gm.type(`/${command} import file:a.json`, { 'a.json': ' '.repeat(size) });
    expect((await attach(LIMITS.uploadBytes + 1)).text).toContain('10 MB');
    expect(downloads).toHaveLength(0);
    await attach(LIMITS.uploadBytes);
    expect(downloads).toHaveLength(1);
  });

  test('a download that fails is a refusal', async () => {
    const { gm, discord } = await openTable();
    discord.intercept(({ path }) => (path.startsWith('/attachments') ? { status: 503 } : undefined));
    expect((await importing(gm, FILE)).private).toBe(true);
    expect(await homebrewOf(gm)).toEqual([]);
  });
});

test('a rule that an imported spell does not apply is shown as it lands, until the GM removes it', async () => {
  const { gm } = await openTable();
  const description = 'It takes 1d4 damage. It cannot whistle for an hour.';
  const preview = await importing(gm, `name,description\nHush,${description}`);
  expect(preview.text).toContain('1 × The text says more than is applied');
  await gm.press('Import');
  await gm.type('/homebrew edit spell:Hush');
  expect((await gm.press('Try on a dummy')).text).toContain(
    'Its text also says: It cannot whistle for an hour.',
  );
  await edit(gm, 'Hush', 'Reach', { reminder: '' });
  expect((await gm.press('Try on a dummy')).text).not.toContain('Its text also says');
});
