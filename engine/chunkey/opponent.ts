import type { Random } from '../core/random.ts';
import { between } from '../core/real.ts';
import type { Ground, Stone } from './stone.ts';
import { STANDARD, type Tuning, windowS } from './tuning.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A later throw sees more of the roll, and has less far to fly. */
const THROW_S = { easy: [0.6, 1.6], normal: [1.3, 2.8], hard: [2.4, 3.9] } as const;

/** What the computer has settled on for one round. */
export interface Plan {
  readonly power: number;
  readonly throwS: number;
  readonly guessedFriction: number;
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
  };
}

/** Where the stone would stop on even ground with the guessed friction, and with no spear in its way. */
export function expectedStopM({ atM, speed }: Stone, { guessedFriction }: Plan): number {
  return atM + (speed * speed) / (2 * guessedFriction);
}
