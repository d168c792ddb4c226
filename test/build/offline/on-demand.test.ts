import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { offline } from '../../../build/offline/plugin.ts';

const SITE = {
  'index.html': '<script type="module" src="/client/main.js"></script>',
  'client/main.js':
    'window.open = [() => import("./games/park/play.js"), () => import("./games/prism/prism.js"), () => import("./games/cat/cat.js")];',
  'client/games/park/play.js': 'export { stage } from "../../gfx/stage.js";',
  'client/gfx/stage.js': 'export const stage = () => Math.random();',
  'client/ui/arcade.js': 'export const arcade = () => Date.now();',
  'client/games/prism/prism.js': `import "./prism.css"; export { stage } from "../../gfx/stage.js";
    export { arcade } from "../../ui/arcade.js"; export const load = () => import("../../../levels/beams.js");`,
  'client/games/prism/prism.css': 'body { color: red }',
  'client/games/cat/cat.js': `export { arcade } from "../../ui/arcade.js";
    export const think = () => new Worker(new URL("./think.js", import.meta.url));`,
  'client/games/cat/think.js': 'postMessage(1);',
  'levels/beams.js': 'export default [1, 2, 3];',
};

test('the service worker stores the park in advance, and keeps what only the arcade uses for a second visit', async () => {
  const root = await mkdtemp(join(tmpdir(), 'bustle-site-'));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, text] of Object.entries(SITE)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  await build({ root, configFile: false, logLevel: 'silent', plugins: [offline()] });

  const worker = await readFile(join(root, 'dist/sw.js'), 'utf8');
  const assets = await readdir(join(root, 'dist/assets'));
  const listedWith = (field) =>
    assets
      .filter((file) => worker.includes(`${file}",${field}:`))
      .map((file) => file.replace(/-.{8}\./, '.'));
  expect(listedWith('revision')).toEqual(['index.js', 'play.js', 'stage.js']);
  expect(listedWith('isArcade').sort()).toEqual([
    'arcade.js',
    'beams.js',
    'cat.js',
    'prism.css',
    'prism.js',
    'think.js',
  ]);
});
