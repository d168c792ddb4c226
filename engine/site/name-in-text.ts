// How a name that a player typed goes into a text that leaves the game: a shared message, or a link's preview.

/** Bold, italics, strike-through, code, spoilers, escapes and mentions; a link's `](`; and `:smile:`. */
const MARKUP = /[*_~`|\\@]|(?<=\])\(|:(?=[\w+-]{1,40}:)/g;
/** The blocks that Unicode reserves for scripts written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const TO_FULL_WIDTH = 0xfee0;

/**
 * Chat apps share no way to escape their markup, so each such sign becomes its full-width twin. A name that could turn
 * its line around is isolated from it. Other names get no invisible marks, which some apps draw as boxes.
 */
export function nameInText(name: string): string {
  const plain = name
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(MARKUP, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
