import { expect } from 'vitest';
import { setDate } from '../harness/browser.ts';
import { useChromium } from '../harness/profiles.ts';
import { FAILED_REQUEST } from './service.ts';

/**
 * Opens pages in a browser that holds a release's saves. Without a `cookie` the API is out of reach, so that all a
 * page shows has come from the saves.
 */
export function useReleasedBrowser(server, saves: Record<string, string>, now: string) {
  const open = useChromium({ hurried: true });
  return async (path: string, cookie?: string) => {
    const localStorage = Object.entries(saves).map(([name, value]) => ({ name, value }));
    const page = await open({
      storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
      viewport: { width: 1280, height: 800 },
      // The saved settings choose English.
      locale: 'ko-KR',
      allowErrors: cookie ? [] : [FAILED_REQUEST],
    });
    const context = page.context();
    await setDate(context, now);
    const [name, value] = cookie?.split('=') ?? [];
    if (cookie) await context.addCookies([{ name, value, url: server.url }]);
    else await context.route('**/api/**', (route) => route.abort());
    await page.goto(server.url + path);
    return page;
  };
}

export const has = (page, role, name, state = {}) =>
  page
    .getByRole(role, { name, ...state })
    .first()
    .waitFor();

export async function expectNothingDamaged(page) {
  expect(await page.getByText('A save could not be read').count()).toBe(0);
  expect(await page.evaluate('Object.keys(localStorage).join()')).not.toContain('.damaged');
}
