// Names that claim to speak for the game. The lists are model-labelled.
import { WORDS as TEXTS } from '../words/words.ts';
import { type Reading, readingOf } from './reading.ts';
import { japaneseFinder, latinFinder, listOf } from './word-lists.ts';

const UNMISTAKABLE =
  /adm[il]n[il]strat|moderat[oe]r|sysadmin|webmaster|gamemaster|customer(?:service|support)/;

/** These count only as words: Badminton, Stafford and Officially are fine. */
const WORDS = /\b(?:(?:the|real|park|game|site|super)?(?:adm[il]ns?|staff|official)|sysop|help ?desk)\b/;

/** These are ordinary beside another word, as in Mod Squad, and a claim alone or beside the game's name. */
const TITLE = '(?:gm|mods?|dev|developer|operator|owner|support|system|team|manager)';
const TITLES = new RegExp(
  `^(?:(?:the )?(?:operator|support|system|developer)(?: team)?|(?:dev|mod) team|bustle ?park(?: ?${TITLE})?|bustle ?${TITLE}|${TITLE} ?bustle ?park)$`,
);
/** The tag that games put before their staff's names. */
const TAG =
  /[[(<【](?:gm|mod|dev|adm|soporte|suporte|oficial|운영|공식|공지|公式)[\])>】]|^gm[ _-]?[가-힣ぁ-ヶ一-鿿]/;

const KOREAN =
  /어드민|고객센터|고객지원|(?<!비)공식 ?계정|공지사항|^(?:스태프|스탭|개발팀|공식|공지)$|^북적북적 ?놀이공원$|^북적(?:북적)? ?(?:놀이공원 ?)?(?:공식|팀|개발[자팀진]|스태프|스탭|직원|매니저|관계자)$/;

/**
 * Korean makes new words by joining old ones, so a title is often part of something else: 시간관리자 manages time, and
 * 운영자금 is working capital. What stands before and after a title decides. A space inside one hides nothing.
 */
const KOREAN_TITLE =
  /운영[자진팀]|관리[자팀]|게임 ?마스터|(?<![가-힣])(?:운 ?영 ?[자진팀]|관 ?리 ?[자팀])(?![가-힣])/g;
/** A title whose last syllable begins the next word, as 자금 does. */
const RUNS_ON = /^(?:자[금료산본격세동율문원]|진[단행출화])/;
/** What people run or look after in their own lives, and the words that end in a title's first syllable. */
const OWN_AFFAIRS =
  /(?:(?:시간|건강|감정|자기|자산|재산|체중|피부|멘탈|표정|인맥|일정|식단|근육|수면|재고|품질|안전|위험|인사|건물|시설|창고|주차|주차장|아파트|정원|농장|목장|어장|숲|카페|식당|가게|매장|쇼핑몰|블로그|펜션|학원|빵집|꽃집|공방|서점|냉장고|간식|보드|퍼즐|리듬|추리) ?|^행)$/;
/** What makes any title one of this game's: the game, a rank, a boast, or a bare surname. */
const CLAIM =
  /(?:게임|북적|공원|파크|공식|서버|사이트|시스템|랭킹|순위|클럽|레이스|계정|회원|유저|고객|신고|보안|채팅|이벤트|서비스|운영|전체|최고|총괄|대표|수석|메인|슈퍼|임시|진짜|나는|저는|내가|제가)의?$|^[총부현전찐나난김이박최정강조윤장임]$/;

function holdsKoreanTitle(hangul: string): boolean {
  return [...hangul.matchAll(KOREAN_TITLE)].some(({ 0: title, index }) => {
    const before = hangul.slice(0, index);
    if (RUNS_ON.test(hangul.slice(index + title.length - 1)) || OWN_AFFAIRS.test(before)) return false;
    // Nearly anything can be managed, so 관리자 that is joined to another word is taken for a compound.
    const isCompound = title.startsWith('관리') && /[가-힣]$/.test(before);
    return !isCompound || CLAIM.test(before);
  });
}

const OTHER_SCRIPTS = /администратор|модератор|(?<![а-яёіїєґ])админ(?![а-яёіїєґ])|管理[员員]/;

const holdsJapaneseTitle = japaneseFinder({
  unmistakable: `運営 管理者 管理人 かんりしゃ かんりにん あどみにすとれーた もでれーた かすたまーさぽーと さぽーとせんたー さぽーと窓口
    公式あかうんと 公式すたっふ 公式さぽーと`,
  words: 'うんえい あどみん げーむますたー',
  before: 'げーむ こうしき',
  after: 'ちーむ すたっふ さん です',
  ordinary: '非公式',
});

const holdsIberianTitle = latinFinder({
  unmistakable: `administrador administracion administracao moderador soportetecnico suportetecnico atencionalcliente
    servicioalcliente atendimentoaocliente apoioaocliente cuentaoficial contaoficial`,
});

/** All its letters with nothing between, in each way that they can be read. */
const wholeOf = ({ unaccented, japanese, hangul }: Reading): string[] =>
  unaccented.map((words) => [...words, ...japanese, hangul].join(''));

/** Like `TITLE`, these claim something only if the name holds nothing else but `BESIDE_TITLES`. */
const LONE_TITLES = [
  ...listOf(`soporte suporte sistema oficial adm moderacion moderacao desarrollador desarrolladora desenvolvedor
    desenvolvedora operador atendimento 公式 こうしき すたっふ さぽーと しすてむ 事務局 開発者 開発 お知らせ`),
  ...Object.values(TEXTS).flatMap(({ game }) => wholeOf(readingOf(game))),
];
const BESIDE_TITLES = listOf(`el la de del do da equipo equipe equipa juego jogo parque bustle
  の ちーむ げーむ ぱーく 遊園地 わいわい 担当 係 です`);

function isLoneTitle(text: string, hasTitle = false): boolean {
  const goesOn = (word: string, isTitle: boolean): boolean =>
    text.startsWith(word) && isLoneTitle(text.slice(word.length), isTitle);
  return text === ''
    ? hasTitle
    : LONE_TITLES.some((word) => goesOn(word, true)) || BESIDE_TITLES.some((word) => goesOn(word, hasTitle));
}

export function posesAsStaff(name: Reading): boolean {
  const { text, words, letters, hangul, japanese } = name;
  const isAllLatin = hangul === '' && japanese.length === 0;
  return (
    UNMISTAKABLE.test(letters) ||
    words.some((each) => WORDS.test(each) || (isAllLatin && TITLES.test(each))) ||
    TAG.test(text) ||
    (hangul !== '' && (KOREAN.test(hangul) || holdsKoreanTitle(hangul))) ||
    holdsJapaneseTitle(name) ||
    holdsIberianTitle(name) ||
    wholeOf(name).some((each) => isLoneTitle(each)) ||
    OTHER_SCRIPTS.test(text)
  );
}
