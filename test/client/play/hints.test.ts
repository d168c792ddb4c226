import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { fakeBrowser } from '../fake-browser.ts';

test('a run and its hint are read and saved as a released tab has them', async () => {
  const browser = fakeBrowser();
  vi.stubGlobal('location', new URL('https://park.test/'));
  vi.stubGlobal('history', {});
  const save = (key, data) => (browser.items[`bustle-park:${key}`] = JSON.stringify({ version: 1, data }));
  save('prism.taps', { '007': 'a b', '008': 'c' });
  save('hinted', { 'prism:007': true, 'cat:008': true });
  const { createHintedRuns } = await browser.openTab(() => import('../../../client/play/hints.tsx'));
  const open = () => createHintedRuns('prism', 'prism.taps', z.string());
  expect(open().value).toEqual({
    '007': { moves: 'a b', isHinted: true },
    '008': { moves: 'c', isHinted: false },
  });

  open().update(() => ({ '007': { moves: 'd', isHinted: false } }));
  expect(open().value).toEqual({ '007': { moves: 'd', isHinted: false } });
  expect(['prism.taps', 'hinted'].map((key) => JSON.parse(browser.items[`bustle-park:${key}`]))).toEqual([
    { version: 1, data: { '007': 'd' } },
    { version: 1, data: { 'cat:008': true } },
  ]);
});
