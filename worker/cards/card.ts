import type { Challenge } from '../../engine/park/challenge.ts';
import type { Puzzle } from '../../engine/park/level.ts';
import type { Language } from '../pages/words.ts';

/** KakaoTalk crops this to 2:1, which takes 15 pixels from the top and the bottom. */
export const CARD_SIZE = { width: 1200, height: 630 } as const;

/** A level's number, or the one card that stands for every daily park. */
export type StaticCardName = number | 'daily';

export interface RecordCard {
  readonly level: Puzzle;
  readonly challenge: Challenge;
  readonly language: Language;
}

/** Drawn at build time, so it has no record and speaks both languages. */
export interface StaticCard {
  readonly level: Puzzle;
  readonly name: StaticCardName;
}

export type Card = RecordCard | StaticCard;

export function staticCardPath(name: StaticCardName): string {
  return `/cards/${name}.png`;
}
