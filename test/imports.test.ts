// The linter must refuse each kind of wrong import, in a game that its configuration has never heard of.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const LAYERS = ['arcade', 'games/golf', 'editor', 'play', 'online', 'ui', 'gfx', 'platform'];
const ENGINE = ['golf', 'level-files', 'site', 'core'];
const IN_GOLF = ['', 'scene/', 'scene/backdrop/'];
const DEEPEST = { games: 4, engine: 3 };

/** Each case is a folder, a file that it imports, and whether it may. */
const CASES = [
  ...LAYERS.flatMap((from, high) =>
    LAYERS.map((to, low) => [
      `client/${from}/`,
      `client/${to}/a.ts`,
      low >= high && !(high === 0 && low === 1),
    ]),
  ),
  ...IN_GOLF.flatMap((inner) => [
    [`client/games/golf/${inner}`, 'client/games/darts/a.ts', false],
    [`client/games/golf/${inner}`, 'client/games/golf/play/a.ts', true],
    [`client/games/golf/${inner}`, 'client/play/a.ts', true],
    [`client/games/golf/${inner}`, 'client/home/a.ts', false],
    [`client/games/golf/${inner}`, 'worker/app.ts', false],
  ]),
  ['client/home/', 'client/games/golf/cabinet/cabinet.tsx', true],
  ['client/home/', 'client/arcade/a.ts', false],
  ['client/ui/controls/', 'client/routes.tsx', false],
  ...['engine/golf/', 'engine/golf/solver/'].flatMap((from) => [
    [from, 'engine/darts/a.ts', false],
    [from, 'engine/golf/a.ts', true],
    [from, 'engine/core/a.ts', true],
    [from, 'art/a.ts', false],
  ]),
  ...ENGINE.flatMap((from, high) =>
    ENGINE.map((to, low) => [`engine/${from}/`, `engine/${to}/a.ts`, low >= high]),
  ),
  ['worker/', 'client/ui/a.ts', false],
  ...['', 'art/', 'build/fonts/', 'cli/operator/', 'client/', 'engine/golf/', 'worker/db/']
    .concat(LAYERS.map((layer) => `client/${layer}/`))
    .map((from) => [from, 'test/support/a.ts', false]),
  ['test/cli/', 'test/support/a.ts', true],
  ['client/online/', 'worker/clubs/types.ts', true],
  ['client/online/', 'worker/clubs/routes.ts', false],
];

test('the linter lets imports run one way only', () => {
  const site = mkdtempSync(join(tmpdir(), 'bustle-imports-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  cpSync(join(ROOT, 'biome.json'), join(site, 'biome.json'));
  for (const [index, [folder, target]] of CASES.entries()) {
    const path = posix.relative(folder, target);
    mkdirSync(join(site, folder), { recursive: true });
    writeFileSync(
      join(site, folder, `case-${index}.ts`),
      `export { a } from '${path.startsWith('.') ? path : `./${path}`}';\n`,
    );
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const flags = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...flags], { cwd: site, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/noRestrictedImports.*case-(\d+)/g)].map(([, index]) => Number(index));
  expect(CASES.map(([folder, target], index) => [folder, target, !refused.includes(index)])).toEqual(CASES);
});

test('no file lies deeper than the linter’s patterns reach', () => {
  const depthOf = (folder) =>
    Math.max(...readdirSync(join(ROOT, folder), { recursive: true }).map((path) => path.split(sep).length));
  expect(depthOf('client/games')).toBeLessThanOrEqual(DEEPEST.games);
  expect(depthOf('engine')).toBeLessThanOrEqual(DEEPEST.engine);
});

test('a folder of the Worker imports only those after it in docs/architecture.md, even for types', () => {
  const [, listed] = /^worker\/.*\n((?: {2}.*\n)+)/m.exec(
    readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8'),
  );
  const order = listed.match(/\b[a-z]+(?=\/)/g);
  const files = readdirSync(join(ROOT, 'worker'), { recursive: true })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\/.*\.ts$/.test(path));
  const rankOf = (path) => order.indexOf(path.split('/')[0]);
  expect(files.filter((path) => rankOf(path) < 0)).toEqual([]);
  const upward = files.flatMap((file) =>
    [...readFileSync(join(ROOT, 'worker', file), 'utf8').matchAll(/['`](\.\.\/[^'`]+)/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((target) => !target.startsWith('..') && rankOf(target) < rankOf(file))
      .map((target) => `${file} → ${target}`),
  );
  expect(upward).toEqual([]);
});
