import { afterEach, expect, test, vi } from 'vitest';
import { fakeBrowser } from '../../fake-browser.ts';

afterEach(() => void vi.unstubAllGlobals());

test("an author's names are shown plain, and short enough for a button", async () => {
  const { catName, nameOf } = await fakeBrowser().openTab(
    () => import('../../../../client/games/cat/names.ts'),
  );
  expect(catName({ cat_name: '<b>ミケ</b>\u202E' })).toBe('<b>ミケ</b>');
  expect(catName({ cat_name: '🐈'.repeat(100) })).toBe(`${'🐈'.repeat(19)}…`);
  expect(nameOf({ id: 'a', kind: 'noise', label: 'W'.repeat(200) })).toHaveLength(20);
  expect(nameOf({ id: 'a', kind: 'noise', label: 'robot vacuum cleaner' })).toBe('robot vacuum cleaner');
});
