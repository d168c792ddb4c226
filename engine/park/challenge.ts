import { ok, type Result, refuse } from '../core/result.ts';
import { isParkDate } from './calendar.ts';
import { LIMITS, type Puzzle } from './level.ts';
import type { Score } from './score.ts';
import { isLevelNumber } from './zones.ts';

/** A campaign level's number, or a daily park's date. */
export type ChallengeBoard = number | string;

/** A record to beat. Links are anonymous: these four values are all they carry. */
export interface Challenge {
  readonly board: ChallengeBoard;
  readonly seconds: number;
  readonly peak: number;
  readonly stars: number;
}

export interface BadChallenge {
  readonly code: 'bad-challenge';
  readonly field: 'path' | keyof Challenge;
}

/** 25 hours: a daily park's day and its closing hour. */
const MAX_CHALLENGE_SECONDS = 90_000;

const PATH = /^\/c\/([^/]+)\/([^/]+)\/([^/]+)\/([^/]+)\/?$/;
const COUNT = /^[1-9]\d{0,4}$/;

/** Reads `/c/:board/:seconds/:peak/:stars`. The date may be in the future: that is for the caller to judge. */
export function parseChallenge(path: string): Result<Challenge, BadChallenge> {
  const bad = (field: BadChallenge['field']) => refuse({ code: 'bad-challenge', field });
  const [matched, name = '', ...words] = PATH.exec(path) ?? [];
  if (!matched) return bad('path');

  const board = isParkDate(name) ? name : countOf(name);
  const [seconds = 0, peak = 0, stars = 0] = words.map(countOf);
  if (typeof board === 'number' && !isLevelNumber(board)) return bad('board');
  if (seconds < 1 || seconds > MAX_CHALLENGE_SECONDS) return bad('seconds');
  if (peak < 1 || peak > LIMITS.maxBays) return bad('peak');
  if (stars < 1 || stars > 3) return bad('stars');
  return ok({ board, seconds, peak, stars });
}

export function formatChallenge({ board, seconds, peak, stars }: Challenge): string {
  return `/c/${board}/${seconds}/${peak}/${stars}`;
}

/** The challenge that a cleared run makes. Its time is in whole seconds, as the clock shows it. */
export function challengeOf(board: ChallengeBoard, { stars, peak, ms }: Score): Challenge {
  return { board, seconds: Math.min(Math.max(1, Math.floor(ms / 1000)), MAX_CHALLENGE_SECONDS), peak, stars };
}

/** Whether some run on this board could end so. One star means boosted, and boosters allow any peak. */
export function isPossibleRecord(
  { minBays, target, bays }: Pick<Puzzle, 'minBays' | 'target' | 'bays'>,
  { stars, peak }: Pick<Challenge, 'stars' | 'peak'>,
): boolean {
  if (stars === 1) return peak >= 1 && peak <= bays + 1;
  if (stars === 2) return peak > target && peak <= bays;
  return stars === 3 && peak >= minBays && peak <= target;
}

/** 0 for anything but a positive number without leading zeros, so that each record has one link. */
function countOf(word: string): number {
  return COUNT.test(word) ? Number(word) : 0;
}
