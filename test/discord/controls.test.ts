import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { controlId, parseControlId, postMarkedBy } from '../../src/discord/controls/index.js';

describe('a control’s id', () => {
  it.each([
    ['next:e1:7', { encounterId: 'e1', seen: 7 }],
    ['details:e1', { encounterId: 'e1', page: undefined }],
    ['details:e1:0', { encounterId: 'e1', page: 0 }],
    ['picker:t1:move', { turnId: 't1', picker: 'move', page: undefined }],
    ['turn-pick:t1:move:', { turnId: 't1', picker: 'move', using: '' }],
    ['log:40:', { before: 40, character: undefined }],
    ['spells:2::3:', { page: 2, school: '', level: '3', owner: '' }],
    ['map-plan:', { fog: undefined }],
    ['map-plan:0', { fog: false }],
    ['sheet-open:creature:c1:basics', { kind: 'creature', id: 'c1', part: 'basics', draftId: undefined }],
    ['import-page:p1:0', { previewId: 'p1', page: 0, key: undefined }],
    ['draft-save:d1:s1', { draftId: 'd1', replacing: 's1' }],
    ['campaign-keep', {}],
  ])('is read from an old message: %s', (id, args) => {
    expect(parseControlId(id)?.args).toEqual(args);
  });

  it('has its arguments in the declared order, less the empty ones at the end', () => {
    expect(controlId('next', { seen: 7, encounterId: 'e1' })).toBe('next:e1:7');
    expect(controlId('spells', { page: 2, school: '', level: '3', owner: '' })).toBe('spells:2::3');
    expect(controlId('details', { encounterId: 'e1' })).toBe('details:e1');
  });

  it.each(['constructor', 'nothing:1', 'next:e1:soon', 'turn:t1:dance'])('is unknown: %s', (id) => {
    expect(parseControlId(id)).toBeUndefined();
  });

  it('names the post that it marks', () => {
    expect(postMarkedBy('resolve:c1')).toEqual({ kind: 'cast', id: 'c1' });
    expect(postMarkedBy('pass:c1')).toBeUndefined();
  });

  it('does not compile with the wrong arguments', () => {
    // @ts-expect-error The turn count is missing.
    expect(parseControlId(controlId('next', { encounterId: 'e1' }))).toBeUndefined();
    // @ts-expect-error There is no such picker.
    expect(parseControlId(controlId('turn', { turnId: 't1', picker: 'dance' }))).toBeUndefined();
    // @ts-expect-error The argument has another name.
    expect(controlId('pass', { id: 'c1' })).toBe('pass');
  });
});

it('no two areas declare a control of one name', async () => {
  const folder = new URL('../../src/discord/controls/', import.meta.url);
  const areas = readdirSync(folder).filter((file) => !['index.ts', 'control.ts'].includes(file));
  const modules = await Promise.all(
    areas.map((file) => import(new URL(file, folder).href) as Promise<Record<string, object>>),
  );
  const declared = modules.flatMap((each) => Object.values(each)).flatMap((area) => Object.entries(area));
  // One area may spread another's.
  const names = [...new Map(declared.map(([name, definition]) => [definition, name])).values()];
  expect(names).toContain('undo');
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
