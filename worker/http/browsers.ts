// All that is kept of a request's User-Agent. In each table the first match wins.

/** Every browser on iOS is WebKit, and none of them says "Chrome/" or "Firefox/". */
const ENGINES = { gecko: /Firefox\//, blink: /Chrom(e|ium)\//, webkit: /AppleWebKit\// };

const APPS = {
  kakaotalk: /KAKAOTALK/i,
  instagram: /Instagram/,
  line: / Line\//,
  facebook: /FBAN|FBAV|FB_IAB/,
  naver: /NAVER\(inapp|BAND\//,
  wechat: /MicroMessenger/,
  x: /Twitter/,
  other: /Snapchat|; wv\)|\((iPhone|iPad)(?!.*Safari\/)/,
};

/** Most browsers also name the ones that they are built on. */
const BROWSERS = {
  samsung: /SamsungBrowser\//,
  whale: /Whale\//,
  edge: /Edg(A|iOS)?\//,
  opera: /OP[RT]\//,
  firefox: /Firefox\/|FxiOS\//,
  chrome: /Chrom(e|ium)\/|CriOS\//,
  safari: /Safari\//,
};

const SYSTEMS = {
  iphone: /iPhone/,
  ipad: /iPad/,
  android: /Android/,
  windows: /Windows/,
  chromeos: /CrOS/,
  mac: /Macintosh/,
  linux: /Linux/,
};

function firstMatch(table: Readonly<Record<string, RegExp>>, userAgent: string): string | undefined {
  return Object.entries(table).find(([, pattern]) => pattern.test(userAgent.slice(0, 400)))?.[0];
}

export const engineOf = (userAgent: string): string => firstMatch(ENGINES, userAgent) ?? 'other';

export const appOf = (userAgent: string): string => firstMatch(APPS, userAgent) ?? 'none';

/** The chat app, or else the browser. */
export const browserOf = (userAgent: string): string =>
  firstMatch({ ...APPS, ...BROWSERS }, userAgent) ?? 'unknown';

export const systemOf = (userAgent: string): string | null => firstMatch(SYSTEMS, userAgent) ?? null;
