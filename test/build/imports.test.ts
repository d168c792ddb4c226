// The linter must refuse each kind of wrong import, in a game that its rules have never heard of.
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { findFaults } from '../../build/imports/check.ts';

const LAYERS = ['arcade', 'games/golf', 'editor', 'play', 'online', 'ui', 'gfx', 'platform'];
const PARK = ['social', 'modes', 'board', 'saves'].map((layer) => `games/park/${layer}`);

const importOf = (folder, target) => (target.includes('.') ? `./${posix.relative(folder, target)}` : target);
const faultsOf = (...pairs) =>
  findFaults(
    new Map(pairs.map(([folder, target]) => [`${folder}a.ts`, `import '${importOf(folder, target)}';`])),
  );

/** Each case is a folder, what it imports, and whether it may. */
test.each([
  ...[LAYERS, PARK].flatMap((layers) =>
    layers.flatMap((from, high) =>
      layers.map((to, low) => [
        `client/${from}/`,
        `client/${to}/a.ts`,
        low >= high && `${from} ${to}` !== 'arcade games/golf',
      ]),
    ),
  ),
  ...['', 'scene/', 'scene/backdrop/deep/deeper/'].flatMap((inner) => [
    [`client/games/golf/${inner}`, 'client/games/darts/a.ts', false],
    [`client/games/golf/${inner}`, 'client/games/golf/play/a.ts', true],
    [`client/games/golf/${inner}`, 'client/home/a.ts', false],
    [`client/games/golf/${inner}`, 'worker/app.ts', false],
    [`client/games/golf/${inner}`, 'worker/clubs/types.ts', true],
  ]),
  ['client/home/', 'client/games/golf/cabinet/cabinet.tsx', true],
  ['client/home/', 'client/arcade/a.ts', false],
  ['client/ui/controls/', 'client/routes.tsx', false],
  ['client/unheard-of/', 'client/ui/a.ts', false],
  ...['engine/golf/', 'engine/golf/solver/'].flatMap((from) => [
    [from, 'engine/darts/a.ts', false],
    [from, 'engine/golf/a.ts', true],
    [from, 'engine/core/a.ts', true],
    [from, 'art/a.ts', false],
    [from, 'zod/mini', true],
    [from, 'node:fs', false],
  ]),
  ['engine/core/', 'engine/golf/a.ts', false],
  ['worker/', 'client/ui/a.ts', false],
  ['worker/db/', 'worker/clubs/a.ts', false],
  ['cli/', 'test/support/a.ts', false],
])('%s imports %s: %s', (folder, target, isAllowed) => {
  expect(faultsOf([folder, target]).length === 0).toBe(isAllowed);
});

test('sibling folders at any depth may form a chain, and never a ring', () => {
  const at = (name) => `client/games/golf/course/${name}/`;
  const chain = [
    [at('tee'), `${at('fairway')}deep/b.ts`],
    [at('fairway'), `${at('green')}b.ts`],
  ];
  expect(faultsOf(...chain)).toEqual([]);
  expect(faultsOf(...chain, [`${at('green')}hole/`, `${at('tee')}b.ts`])).toHaveLength(3);
});

test.each([
  "import type { A } from '../ui/a.ts';",
  "export * from '../ui/a.ts';",
  "const load = () => import('../ui/a.ts');",
  "await import(\n  '../ui/a.ts'\n);",
  "type A = typeof import('../ui/a.ts');",
  "new Worker(new URL('../ui/a.ts', import.meta.url));",
])('%s counts as an import', (text) => {
  expect(findFaults(new Map([['client/gfx/a.ts', text]]))).toHaveLength(1);
});
