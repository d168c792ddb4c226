import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** The lists lean towards letting a name through: refusing someone's own name is worse, and an operator can bar. */
const ORDINARY_WORDS = [
  ...['dickson', 'dickinson', 'cummings', 'cumin', 'cumhur', 'penistone', 'vandyke', 'van dyke', 'wankel'],
  ...[
    'fuku',
    'fuka',
    'shiitake',
    'shital',
    'shitara',
    'kshit',
    'harshit',
    'shitij',
    'anush',
    'annal',
    'anali',
    'analí',
  ],
  ...[
    'anala',
    'kanal',
    'fagan',
    'fagundes',
    'semenov',
    'semenya',
    'pissarro',
    'pornchai',
    'supaporn',
    'bich',
    'bích',
  ],
  ...['georgy', 'booboo', 'pussycat', 'rapeseed', 'chinkara', 'retardant'],
];

const ORDINARY_KOREAN =
  /시발[점역택]|시바[견이]|[보자]지(?=[마말도는않못러원역식갑])|[해가와돌바홍정예화]보지|[남여감과모부사혼피왕]자지|병신년생/g;

const KOREAN_OBSCENITIES = [
  /[시씨쓰씌쉬슈]이?[발벌빨팔펄]|씨바(?![보람다])|씨부[랄럴]|씨불[년놈]|씹[새색쌔년놈창할질]|쌍[년놈]|썅/,
  /[병븅빙]신|[개걔][새색세쌔쉐][끼기키]|개[년놈]|[미밑]친[년놈새]|[지쥐]랄|염병|[좆좃]|존나/,
  /[느니]금마|느개비|[니늬]애[미비]|[애에][미비]뒤|엠창|창[녀놈]|걸레년|짱깨|쪽[바발]리|깜둥이|한남충|김치녀/,
  /[보자]지|[섹쎅]스|야동|딸딸이|강간|자위행위|후장|성폭행/,
  /[ㅅㅆ]ㅂ|[ㅅㅆ]발|[시씨]ㅂ|ㅂ[ㅅ신]|병ㅅ|ㅄ|ㅈ[ㄹ랄]|ㄴㄱㅁ/,
].map((pattern) => new RegExp(pattern, 'g'));
const ROMANISED_KOREAN = /\b(?:ss?h?ibb?al|tlqkf|qudtls|gaesaekk?i|byu?eo?ngsh?in)/i;

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
const english = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...ORDINARY_WORDS],
  ...englishRecommendedTransformers,
});

/** Three or more letters that stand alone, as in "b a d" or "b.a.d". */
const SPELT_OUT = /(?<![a-z])[a-z](?:[^a-z]+[a-z](?![a-z])){2,}/gi;

export function isObscene(name: string): boolean {
  const visible = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const latin = visible.replace(SPELT_OUT, (letters) => letters.replace(/[^a-z]/gi, ''));
  return english.hasMatch(latin) || ROMANISED_KOREAN.test(latin) || hasKoreanObscenity(visible);
}

/**
 * Looks at the Hangul alone, so that digits, dots and spaces between syllables hide nothing. A match that spans a
 * space counts only from the start of a word: the end of one ordinary word and the start of the next spell anything.
 */
function hasKoreanObscenity(name: string): boolean {
  const words = name.split(/\s+/).map((word) => word.replace(/[^ㄱ-ㅣ가-힣]/g, ''));
  const starts = words.map((_, index) => words.slice(0, index).join('').length);
  const hangul = words.join('').replace(ORDINARY_KOREAN, (word) => ' '.repeat(word.length));
  return KOREAN_OBSCENITIES.flatMap((pattern) => [...hangul.matchAll(pattern)]).some(
    ({ index, 0: found }) =>
      starts.includes(index) || !starts.some((start) => start > index && start < index + found.length),
  );
}

// A pattern is compiled on first use, once for Latin-1 text and once for other text. Start-up has time for that, and
// a sign-up on the free plan does not.
for (const name of ['Mina', 'Mina 민아']) isObscene(name);
