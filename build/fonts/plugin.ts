import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { isLanguage } from '../../engine/site/languages.ts';
import { FIRST_CATALOGUE } from '../loading/plan.ts';
import {
  COMMON_SUBSETS,
  languageSubsets,
  menuSubsets,
  nameSubsets,
  rangeOf,
  type Subset,
} from './subsets.ts';
import { GAME_TYPEFACES, licences, M_PLUS } from './typefaces.ts';

/** Hints are a quarter of Jua's bytes, and do nothing for its round shapes at these sizes. */
const SUBSET_OPTIONS = { noHinting: true, keepFeatures: ['kern'] } as const;

const FIRST_TEXTS = new RegExp(`/client/texts/([a-z]+)/${FIRST_CATALOGUE}\\.ts$`);

/** Each style sheet's family, and its sets of files. Where two sets have a letter, a browser takes the later one's. */
const STYLESHEETS = new Map([
  ['fonts.css', { family: 'Jua', sets: () => [COMMON_SUBSETS] }],
  ['name-fonts.css', { family: 'Jua Names', sets: () => [nameSubsets(), menuSubsets()] }],
]);

const DIGESTS = new Map(GAME_TYPEFACES.map((typeface) => [typeface, digestOf(typeface.ttf)]));

/**
 * Cuts the game's font into files that load only when used. `virtual:fonts.css` declares those of every language, and
 * `virtual:name-fonts.css` those for what players type. A language's own are declared by its first texts, so that
 * nobody else downloads their ranges.
 */
export function fonts(): Plugin {
  let root = '';
  const stylesheetAt = (id: string) => [...STYLESHEETS].find(([name]) => id === join(root, name))?.[1];
  return {
    name: 'bustle-park:fonts',
    configResolved(config) {
      root = config.root;
    },
    resolveId: {
      filter: { id: /^virtual:(name-)?fonts\.css$/ },
      handler: (id) => join(root, id.replace('virtual:', '')),
    },
    load: {
      filter: { id: /fonts\.css$/ },
      async handler(id) {
        const stylesheet = stylesheetAt(id);
        if (!stylesheet) return undefined;
        const faces = await Promise.all(stylesheet.sets().map((subsets) => facesOf(root, subsets)));
        const rule = ({ file, range }: Face): string =>
          `@font-face { font-family: '${stylesheet.family}'; font-display: swap; src: url("./${file}"); unicode-range: ${range}; }`;
        return faces.flat().map(rule).join('\n');
      },
    },
    transform: {
      filter: { id: FIRST_TEXTS },
      async handler(source, id) {
        const code = FIRST_TEXTS.exec(id)?.[1];
        if (!isLanguage(code)) return undefined;
        const declarations = (await facesOf(root, await languageSubsets(root, code))).map(
          ({ file, range }, at) => `import font${at} from '/${file}';
            document.fonts.add(new FontFace('Jua', \`url(\${font${at}})\`, { display: 'swap', unicodeRange: '${range}' }));`,
        );
        return { code: [source, ...declarations].join('\n'), map: null };
      },
    },
    generateBundle() {
      // The address is from when Jua was the only font.
      this.emitFile({ type: 'asset', fileName: 'licenses/jua.txt', source: licences() });
    },
  };
}

interface Face {
  /** From the project's root. */
  readonly file: string;
  readonly range: string;
}

function facesOf(root: string, subsets: readonly Subset[]): Promise<Face[]> {
  return Promise.all(
    subsets.map(async (subset) => ({ file: await cut(root, subset), range: rangeOf(subset, subsets) })),
  );
}

async function cut(root: string, { name, typeface, characters }: Subset): Promise<string> {
  const digest = digestOf(JSON.stringify([DIGESTS.get(typeface), characters, SUBSET_OPTIONS]));
  // WOFF2 is a fifth smaller, but takes twenty times as long to make, which the slices of kanji are not worth.
  const targetFormat = typeface === M_PLUS && name.startsWith('names-') ? 'woff' : 'woff2';
  const file = `.cache/fonts/${digest}/font-${name}.${targetFormat}`;
  const path = join(root, file);
  if (existsSync(path)) return file;
  await mkdir(dirname(path), { recursive: true });
  // Renaming is atomic, so a build that is stopped leaves no half of a font behind.
  await writeFile(
    `${path}.${process.pid}`,
    await subsetFont(typeface.ttf, characters.join(''), { ...SUBSET_OPTIONS, targetFormat }),
  );
  await rename(`${path}.${process.pid}`, path);
  return file;
}

function digestOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex').slice(0, 12);
}
