// Names that praise mass murder or demean a people. English slurs are with the obscenities. The lists are model-labelled.
import type { Reading } from './reading.ts';
import { japaneseFinder, latinFinder } from './word-lists.ts';

/** These count anywhere, since no ordinary name holds them. */
const UNMISTAKABLE =
  /(?<![wch])h+[il]+t+[il]+e+r|s(?:ie|ei)ghe[il]l|hakenkreuz|kuklux|neonaz[il]|nazi(?:sm|party|germany)|whitesuprem|gasthejew|kill(?:all|the)?(?:jews|blacks|gays|muslims)|holohoax/;

/** These count only as words: Nazia, Ignazio and Ashkenazi are names. Four K's or more are laughter in Brazil. */
const WORDS = /\b(?:na+z[il]+s?|kkk|white (?:power|pride)|white(?:power|pride)|goebbels|himmler)\b/;

/** The fourteen words and "HH", and Hitler's salute in numbers. */
const NUMBERS = /(?<!\d)14[ ./-]?88(?!\d)/;

const KOREAN =
  /히틀러|네오나치|(?:^| )나치(?: |$|[당즘]|독일|만세|친위)|하켄크로이츠|지크하일|조센징|홍어새끼|전라디언|(?:^| )틀딱|맘충|똥꼬충|똥남아|짱꼴라|흑형새끼/;
const OTHER_SCRIPTS = /гитлер|гітлер|希特勒|卐卐/;

/** チョン alone is how the surname Jeong is written, and なち is a given name. */
const isInJapanese = japaneseFinder({
  unmistakable: `ひとらー ねおなち なちすどいつ じーくはいる はーけんくろいつ 白人至上 ちょん公 ばかちょん 支那人 ちゃんころ 黒んぼ 穢多
    えた非人 部落民 毛唐`,
  words:
    'なちす しな人 土人 にがー くろんぼ がいじ きちがい 基地外 気違い 気狂い かたわ つんぼ ほも野郎 おかま野郎',
  before: 'くそ この',
  after: 'ども 万歳 ばんざい やろう 野郎',
  ordinary: 'ちゃんころころ ちゃんころん ちゃんころも ちゃんころっけ ひとらーめん',
});

const isInLatinLetters = latinFinder({
  unmistakable: `poderblanco poderbranco supremaciablanca supremaciabranca muertealosjudios muertealosnegros
    muertealosgays muertealosmoros morteaosjudeus morteaosnegros morteaosgays pretoimundo negroimundo macacopreto
    dirtykike dirtynegro dumbnegro stupidnegro kichigai`,
  words: `nazista sudaca negrata maricon maricona maricones bollera travelo viado viadinho traveco sapatao paneleiro
    baitola boiola kikes negroes`,
  before: 'x xx el soy eres seu sou puto',
  after: 's x xx',
});

export function isHateful(name: Reading): boolean {
  const { text, words, letters, hangul } = name;
  return (
    UNMISTAKABLE.test(letters) ||
    words.some((each) => WORDS.test(each)) ||
    NUMBERS.test(text) ||
    (hangul !== '' && KOREAN.test(hangul)) ||
    isInJapanese(name) ||
    isInLatinLetters(name) ||
    OTHER_SCRIPTS.test(text)
  );
}
