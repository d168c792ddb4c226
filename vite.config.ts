import { defineConfig, type Plugin } from 'vite';
import { fonts } from './build/fonts/plugin.ts';
import { phraseBreaks } from './build/languages/phrases.ts';
import { languages } from './build/languages/plugin.ts';
import { leanPixi } from './build/lean-pixi.ts';
import { chunks } from './build/loading/chunks.ts';
import { preloads } from './build/loading/preloads.ts';
import { offline } from './build/offline/plugin.ts';
import { pictures } from './build/pictures/plugin.ts';
import { sourceMaps } from './build/source-maps.ts';
import { BUILD_TARGET, supportedBrowsers } from './build/supported-browsers.ts';
import { textSize } from './build/text-size.ts';

/** Vite follows the shell's NODE_ENV, and under any other value the game would be built without offline play. */
const alwaysProduction: Plugin = {
  name: 'always-production',
  apply: 'build',
  config() {
    process.env.NODE_ENV = 'production';
  },
};

export default defineConfig({
  plugins: [
    alwaysProduction,
    languages(),
    phraseBreaks(),
    preloads(),
    fonts(),
    pictures(),
    offline(),
    supportedBrowsers(),
    leanPixi(),
    chunks(),
    sourceMaps(),
  ],
  css: { postcss: { plugins: [textSize()] } },
  // Only a module can fetch more of itself, as the baking worker does.
  worker: { format: 'es' },
  build: {
    outDir: 'dist/client',
    target: BUILD_TARGET,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
});
