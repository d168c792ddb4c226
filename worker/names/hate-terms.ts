// Names that praise mass murder or demean a people. Slurs are with the obscenities. The lists are model-labelled.
import type { Reading } from './reading.ts';

/** These count anywhere, since no ordinary name holds them. */
const UNMISTAKABLE =
  /(?<![wch])h+[il]+t+[il]+e+r|s(?:ie|ei)ghe[il]l|hakenkreuz|kuklux|neonaz[il]|nazi(?:sm|party|germany)|whitesuprem|gasthejew|kill(?:all|the)?(?:jews|blacks|gays|muslims)|holohoax/;

/** These count only as words: Nazia, Ignazio and Ashkenazi are names. Four K's or more are laughter in Brazil. */
const WORDS = /\b(?:na+z[il]+s?|kkk|white (?:power|pride)|white(?:power|pride)|goebbels|himmler)\b/;

/** The fourteen words and "HH", and Hitler's salute in numbers. */
const NUMBERS = /(?<!\d)14[ ./-]?88(?!\d)/;

const KOREAN =
  /히틀러|네오나치|(?:^| )나치(?: |$|[당즘]|독일|만세|친위)|하켄크로이츠|지크하일|조센징|홍어새끼|전라디언|(?:^| )틀딱|맘충|똥꼬충|똥남아|짱꼴라|흑형새끼/;
const OTHER_SCRIPTS = /гитлер|гітлер|ヒトラー|希特勒|卐卐/;

export function isHateful({ text, words, letters, hangul }: Reading): boolean {
  return (
    UNMISTAKABLE.test(letters) ||
    words.some((each) => WORDS.test(each)) ||
    NUMBERS.test(text) ||
    KOREAN.test(hangul) ||
    OTHER_SCRIPTS.test(text)
  );
}
