// Names that tell strangers where to call, write, go or click.
import type { Reading } from './reading.ts';

/** Nine digits, however they are parted, are more than a birthday has. */
const LONG_NUMBER = /\p{Nd}(?:[^\p{L}\p{Nd}]{0,3}\p{Nd}){8}/u;
/** A local number, as 555-0123 or 1588-0000. Two years, as 1990-2020, are none. */
const LOCAL_NUMBER =
  /(?<!\d)(?!(?:19|20)\d\d\W(?:19|20)\d\d|(?:19|20)\d\d\W[01]\d[0-3]\d)\d{3,4}[-.]\d{4}(?!\d)/;
const ANNOUNCED_NUMBER = /(?:전화|연락|문의|문자|電話|☎|📞|\b(?:tel|call|phone))\D{0,4}\d(?:\W?\d){6}/u;
/** Digits written as Korean syllables, or as the letters that they look like, in a mobile number. */
const DISGUISED_MOBILE = /[0o공영][1il일][0o공영](?:[^\p{L}\d]{0,3}[\doil공영일이삼사오육칠팔구]){8}/u;

const DOT = String.raw`(?:[.。]|\s*[[(](?:\.|dot|점)[\])]\s*|\s(?:dot|점|\.)\s)`;
/** Endings that nobody takes for a word or for initials. With any other, as in "Dr.No" or "Mr.Lee", a link needs a path. */
const ENDINGS =
  'com|net|org|io|gg|kr|xyz|info|biz|app|site|online|shop|club|link|tv|ru|cn|jp|uk|co|ly|cc|vip|bet|casino';
const LINK = new RegExp(
  [
    String.raw`https?:|://|\bwww${DOT}`,
    String.raw`(?<!\b(?:mr|ms|mrs|dr))(?<=[\p{L}\d]{2})${DOT}(?:${ENDINGS})(?![a-z])`,
    String.raw`[\p{L}\d]\.[a-z]{2,}/\S`,
    String.raw`\bt\.me\b|\bx\.com\b|[a-z\d] ?(?:닷컴|닷넷|쩜컴|dot ?com\b)`,
  ].join('|'),
  'u',
);
const MAILBOX =
  /[a-z\d] ?@ ?(?:[a-z\d-]+\.[a-z]{2}|gmail|naver|daum|hanmail|hotmail|outlook|yahoo|icloud|kakao)/;
/** A handle elsewhere: the service, then a sign or "id", then the handle itself. */
const HANDLES = [
  /\b(?:kakao(?:talk)?|telegram|insta(?:gram)?|ig|discord|whatsapp|wechat|snap(?:chat)?|line)\s*(?:[:@]\s*@?|id\b\W*)[a-z\d][\w.]{2}/,
  /(?:카톡|카카오톡|텔레|인스타|디코|インスタ|(?<![ァ-ヶ])ライン(?= ?[:@]| ?id))\W{0,16}(?:id\W*)?[a-z\d][\w.]{2}/,
];

const STREETS = [
  /\b\d{1,5}[a-z]? (?:[a-z]+ ){1,2}(?:street|st|road|rd|avenue|ave|boulevard|blvd)\b/,
  // A road's name is followed by a building's number, and 하나로 100 or 홀로 2 are not addresses without a district.
  /[가-힣][시구군] ?[가-힣\d]{1,12}[로길동] ?\d/,
  /[가-힣](?:로 ?\d+번?길|대로 \d+-\d|[로길동] ?\d+-\d+$)|\d ?동 ?\d+ ?호/,
  /\d ?번지(?!점프)|丁目 ?\d+[-番]|\d番地|[市区町村][^\d\s]{0,6}\d+-\d+-\d/,
];

/** Patterns, after a sign that none of them matches without. Few names have one, so few need them compiled. */
const PATTERNS: readonly (readonly [sign: RegExp, ...patterns: RegExp[]])[] = [
  [/\p{Nd}/u, LONG_NUMBER, LOCAL_NUMBER, ANNOUNCED_NUMBER, ...STREETS],
  [/[0o공영][1il일][0o공영]/, DISGUISED_MOBILE],
  [/[.:。점닷쩜]|dot/, LINK],
  [/[:@카텔인디イ]|id/, MAILBOX, ...HANDLES],
];

export function holdsContactDetails({ text }: Reading): boolean {
  // A keycap's frame would part the digits, and a Japanese keyboard types ー for a dash.
  const bare = text.replace(/\p{Me}/gu, '').replace(/\p{Dash}|(?<=\d)ー/gu, '-');
  return PATTERNS.some(([sign, ...patterns]) => sign.test(bare) && patterns.some((each) => each.test(bare)));
}
