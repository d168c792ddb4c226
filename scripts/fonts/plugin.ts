import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const JUA = dirname(createRequire(import.meta.url).resolve('@expo-google-fonts/jua/package.json'));
const STYLESHEET = 'virtual:fonts.css';

/** Korean needs these too, and can do without the letters. */
const FIGURES = ' 0123456789:';
const LATIN = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}·×–…‘’“”`;
/** What `Intl` writes in Korean: a month and a time on the home screen, and whole dates elsewhere. */
const DATE_HANGUL = { first: '월오전후', rest: '년화수목금토일요시분초' };
/** Hints are a quarter of Jua's bytes, and do nothing for its round shapes at these sizes. */
const SUBSET_OPTIONS = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'] } as const;

interface FontOptions {
  /** The source files whose Korean is shown on the way to the first level. The rest is fetched when needed. */
  readonly firstVisit: RegExp;
}

/** Serves `virtual:fonts.css`: Jua, cut down to the characters in client/, in files that load only when used. */
export function fonts({ firstVisit }: FontOptions): Plugin {
  let root = '';
  return {
    name: 'bustle-park:fonts',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === STYLESHEET ? join(root, 'fonts.css') : undefined),
    async load(id) {
      if (id !== join(root, 'fonts.css')) return undefined;
      const paths = (await readdir(join(root, 'client'), { recursive: true }))
        .filter((path) => /\.tsx?$/.test(path))
        .map((path) => `client/${path.replaceAll('\\', '/')}`);
      const hangulIn = async (files: string[]): Promise<string[]> => {
        const texts = await Promise.all(files.map((path) => readFile(join(root, path), 'utf8')));
        return texts.join('').match(/[가-힣]/g) ?? [];
      };
      const first = [
        ...DATE_HANGUL.first,
        ...(await hangulIn(paths.filter((path) => firstVisit.test(path)))),
      ];
      const rest = [...DATE_HANGUL.rest, ...(await hangulIn(paths))];
      const subsets = Object.entries({
        figures: new Set(FIGURES),
        latin: new Set([...LATIN].filter((character) => !FIGURES.includes(character))),
        hangul: new Set(first),
        'hangul-more': new Set(rest.filter((character) => !first.includes(character))),
      });
      const faces = subsets.filter(([, set]) => set.size > 0).map(([name, set]) => fontFace(root, name, set));
      return (await Promise.all(faces)).join('\n');
    },
    async generateBundle() {
      const source = await readFile(join(JUA, 'LICENSE_FONT'), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'licenses/jua.txt', source });
    },
  };
}

async function fontFace(root: string, name: string, characters: ReadonlySet<string>): Promise<string> {
  const sorted = [...characters].sort();
  const font = await readFile(join(JUA, '400Regular/Jua_400Regular.ttf'));
  const digest = createHash('sha256')
    .update(font)
    .update(JSON.stringify([sorted, SUBSET_OPTIONS]))
    .digest('hex')
    .slice(0, 12);
  const file = `.cache/fonts/${digest}/jua-${name}.woff2`;
  if (!existsSync(join(root, file))) {
    await mkdir(dirname(join(root, file)), { recursive: true });
    await writeFile(join(root, file), await subsetFont(font, sorted.join(''), SUBSET_OPTIONS));
  }
  const range = sorted.map((character) => `U+${character.charCodeAt(0).toString(16)}`).join(',');
  return `@font-face { font-family: Jua; font-display: swap; src: url("./${file}"); unicode-range: ${range}; }`;
}
