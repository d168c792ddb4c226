// What makes the game installable: its icons, and a manifest in each language.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-wasm';
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, manifestPath } from '../../engine/site/languages.ts';
import { startResvg } from '../drawing/svg.ts';
import { SITE_WORDS } from '../languages/plugin.ts';
import { iconSvg, SKY } from './icon.ts';
import { hashOf } from './service-worker.ts';

const ICONS = {
  favicon: { path: 'icons/favicon-48.png', size: 48, shape: 'rounded' },
  apple: { path: 'icons/apple-180.png', size: 180, shape: 'square' },
  small: { path: 'icons/icon-192.png', size: 192, shape: 'rounded' },
  large: { path: 'icons/icon-512.png', size: 512, shape: 'rounded' },
  maskable: { path: 'icons/maskable-512.png', size: 512, shape: 'maskable' },
} as const;

export const FAVICON = ICONS.favicon;

/** The attributes of each `<link>` that the page needs. */
export const APP_LINKS = [
  { rel: 'icon', type: 'image/png', href: `/${ICONS.favicon.path}` },
  { rel: 'apple-touch-icon', href: `/${ICONS.apple.path}` },
  { rel: 'manifest', href: manifestPath(DEFAULT_LANGUAGE) },
];

/** The system keeps its own copy of these once the game is installed, so the service worker need not. */
export const INSTALL_ONLY_FILES: readonly string[] = [
  ICONS.apple.path,
  ICONS.large.path,
  ICONS.maskable.path,
  ...LANGUAGE_CODES.map((code) => manifestPath(code).slice(1)),
];

/** Each file's contents, by its path from the site's root. */
export async function appFiles(cacheDir: string): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  for (const { path, size, shape } of Object.values(ICONS)) {
    files.set(path, await cachedPng(iconSvg(shape), size, cacheDir));
  }
  for (const [lang, { name, shortName, description }] of SITE_WORDS) {
    const manifest = {
      lang,
      name,
      short_name: shortName,
      description,
      id: '/',
      start_url: '/',
      scope: '/',
      display: 'standalone',
      background_color: SKY,
      theme_color: SKY,
      categories: ['games'],
      icons: [ICONS.small, ICONS.large, ICONS.maskable].map((icon) => ({
        src: `/${icon.path}`,
        sizes: `${icon.size}x${icon.size}`,
        type: 'image/png',
        purpose: icon.shape === 'maskable' ? 'maskable' : 'any',
      })),
    };
    files.set(manifestPath(lang).slice(1), JSON.stringify(manifest));
  }
  return files;
}

/** Drawing the icons takes longer than bundling the game, and they seldom change. */
async function cachedPng(svg: string, size: number, cacheDir: string): Promise<Uint8Array> {
  const path = join(cacheDir, `icon-${hashOf(svg)}-${size}.png`);
  const cached = await readFile(path).catch(() => undefined);
  if (cached) return cached;
  const png = await drawPng(svg, size);
  await mkdir(cacheDir, { recursive: true });
  // Renaming is atomic, so a build that is stopped leaves no half of a picture behind.
  await writeFile(`${path}.${process.pid}`, png);
  await rename(`${path}.${process.pid}`, path);
  return png;
}

async function drawPng(svg: string, size: number): Promise<Uint8Array> {
  await startResvg();
  const resvg = new Resvg(svg, { fitTo: { mode: 'width', value: size } });
  const image = resvg.render();
  const png = image.asPng();
  image.free();
  resvg.free();
  return png;
}
