import { defineConfig, type Plugin } from 'vite';
import { compileHints } from './build/compile-hints.ts';
import { fonts } from './build/fonts/plugin.ts';
import { textsChunkOf } from './build/languages/chunks.ts';
import { languages } from './build/languages/plugin.ts';
import { leanPixi } from './build/lean-pixi.ts';
import { offline } from './build/offline/plugin.ts';
import { preloads } from './build/preloads.ts';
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
    preloads(),
    fonts(),
    offline(),
    supportedBrowsers(),
    leanPixi(),
    compileHints(),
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
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: textsChunkOf, debugName: 'texts', includeDependenciesRecursively: false },
            // Left alone, all that later screens share with the first would be cut into dozens of files.
            { name: 'index', tags: ['$initial'] },
            // Each of these takes along what it imports. They are on the way to a first board, where requests count.
            {
              name: 'animation',
              test: /\/client\/(gfx\/(easing|frame-loop|timeline)|games\/park\/board\/scene\/idle-clock)\.ts$/,
            },
            { name: 'challenge', test: /\/client\/games\/park\/modes\/challenge-screen\.tsx$/ },
          ],
        },
      },
    },
    modulePreload: {
      polyfill: false,
      // The entry is running already, and Firefox reports an error when asked to preload it.
      resolveDependencies: (_, files) => files.filter((file) => !/^assets\/index-.*\.js$/.test(file)),
    },
  },
});
