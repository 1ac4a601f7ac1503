import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, ROOT } from '../support/cli.ts';

const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const prose = (page: string) => readFileSync(join(ROOT, page), 'utf8').replace(/^```[\s\S]*?^```/gm, '');

const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page: string) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    to: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link in the manual leads to a file and a heading that exist', () => {
  const broken = ['README.md', ...PAGES].flatMap((page) =>
    linksOf(page)
      .filter(({ to, anchor }) => !existsSync(join(ROOT, to)) || (anchor && !anchorsOf(to).includes(anchor)))
      .map(({ to, anchor }) => `${page} -> ${to}#${anchor}`),
  );
  expect(broken).toEqual([]);
});

test("the manual's contents list every page", () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ to }) => to)];
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

test('the help groups the commands by reader, as the page of commands does', async () => {
  const [table] = prose('docs/commands.md').match(/^\| Players [\s\S]*?\n\n/m);
  const inPage = [...table.matchAll(/^\| (\w+) |(?:\| \[?|`, )`([a-z][a-z-]*)/gm)].map(
    ([, reader, name]) => name ?? reader.toLowerCase(),
  );
  const { stdout } = await karst(['--help']);
  const groups = stdout.slice(stdout.indexOf('For players'), stdout.indexOf('For everyone'));
  expect([...groups.matchAll(/^(?:For| ) ([a-z-]+)/gm)].map(([, word]) => word)).toEqual(inPage);
  expect(inPage).toContain('dig-server');
});
