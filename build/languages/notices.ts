// The page has its notices in the default language. Only a browser that cannot run the game fetches the others.
import { DEFAULT_LANGUAGE, type Language } from '../../engine/site/languages.ts';
import type en from './strings/en.ts';

type SiteWords = ReadonlyMap<Language, typeof en>;

export const NO_SCRIPT_FILE = 'no-script.css';
export const TOO_OLD_FILE = 'too-old.js';

/** Without scripts nothing can tell the browser's language, so this says it in them all. */
export function noScriptStyle(words: SiteWords): string {
  const lines = [...words].flatMap(([code, { needsScript }]) =>
    code === DEFAULT_LANGUAGE ? [] : needsScript,
  );
  const content = lines.map((line) => `"\\A"${JSON.stringify(line)}`).join('');
  return `@charset "utf-8";noscript{text-align:center}noscript:after{content:${content};white-space:pre-line}`;
}

/** Puts the notice into the browser's language, in the syntax of 2009. */
export function tooOldScript(words: SiteWords): string {
  const notices = Object.fromEntries(
    [...words].map(([code, { tooOld, orLater }]) => [code, [tooOld, orLater]]),
  );
  return `(function (notices) {
  var tags = [].concat(navigator.languages || navigator.language, '${DEFAULT_LANGUAGE}');
  var notice = document.getElementById('too-old');
  var code;
  while (!notices[code]) code = String(tags.shift()).toLowerCase().split(/[-_]/)[0];
  notice.lang = code;
  notice.style.wordBreak = 'normal';
  for (var at = 0; at < 2; at++) notice.getElementsByTagName('span')[at].textContent = notices[code][at];
})(${JSON.stringify(notices)});
`;
}
