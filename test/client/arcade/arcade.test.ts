import { expect, test } from 'vitest';
import { fakeBrowser } from '../fake-browser.ts';

test("a room's label that only names its kind is read in the reader's language", async () => {
  const { nameOf } = await fakeBrowser().openTab(async () => {
    (await import('../../../client/platform/settings.ts')).changeSettings({ language: 'ko' });
    return import('../../../client/games/cat/names.ts');
  });
  const names = [undefined, 'radio', 'Hoover'].map((label) => nameOf({ id: 'a', kind: 'noise', label }));
  expect(names).toEqual(['라디오', '라디오', 'Hoover']);
});
