import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { FIRST_ROOM, SHIPPED } from '../../engine/cat/support.ts';

const folder = mkdtempSync(join(tmpdir(), 'bustle-park-cat-'));
afterAll(() => rmSync(folder, { recursive: true }));

function check(room) {
  const path = join(folder, 'room.json');
  writeFileSync(path, JSON.stringify(room));
  return spawnSync(process.execPath, ['dist/cli/main.js', 'check', path], { encoding: 'utf8' });
}

describe('check, on a Cat Rescue room', () => {
  it('proves the stars of a shipped room', () => {
    const stdout = expect.stringContaining(
      'ok: the solution clears the room, perfect_moves 4 is the minimum',
    );
    expect(check(SHIPPED.at(-1).room)).toMatchObject({ status: 0, stdout, stderr: '' });
  });

  it('passes a room with loose stars, and warns', () => {
    const stderr = expect.stringContaining('room.json:1: perfect_moves: warning: is 2, but 1 is enough');
    expect(check(FIRST_ROOM)).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('minimum'),
      stderr,
    });
  });

  it('knows a damaged room for one, and names the field and the cause', () => {
    const stderr = expect.stringContaining('room.json:1: cat: is missing');
    expect(check({ ...FIRST_ROOM, cat: undefined })).toMatchObject({ status: 1, stdout: '', stderr });
  });
});
