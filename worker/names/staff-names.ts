// Names that claim to speak for the game. The lists are model-labelled.
import type { Reading } from './reading.ts';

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
const TAG = /[[(<【](?:gm|mod|dev|운영|공식|공지)[\])>】]|^gm[ _-]?[가-힣]/;

const KOREAN =
  /운영[자진팀]|관리자|관리팀|어드민|고객센터|고객지원|공식 ?계정|공지사항|게임 ?마스터|^(?:운영 [자진팀]|관리 자|스태프|스탭|개발팀|공식|공지)$|^북적북적 ?(?:놀이공원 ?(?:공식|팀|개발자|스태프|직원)?|공식|팀|개발자|스태프|직원)$/;
const OTHER_SCRIPTS = /администратор|модератор|(?<!\p{L})админ(?!\p{L})|管理[者人员員]|運営/u;

export function posesAsStaff({ text, words, letters, hangul }: Reading): boolean {
  return (
    UNMISTAKABLE.test(letters) ||
    words.some((each) => WORDS.test(each) || (hangul === '' && TITLES.test(each))) ||
    TAG.test(text) ||
    KOREAN.test(hangul) ||
    OTHER_SCRIPTS.test(text)
  );
}
