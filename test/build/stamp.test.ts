import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildIfChanged } from '../../build/stamp.ts';

async function builtProject() {
  const root = mkdtempSync(join(tmpdir(), 'bustle-stamp-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const at = (path) => join(root, path);
  function write(path, text = 'new') {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  }
  const build = (work = () => write('dist/a.js', 'built')) => buildIfChanged(root, async () => work());
  write('client/ui/a.ts', 'old');
  expect(await build()).toBe(true);
  return { at, write, build };
}

test('nothing is built for a file that is saved unchanged, a test or a doc', async () => {
  const { write, build } = await builtProject();
  write('client/ui/a.ts', 'old');
  write('test/a.test.ts');
  write('docs/a.md');
  expect(await build()).toBe(false);
});

test.each([
  ['an edit', ({ write }) => write('client/ui/a.ts')],
  ['a new level', ({ write }) => write('levels/park/061.json')],
  ['a new name', ({ at }) => renameSync(at('client/ui/a.ts'), at('client/ui/b.ts'))],
  ['another package', ({ write }) => write('node_modules/.package-lock.json')],
  ['a build of one part', ({ write }) => write('dist/a.js')],
  ['a deleted build', ({ at }) => rmSync(at('dist'), { recursive: true })],
])('%s is followed by one build', async (_, change) => {
  const project = await builtProject();
  change(project);
  expect([await project.build(), await project.build()]).toEqual([true, false]);
});

test('a build that failed, or during which a file was saved, is done again', async () => {
  const { write, build } = await builtProject();
  write('client/ui/a.ts');
  await expect(build(() => Promise.reject(new Error('broken')))).rejects.toThrow('broken');
  expect(await build(() => write('client/ui/a.ts', 'newer'))).toBe(true);
  expect(await build()).toBe(true);
});
