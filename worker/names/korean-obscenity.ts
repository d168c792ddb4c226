/**
 * Korean names are often written without spaces, so the end of one ordinary word and the start of the next can spell
 * anything: 다시빨리 is 다시 and 빨리. An obscenity that comes about so easily counts only where it stands as a word.
 */
import { plainLetters } from './reading.ts';
import { edgesOf } from './word-lists.ts';

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

const UNMISTAKABLE = anyOf(
  /씨이?발|씨부[랄럴]|씨불[년놈]|씹[새색쌔년놈창할질]|쌍[년놈]|썅|[븅빙]신|[개걔][새색세쌔쉐][끼기키]/,
  /[미밑]친[년놈새]|[지쥐]랄|[좆좃]|[느니]금마|느개비|[니늬]애[미비]|[애에][미비]뒤|엠창|걸레년/,
  /짱깨|쪽[바발]리|깜둥이|한남충|김치녀|[섹쎅]스|딸딸이|자위행위|성폭행/,
  /[ㅅㅆ]ㅂ|[ㅅㅆ]발|[시씨]ㅂ|ㅂ[ㅅ신]|병ㅅ|ㅄ|ㅈ[ㄹ랄]|ㄴㄱㅁ/,
);
const MISTAKABLE = anyOf(
  /[시씨쓰씌쉬슈]이?[발벌빨팔펄]|씨바(?![보람다])|병신|개[년놈]|염병|존나|창[녀놈]|[보자]지|야동|강간|후장/,
);

/** What an obscenity is written together with. Either one makes it count in the middle of a word too. */
const BEFORE = /(?:^[이저야아내니너나]|개|미친|존나|[ㄱ-ㅣ])$/;
const AFTER = /^(?:놈|년(?!도)|새끼|[아야들짓범마왕맨녀남털]$|이[다냐야]|같|[ㄱ-ㅣ])/;

/** Ordinary words and names that begin or end with an obscenity, or hold an unmistakable one. */
const ORDINARY = anyOf(
  /시발[점역택]|병신년생|[전감]염병|강간호|오후장|가야동|미친새[우벽]|짱깨끗|(?:에|서|미들|유니)섹스/,
  /[보자]지(?=[마말도는않못러원역식갑])|^보지(?=[현영은민수연혜훈호우윤선희성]$)/,
  /[해가와돌바홍정예화]보지|[남여감과모부사혼피왕]자지/,
);

const ROMANISED = /\b(?:ss?h?ibb?al|tlqkf|qudtls|gaesaekk?i|byu?eo?ngsh?in)/i;

export function hasKoreanObscenity(name: string): boolean {
  return (/[ㄱ-ㅣ가-힣]/.test(name) && isInHangul(name)) || ROMANISED.test(plainLetters(name));
}

/** Looks at the Hangul alone, so that digits, dots and spaces between syllables hide nothing. */
function isInHangul(name: string): boolean {
  const words = name.split(/\s+/).map((word) => word.replace(/[^ㄱ-ㅣ가-힣]/g, ''));
  const edges = edgesOf(words);
  const hangul = words.join('').replace(ORDINARY, (word) => '_'.repeat(word.length));

  function isFound(pattern: RegExp, counts: (start: number, end: number) => boolean): boolean {
    return [...hangul.matchAll(pattern)].some(({ index: start, 0: { length } }) => {
      // One that spans a space counts only from the start of a word.
      const spansSpace = edges.some((edge) => edge > start && edge < start + length);
      return edges.includes(start) || (!spansSpace && counts(start, start + length));
    });
  }
  const standsAsWord = (start: number, end: number): boolean =>
    edges.includes(end) || BEFORE.test(hangul.slice(0, start)) || AFTER.test(hangul.slice(end));

  return isFound(UNMISTAKABLE, () => true) || isFound(MISTAKABLE, standsAsWord);
}
