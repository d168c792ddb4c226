// A chat app opens links in a browser of its own, whose storage the main browser cannot see.

const KAKAOTALK = /KAKAOTALK/i;
const INSTAGRAM = /Instagram/;
const LINE = / Line\//;
/** The other apps that name themselves, and the mark of any Android app's built-in browser. */
const OTHER_APPS = /FBAN|FBAV|FB_IAB|NAVER\(inapp|BAND\/|MicroMessenger|Snapchat|Twitter|; wv\)/;

// What works where is as reported at github.com/shalanah/inapp-debugger, in its README and its issues.
/** X, Snapchat and WeChat swallow the link, and iOS knows it only from version 17. */
const NO_SAFARI_LINK = /Twitter|Snapchat|MicroMessenger| OS 16_/;
/** WeChat, Messenger and Threads, by the names that they give themselves. */
const NO_INTENT_LINK = /MicroMessenger|Orca-Android|Barcelona/;

export function isChatApp(userAgent: string): boolean {
  // Every real browser on iOS says "Safari"; an app's built-in one does not unless it chooses to.
  const isIosApp = /iPhone|iPad/.test(userAgent) && !userAgent.includes('Safari/');
  return isIosApp || [KAKAOTALK, INSTAGRAM, LINE, OTHER_APPS].some((app) => app.test(userAgent));
}

/** A link that asks the chat app to open `url` in the main browser, unless the app is known to ignore them all. */
export function browserLink(url: string, userAgent: string): string | undefined {
  if (KAKAOTALK.test(userAgent)) return `kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`;
  if (INSTAGRAM.test(userAgent)) return `instagram://extbrowser/?url=${encodeURIComponent(url)}`;
  const parsed = new URL(url);
  if (LINE.test(userAgent)) {
    parsed.searchParams.set('openExternalBrowser', '1');
    return parsed.href;
  }
  if (!userAgent.includes('Android')) return NO_SAFARI_LINK.test(userAgent) ? undefined : `x-safari-${url}`;
  if (NO_INTENT_LINK.test(userAgent)) return undefined;
  const scheme = parsed.protocol.slice(0, -1);
  return `intent${url.slice(scheme.length)}#Intent;scheme=${scheme};end`;
}

/** A passkey belongs to a domain, so a bare IP address has none. Plain HTTP and old browsers lack the API. */
export function passkeyObstacle(
  userAgent: string,
  host: string,
  hasApi: boolean,
): 'chatApp' | 'here' | undefined {
  if (isChatApp(userAgent)) return 'chatApp';
  return !hasApi || /^[\d.]+$|^\[/.test(host) ? 'here' : undefined;
}
