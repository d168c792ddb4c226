// The three opponents of the plain match.

import { between } from '../core/fractions.ts';
import type { Random } from '../core/random.ts';
import type { Plan } from './opponent.ts';
import { LEVELS, type Level, type Opponent } from './roster.ts';
import { hurryOf, type Tuning } from './tuning.ts';

/** A later throw sees more of the roll, and has less far to fly. */
const THROW_S = { easy: [0.6, 1.6], normal: [1.3, 2.8], hard: [2.4, 3.9] } as const;

/**
 * Hard aims a little short, to catch the stone at this share of the catching speed. Aiming at the stop would waste
 * its judgement: a worse spear that happens to fall short catches the stone first.
 */
const HARD_MEETING_SHARE = 0.75;

export function isLevel(opponent: Opponent): opponent is Level {
  return LEVELS.some((level) => level === opponent);
}

/** A level does not read the roll. Its judgement is the round's `friction`, blurred by its own amount. */
export function planLevel(
  level: Level,
  tuning: Tuning,
  friction: number,
  catchSpeed: number,
  random: Random,
): Plan {
  const [earliestS, latestS] = THROW_S[level];
  const misjudge = tuning[`${level}MisjudgePercent`] / 100;
  return {
    power: between(random, 0.1, 0.95),
    throwS: between(random, earliestS, latestS) * hurryOf(tuning),
    guessedFriction: friction * (1 + between(random, -misjudge, misjudge)),
    trustsEye: 0,
    misjudge: 0,
    meetingSpeed: level === 'hard' ? catchSpeed * HARD_MEETING_SHARE : 0,
  };
}
