import { ok, type Result, refuse } from '../core/result.ts';
import { isParkDate } from '../site/calendar.ts';
import type { Ranking } from '../site/challenge.ts';
import {
  baysOf,
  type EndlessName,
  formatEndlessId,
  isMasterGrade,
  MASTER_BAYS,
  parseEndlessId,
  twistOf,
} from './endless/name.ts';
import { LIMITS, type Puzzle } from './level.ts';
import type { Score } from './score.ts';
import { MAX_RUN_MS } from './score.ts';
import { isLevelNumber } from './zones.ts';

/** A campaign level's number, a daily park's date, or an endless board's name. */
export type ChallengeBoard = number | string | EndlessName;

/** A record to beat. Links are anonymous: these four values are all they carry. */
export interface Challenge {
  readonly board: ChallengeBoard;
  readonly seconds: number;
  readonly peak: number;
  readonly stars: number;
}

/** As `compareScores`, but in whole seconds, since that is all a link carries. */
export const CHALLENGE_RANKING: Ranking<Challenge, 'stars' | 'peak' | 'seconds'> = {
  stars: ({ stars }) => stars,
  peak: ({ peak }) => -peak,
  seconds: ({ seconds }) => -seconds,
};

export interface BadChallenge {
  readonly code: 'bad-challenge';
  readonly field: 'path' | keyof Challenge;
}

const MAX_CHALLENGE_SECONDS = MAX_RUN_MS / 1000;

const PATH = /^\/c\/([^/]+)\/([^/]+)\/([^/]+)\/([^/]+)\/?$/;
const COUNT = /^[1-9]\d{0,4}$/;

/** Reads `/c/:board/:seconds/:peak/:stars`. The date may be in the future: that is for the caller to judge. */
export function parseChallenge(path: string): Result<Challenge, BadChallenge> {
  const bad = (field: BadChallenge['field']) => refuse({ code: 'bad-challenge', field });
  const [matched, name = '', ...words] = PATH.exec(path) ?? [];
  if (!matched) return bad('path');

  const board = isParkDate(name) ? name : (parseEndlessId(name) ?? countOf(name));
  const [seconds = 0, peak = 0, stars = 0] = words.map(countOf);
  if (typeof board === 'number' && !isLevelNumber(board)) return bad('board');
  if (seconds < 1 || seconds > MAX_CHALLENGE_SECONDS) return bad('seconds');
  if (peak < 1 || peak > LIMITS.maxBays) return bad('peak');
  if (stars < 1 || stars > 3) return bad('stars');
  return ok({ board, seconds, peak, stars });
}

export function formatChallenge({ board, seconds, peak, stars }: Challenge): string {
  return `/c/${typeof board === 'object' ? formatEndlessId(board) : board}/${seconds}/${peak}/${stars}`;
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

/** As `isPossibleRecord`, from an endless board's name alone. Each has its twist's bays or four, and can be cleared with a bay to spare. */
export function isPlausibleRecord(name: EndlessName, record: Pick<Challenge, 'stars' | 'peak'>): boolean {
  const bays = isMasterGrade(name.grade) ? MASTER_BAYS : baysOf(twistOf(name));
  return isPossibleRecord({ bays, minBays: 1, target: record.stars === 3 ? bays - 1 : 1 }, record);
}

/** 0 for anything but a positive number without leading zeros, so that each record has one link. */
function countOf(word: string): number {
  return COUNT.test(word) ? Number(word) : 0;
}
