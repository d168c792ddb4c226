import { defineConfig } from 'vite';
import { fonts } from './scripts/fonts/plugin.ts';
import { offline } from './scripts/offline/plugin.ts';

export default defineConfig({
  plugins: [fonts({ firstVisit: /^client\/(home|park|arcade)\/strings\.ts$/ }), offline()],
  build: {
    outDir: 'dist/client',
    target: ['chrome107', 'firefox115', 'safari16'],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
