import type { ChallengeBoard } from '../../engine/park/challenge.ts';
import { type EndlessName, isMasterGrade, twistOf } from '../../engine/park/endless/name.ts';
import { parkNumber } from '../../engine/site/calendar.ts';
import { findLanguage, LANGUAGE_CODES, type Language } from '../../engine/site/languages.ts';
import type en from './strings/en.ts';

/** The language of a link that names none. What is made for everyone has it first, and English second. */
export const HOME_LANGUAGE: Language = 'ko';

/** Only the link decides, never a header: a crawler and every friend must get the same page. */
export function languageOf(query: string | undefined): Language {
  return findLanguage([query ?? '']) ?? HOME_LANGUAGE;
}

/** The build bundles every file that this import can name, so nothing is fetched. */
export const WORDS: Readonly<Record<Language, typeof en>> = Object.fromEntries(
  await Promise.all(
    LANGUAGE_CODES.map(async (code) => [code, (await import(`./strings/${code}.ts`)).default]),
  ),
);

/** As the game's own screens and share texts call it. */
export function boardName(board: ChallengeBoard, language: Language): string {
  if (typeof board === 'object') return WORDS[language].endless(board.grade);
  return typeof board === 'number' ? WORDS[language].level(board) : WORDS[language].park(parkNumber(board));
}

/** What sets an endless board apart: its twist, or that it is a Master board. */
export function twistName(board: EndlessName, language: Language): string {
  return isMasterGrade(board.grade)
    ? WORDS[language].master(board.number)
    : WORDS[language].twists[twistOf(board)];
}

/** As the game's clock shows it: `0:42`, `12:05`, `1:00:09`. */
export function formatClock(seconds: number): string {
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
