import type { Random } from '../core/random.ts';
import { between, clamp } from '../core/real.ts';
import { flightS } from './spear.ts';
import type { Ground, Stone } from './stone.ts';
import { STANDARD, type Tuning, windowS } from './tuning.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A later throw sees more of the roll, and has less far to fly. */
const THROW_S = { easy: [0.6, 1.6], normal: [1.3, 2.8], hard: [2.4, 3.9] } as const;

/**
 * Hard aims a little short, to catch the stone at this share of the catching speed. Aiming at the stop would waste
 * its judgement: a worse spear that happens to fall short catches the stone first.
 */
const HARD_MEETING_SHARE = 0.75;
const LANDING_MARGIN_S = 0.1;

/** What the computer has settled on for one round. */
export interface Plan {
  readonly power: number;
  readonly throwS: number;
  readonly guessedFriction: number;
  /** How fast it wants the stone to be on reaching its spear. */
  readonly meetingSpeed: number;
}

export function planRound(level: Level, tuning: Tuning, ground: Ground, random: Random): Plan {
  const [earliestS, latestS] = THROW_S[level];
  const misjudge = tuning[`${level}MisjudgePercent`] / 100;
  // Where tuning has shortened the run, the computer hurries instead of fouling.
  const hurry = Math.min(1, windowS(tuning) / windowS(STANDARD));
  return {
    power: between(random, 0.1, 0.95),
    throwS: between(random, earliestS, latestS) * hurry,
    guessedFriction: ground.friction * (1 + between(random, -misjudge, misjudge)),
    meetingSpeed: level === 'hard' ? tuning.catchSpeed * HARD_MEETING_SHARE : 0,
  };
}

/** Where it throws from `fromM`. It takes the ground for even, and sees no spear in the stone's way. */
export function aimOf({ atM, speed }: Stone, fromM: number, { guessedFriction, meetingSpeed }: Plan): number {
  const stopM = atM + speed ** 2 / (2 * guessedFriction);
  // A spear can only catch a stone that has not yet passed when it lands.
  const speedAtLanding = speed - guessedFriction * (flightS(stopM - fromM) + LANDING_MARGIN_S);
  return stopM - clamp(speedAtLanding, 0, meetingSpeed) ** 2 / (2 * guessedFriction);
}
