import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';

const SOURCE_FOLDERS = [
  'art',
  'build',
  'cli',
  'client',
  'docs',
  'engine',
  'levels',
  'migrations',
  'test',
  'worker',
];
const PATHS = [
  ...readdirSync('.'),
  ...SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => join(folder, String(path)).replaceAll(sep, '/')),
  ),
];
const PAGES = ['README.md', ...PATHS.filter((path) => /^docs\/.*\.md$/.test(path))];

/** A page without its code blocks, whose examples may name anything. */
function proseOf(page: string): string {
  return readFileSync(page, 'utf8').replace(/^ *```[\s\S]*?^ *```/gm, '');
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function brokenLinks(page: string, text: string): string[] {
  const links = [...text.matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)].map(([, link = '']) => link);
  return links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}

/**
 * A path that starts with a source folder must exist as written, and any other source file must be the end of some
 * path. `*`, `<name>` and a word in capitals each stand for any one name.
 */
function missingPaths(text: string): string[] {
  const quoted = [...text.matchAll(/`([^`\n]+)`/g)].map(([, code = '']) => code);
  return quoted.filter((code) => {
    const isFromRoot = SOURCE_FOLDERS.some((folder) => code.startsWith(`${folder}/`));
    const isSourceFile = /^[\w<*].*\.(tsx?|css)$/.test(code);
    if (!/^[\w./<>*-]+$/.test(code) || !(isFromRoot || isSourceFile)) return false;
    const pattern = code
      .replace(/\/$/, '')
      .replaceAll('.', '\\.')
      .replace(/\*+|<[\w-]+>|\b[A-Z]{2,}\b/g, '[^/]+');
    const matcher = new RegExp(`${isFromRoot ? '^' : '(^|/)'}${pattern}$`);
    return !PATHS.some((path) => matcher.test(path));
  });
}

describe.each(PAGES)('%s', (page) => {
  it('links only to files and headings that exist', () => {
    expect(brokenLinks(page, proseOf(page))).toEqual([]);
  });

  it('names only source paths that exist', () => {
    expect(missingPaths(proseOf(page))).toEqual([]);
  });
});

it('tells broken links and paths from sound ones', () => {
  const links = '[a](rules.md#moves) [b](https://example.com) [c](#pieces) [d](gone.md) [e](levels.md#gone)';
  expect(brokenLinks('docs/rules.md', links)).toEqual(['gone.md', 'levels.md#gone']);
  const paths =
    '`engine/park/` `rules.ts` `engine/<name>/rules.ts` `engine/gone/` `gone.ts` `engine/<name>/gone.ts`';
  expect(missingPaths(paths)).toEqual(['engine/gone/', 'gone.ts', 'engine/<name>/gone.ts']);
});
