// Compiles a copy of the source, to show that the client's types come from the Worker's routes and from nowhere else.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SOURCE = ['art', 'client', 'engine', 'levels', 'worker', 'package.json', 'tsconfig.base.json'];

/** The client's files that do not compile after some edits, each a file with a text and its replacement. */
function brokenClientFiles(edits: readonly (readonly [string, string, string])[]): string[] {
  const copy = mkdtempSync(join(tmpdir(), 'api-types-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of SOURCE) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  for (const [file, text, replacement] of edits) {
    const source = readFileSync(join(copy, file), 'utf8');
    expect(source).toContain(text);
    writeFileSync(join(copy, file), source.replace(text, replacement));
  }
  const errorsOf = (part: string) =>
    spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', part], {
      cwd: copy,
      encoding: 'utf8',
    }).stdout;
  expect(errorsOf('worker')).toBe('');
  return [...new Set(errorsOf('client').match(/^\S+(?=\(\d+,\d+\): error)/gm))].sort();
}

test("a changed path, body or answer breaks just the files that use it, and the Worker's globals are unknown", () => {
  const broken = brokenClientFiles([
    ['worker/boards/routes.ts', "'/daily/:date'", "'/parks/:date'"],
    ['worker/visits/routes.ts', ".get('/visit'", ".get('/whoami'"],
    [
      'worker/players/access-routes.ts',
      '{ recoveryCode: textField() }',
      '{ recoveryCode: z.string(), pin: z.int() }',
    ],
    ['worker/ranking/routes.ts', "? 'runs?list=regulars' : 'runs'", "? 'ranking?list=regulars' : 'ranking'"],
    ['client/online/retry.ts', 'export class', 'export type Leak = D1Database;\nexport class'],
  ]);
  expect(broken).toEqual([
    'client/games/park/modes/daily/load-daily.ts',
    'client/games/park/social/ranking/runs-screen.tsx',
    'client/online/account/access.ts',
    'client/online/account/account.ts',
    'client/online/player.ts',
    'client/online/retry.ts',
  ]);
});
