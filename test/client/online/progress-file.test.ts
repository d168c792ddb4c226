import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../../engine/park/progress.ts';
import { fakeBrowser } from '../fake-browser.ts';

const browser = fakeBrowser();
const { readProgressFile, writeProgressFile, MOST_FILE_BYTES } = await browser.openTab(
  () => import('../../../client/online/account/progress-file.ts'),
);

const SAVES = [
  ['park.progress', JSON.stringify({ version: 1, data: { ...NO_PROGRESS, cleared: 12 } })],
  ['workshop.park:0a', JSON.stringify({ version: 1, data: { name: '회전목마 é 🎡' } })],
];
const FILE = writeProgressFile(SAVES);
const read = (file) => readProgressFile(typeof file === 'string' ? Buffer.from(file) : file);

test.each([
  ['as it was saved', FILE],
  ['with a byte-order mark and Windows line ends', `\uFEFF${FILE.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],
  ['decomposed', JSON.stringify(JSON.parse(FILE)).normalize('NFD')],
  ['laid out anew', JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(FILE)).reverse()))],
])('a file loads whole %s', (_, file) => {
  expect(read(file)).toEqual({ ok: true, value: SAVES });
});

test.each([
  ['empty', ' \n'],
  ['too-large', new Uint8Array(2 * MOST_FILE_BYTES + 3)],
  ['cut-short', FILE.slice(0, FILE.length / 2)],
  ['damaged', FILE.replace(':12', ':60')],
  ['damaged', FILE.replace('"saves":', '"saves"')],
  ['damaged', FILE.replace('cleared', '\0\0\0')],
  ['damaged', FILE.replace(/\]\s*\}\s*$/, '],}')],
  ['newer', FILE.replace('"format": 1', '"format": 2')],
  ['level', readFileSync('levels/cat/cat-01.json')],
  ['account-data', '{"fact_pages": [], "players": [{"name": "Mina"}]}'],
  ['not-ours', '{"game": "Farm Story", "format": 1, "saves": []}'],
  ['not-ours', readFileSync('docs/showcase.webp')],
])('a file is refused as %s (%#)', (code, file) => {
  expect(read(file)).toEqual({ ok: false, error: { code } });
});

test('a file with any one byte changed is refused, or loads as it was saved', () => {
  const bytes = Buffer.from(FILE);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
      const result = read(Uint8Array.from(bytes).with(at, byte));
      if (result.ok) expect(result.value).toEqual(SAVES);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
