import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const DOCS = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const prose = (page: string): string => readFileSync(join(ROOT, page), 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them from headings. */
const anchorsIn = (page: string): string[] =>
  (prose(page).match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksIn = (text: string): string[] => text.match(/(?<=\]\(|src=")(?!https?:)[^)"]+/g) ?? [];

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsIn(target).includes(anchor));
}

test.each(['README.md', 'CHANGELOG.md', ...DOCS])('every link and anchor in %s resolves', (page) => {
  expect(linksIn(prose(page)).filter((link) => !resolves(page, link))).toEqual([]);
});

test('the README’s table lists every page', () => {
  const listed = linksIn(prose('README.md').split('## Docs')[1] ?? '');
  expect(DOCS.filter((page) => !listed.includes(page))).toEqual([]);
});
