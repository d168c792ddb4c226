import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { cutFont, type Subset } from './subsets.ts';

const JUA = dirname(createRequire(import.meta.url).resolve('@expo-google-fonts/jua/package.json'));
const STYLESHEET = 'virtual:fonts.css';

/** Hints are a quarter of Jua's bytes, and do nothing for its round shapes at these sizes. */
const SUBSET_OPTIONS = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'] } as const;

/** Serves `virtual:fonts.css`: Jua, cut down to the characters of the texts, in files that load only when used. */
export function fonts(): Plugin {
  let root = '';
  let subsets: readonly Subset[] = [];
  return {
    name: 'bustle-park:fonts',
    async config(config) {
      const cut = await cutFont(config.root ?? process.cwd());
      subsets = cut.subsets;
      return { define: { FONT_SAMPLES: JSON.stringify(cut.samples) } };
    },
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === STYLESHEET ? join(root, 'fonts.css') : undefined),
    async load(id) {
      if (id !== join(root, 'fonts.css')) return undefined;
      return (await Promise.all(subsets.map((subset) => fontFace(root, subset)))).join('\n');
    },
    async generateBundle() {
      const source = await readFile(join(JUA, 'LICENSE_FONT'), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'licenses/jua.txt', source });
    },
  };
}

async function fontFace(root: string, { name, family, characters }: Subset): Promise<string> {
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
  return `@font-face { font-family: '${family}'; font-display: swap; src: url("./${file}"); unicode-range: ${range}; }`;
}
