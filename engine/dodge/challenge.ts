import { hashText } from '../core/hash.ts';
import { type ChallengeRules, isWholeIn } from '../site/challenge.ts';
import { STEPS_PER_S } from './field.ts';
import { POINTS_PER_S, scoreOf } from './score.ts';
import type { Run } from './state.ts';

export interface DodgeChallenge {
  /** The seed, which alone decides what falls. */
  readonly course: number;
  readonly score: number;
  readonly seconds: number;
}

const COURSES = { first: 100_000, last: 999_999 } as const;
const MAX_SECONDS = 35_999;
/** Above what five rows pay at the top combo, each with a star and two near misses. Fewer than five fall in a second. */
const MAX_POINTS_PER_S = 1600;

/** Any change to what a course drops, or to what it pays, needs a new version. */
export const dodgeChallenges: ChallengeRules<DodgeChallenge, 'score' | 'seconds'> = {
  game: 'dodge',
  version: 1,
  write: ({ course, score, seconds }) => [course, score, seconds],
  read(fields) {
    const [course, score, seconds] = fields.map(Number);
    return isWholeIn(course, COURSES.first, COURSES.last) &&
      isWholeIn(seconds, 1, MAX_SECONDS) &&
      isWholeIn(score, seconds * POINTS_PER_S, seconds * MAX_POINTS_PER_S)
      ? { course, score, seconds }
      : undefined;
  },
  ranking: { score: ({ score }) => score, seconds: ({ seconds }) => seconds },
};

/** The seed of a course, chosen by any random text. */
export function pickCourse(entropy: string): string {
  return String(COURSES.first + (hashText(entropy) % (COURSES.last - COURSES.first + 1)));
}

/** Nothing for a stored run whose seed is no course number: its blocks depended on the player, so nobody else can get them. */
export function challengeOf(run: Run): DodgeChallenge | undefined {
  return dodgeChallenges.read([run.seed, String(scoreOf(run)), String(Math.floor(run.steps / STEPS_PER_S))]);
}
