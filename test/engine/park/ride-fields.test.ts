import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

/** Type-checks a copy of the engine whose `Ride` has these lines added, and gives the file of each error. */
function filesWithErrors(addedFields: string): string[] {
  const copy = mkdtempSync(join(tmpdir(), 'ride-fields-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ['engine', 'tsconfig.base.json']) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');

  const levelFile = join(copy, 'engine/park/level.ts');
  writeFileSync(levelFile, readFileSync(levelFile, 'utf8').replace('interface Ride {', `$&${addedFields}`));

  const compiler = resolve('node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [compiler, '-p', 'engine', '--pretty', 'false'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  return stdout.match(/^\S+(?=\(\d+,\d+\): error)/gm)?.sort() ?? [];
}

it('compiles the unchanged copy', () => {
  expect(filesWithErrors('')).toEqual([]);
});

it('does not compile a new ride field until the hash, the file and the link have dealt with it', () => {
  expect(filesWithErrors('readonly invented?: boolean;')).toEqual([
    'engine/park/board-hash.ts',
    'engine/park/level-schema.ts',
    // Once for reading, and once for writing.
    'engine/park/level-text.ts',
    'engine/park/level-text.ts',
    'engine/park/workshop/link.ts',
  ]);
});
