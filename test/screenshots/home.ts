import type { Page } from 'playwright-core';
import type { Scene } from './scenes.ts';

export function homeScenes(
  date: string,
  regular: { readonly 'park.progress': object },
): Record<string, Scene> {
  const saves = { ...regular, 'told-to-keep': true };
  const shows = (selector: string) => (page: Page) => page.locator(selector).waitFor();
  const dailies = { [date]: { stars: 3, peak: 2, ms: 139_000 } };
  const done = { ...saves, 'park.progress': { ...regular['park.progress'], dailies, streakDates: [date] } };
  return {
    'home-new': { path: '/' },
    home: { path: '/', saves, act: shows('.stake') },
    'home-done': { path: '/', saves: done, act: shows('.stake') },
    'home-keep': { path: '/', saves: regular, act: shows('.keep-note') },
    'menu-play': { path: '/play', saves: done },
    'menu-play-new': { path: '/play' },
    'menu-friends': { path: '/friends', saves },
    'menu-more': { path: '/more', saves },
  };
}
