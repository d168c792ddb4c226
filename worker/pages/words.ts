import type { Challenge, ChallengeBoard } from '../../engine/park/challenge.ts';

export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Only the link decides, never a header: a crawler and every friend must get the same page. */
export function languageOf(query: string | undefined): Language {
  return query === 'en' ? 'en' : 'ko';
}

interface Words {
  readonly locale: string;
  readonly game: string;
  readonly pitch: string;
  readonly level: (number: number) => string;
  readonly dailyPark: string;
  readonly bays: string;
  readonly dare: string;
  readonly play: string;
  readonly record: (challenge: Challenge) => string;
  readonly picture: (board: string) => string;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const WORDS: Readonly<Record<Language, Words>> = {
  ko: {
    locale: 'ko_KR',
    game: '북적북적 놀이공원',
    pitch: '놀이기구를 보내 손님을 태우는 퍼즐. 설치 없이 바로 해 보세요.',
    level: (number) => `레벨 ${number}`,
    dailyPark: '오늘의 공원',
    bays: '승강장',
    dare: '이 기록 깰 수 있어?',
    play: '놀러 가기',
    record: ({ stars, peak, seconds }) => `별 ${stars}개, 승강장 ${peak}칸, ${formatClock(seconds)}.`,
    picture: (board) => `${board}: 놀이기구가 가득한 차고.`,
  },
  en: {
    locale: 'en_US',
    game: 'Bustle Park',
    pitch: 'Send the rides, seat the guests. A puzzle that plays right in your browser.',
    level: (number) => `Level ${number}`,
    dailyPark: 'Daily park',
    bays: 'Bays',
    dare: 'Can you beat it?',
    play: 'Come and play',
    record: ({ stars, peak, seconds }) =>
      `${counted(stars, 'star')}, ${counted(peak, 'bay')}, ${formatClock(seconds)}.`,
    picture: (board) => `${board}: a depot packed with fairground rides.`,
  },
};

export function boardName(board: ChallengeBoard, language: Language): string {
  return typeof board === 'number' ? WORDS[language].level(board) : board;
}

/** As the game's clock shows it: `0:42`, `12:05`, `1:00:09`. */
export function formatClock(seconds: number): string {
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${pad(seconds)}`
    : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
