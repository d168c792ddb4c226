import type { Field } from '../../engine/chunkey/roster.ts';
import type { Challenge } from '../../engine/park/challenge.ts';
import type { Board, Puzzle } from '../../engine/park/level.ts';
import type { Zone } from '../../engine/park/zones.ts';
import type { Language } from '../../engine/site/languages.ts';

/** KakaoTalk crops this to 2:1, which takes 15 pixels from the top and the bottom. */
export const CARD_SIZE = { width: 1200, height: 630 } as const;

/** The picture of the game itself, which is a file. */
export const GAME_CARD = '/cards/daily.png';

/** The letters that the game's font lacks. A Worker fetches them when a name first needs one. */
export const RARE_LETTERS = '/cards/letters.bin';
/** The same for kanji, which weigh as much again. */
export const KANJI = '/cards/kanji.bin';

export const isKanji = (character: string): boolean => character >= '\u3400' && character <= '\u9fff';

/** The arcade's games that have a picture. */
export const ARCADE_GAMES = ['prism', 'cat', 'dodge', 'chunkey'] as const;
export type ArcadeGame = (typeof ARCADE_GAMES)[number];

/** Each has its own backdrop and palette. */
export type Setting = Zone | ArcadeGame;

/** A link's preview picture, with a sign on its right. */
export type Card = ParkCard | ArcadeCard;

interface Sign {
  /** That of the logo. All other words are given below. */
  readonly language: Language;
  /** On the blue plate at the top of the sign. */
  readonly heading: string;
  /** On the green plate at its foot. */
  readonly call: string;
}

/** It has a board or the fairground on the left. */
export interface ParkCard extends Sign {
  readonly zone: Zone;
  /** Shown as a player first sees it. Without one the card shows the fairground. */
  readonly board?: Board | undefined;
  /** On a plate under the fairground. */
  readonly caption?: string;
  readonly body: RecordBody | TitleBody;
}

/** It has a scene from the game, under the game's own name. */
export interface ArcadeCard extends Sign {
  readonly game: ArcadeGame;
  /** The ground that Chunkey's scene is played on. */
  readonly field?: Field;
  readonly body: StarsBody | TitleBody;
}

export function settingOf(card: Card): Setting {
  return 'game' in card ? card.game : card.zone;
}

interface StarsBody {
  readonly stars: number;
  readonly note: string;
}

export interface RecordBody {
  readonly record: Omit<Challenge, 'board'>;
  /** With these the meter shows the bays left empty, and those past the target. */
  readonly limits?: Pick<Puzzle, 'bays' | 'target'> | undefined;
}

export interface TitleBody {
  /** As large as fits, on one line or two. It may be what a player typed. */
  readonly title: string;
  /** Shown in place of a title with letters that no font has. */
  readonly otherwise?: string;
  readonly note?: string;
}
