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

function firstMatch(table: Readonly<Record<string, RegExp>>, userAgent: string): string | undefined {
  return Object.entries(table).find(([, pattern]) => pattern.test(userAgent.slice(0, 400)))?.[0];
}

export const engineOf = (userAgent: string): string => firstMatch(ENGINES, userAgent) ?? 'other';

export const appOf = (userAgent: string): string => firstMatch(APPS, userAgent) ?? 'none';
