// A chat app opens links in a browser of its own, whose storage the main browser cannot see.

const KAKAOTALK = /KAKAOTALK/i;
const LINE = / Line\//;
/** The other apps that name themselves, and the mark of any Android app's built-in browser. */
const OTHER_APPS = /Instagram|FBAN|FBAV|FB_IAB|NAVER\(inapp|BAND\/|MicroMessenger|Snapchat|Twitter|; wv\)/;

export function isChatApp(userAgent: string): boolean {
  // Every real browser on iOS says "Safari"; an app's built-in one does not unless it chooses to.
  const isIosApp = /iPhone|iPad/.test(userAgent) && !userAgent.includes('Safari/');
  return isIosApp || [KAKAOTALK, LINE, OTHER_APPS].some((app) => app.test(userAgent));
}

/** A link that asks the chat app to open `url` in the main browser. An app may ignore it. */
export function browserLink(url: string, userAgent: string): string {
  if (KAKAOTALK.test(userAgent)) return `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
  const parsed = new URL(url);
  if (LINE.test(userAgent)) {
    parsed.searchParams.set('openExternalBrowser', '1');
    return parsed.href;
  }
  if (!userAgent.includes('Android')) return `x-safari-${url}`;
  const scheme = parsed.protocol.slice(0, -1);
  return `intent${url.slice(scheme.length)}#Intent;scheme=${scheme};end`;
}
