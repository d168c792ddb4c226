import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { park } from '../../../cli/games/park.ts';
import { rebuild } from '../../../cli/rebuild.ts';
import { CAMPAIGN } from '../../engine/park/support/campaign.ts';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'bustle-park-generate-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

/** The park's own maker, cut short: all sixty levels are left to the benchmark. */
function* firstLevels(count) {
  let made = 0;
  for (const file of park.maker.generate()) {
    yield file;
    if (++made === count) return;
  }
}

it('rebuilds the first levels byte for byte, and adds up their tallies', async () => {
  const { levels, tally } = await rebuild('park', { levelCount: 2, generate: () => firstLevels(2) }, folder);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(
    CAMPAIGN.slice(0, 2).map(({ text }) => text),
  );
  expect(levels).toBe(2);
  expect(tally.passed).toBeGreaterThan(300);
  expect(tally['no-lesson']).toBeGreaterThan(0);
});

it('leaves the old levels alone when making one fails', async () => {
  writeFileSync(join(folder, '001.json'), 'old');
  function* generate() {
    yield { name: '001.json', text: 'new', tally: {} };
    throw new Error('no candidate');
  }
  await expect(rebuild('park', { levelCount: 2, generate }, folder, true)).rejects.toThrow('no candidate');
  expect(readFileSync(join(folder, '001.json'), 'utf8')).toBe('old');
});

const levels = [
  { name: 'a.txt', text: 'one\n', tally: {} },
  { name: 'b.txt', text: 'two\n', tally: {} },
  { name: 'b.txt', text: 'three\n', tally: {} },
];
const maker = { levelCount: 3, generate: () => levels };
const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));

it.each(['edited\n', 'two\n', 'two\nthree\nfour\n'])(
  'replaces a file that holds %j only when forced',
  async (old) => {
    writeFileSync(join(folder, 'b.txt'), old);
    await expect(rebuild('master', maker, folder)).rejects.toThrow(/b\.txt differs.*--force/);
    expect(contents()).toEqual([old]);
    await rebuild('master', maker, folder, true);
    expect(contents()).toEqual(['one\n', 'two\nthree\n']);
  },
);

it('adds the missing files beside those that are right', async () => {
  writeFileSync(join(folder, 'b.txt'), 'two\r\nthree\r\n');
  await rebuild('master', maker, folder);
  expect(contents()).toEqual(['one\n', 'two\r\nthree\r\n']);
});
