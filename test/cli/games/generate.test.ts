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
  await expect(rebuild('park', { levelCount: 2, generate }, folder)).rejects.toThrow('no candidate');
  expect(readFileSync(join(folder, '001.json'), 'utf8')).toBe('old');
});
