export const STEPS_PER_S = 60;
export const FIELD_M = 64;
/** Where the runners and the stone set off. */
export const START_M = 1;

/** The numbers that a player may change, each with its standard value and its range. Speeds are in m/s. */
export const KNOBS = {
  slowestRoll: { initial: 8.5, min: 4, max: 12, step: 0.1 },
  fastestRoll: { initial: 16, min: 12, max: 20, step: 0.1 },
  /** In m/s². */
  friction: { initial: 2.4, min: 1, max: 5, step: 0.1 },
  /** How far a round's friction may be from the above. */
  frictionPercent: { initial: 15, min: 0, max: 40, step: 1 },
  /** How far the friction at one spot may be from the round's. */
  bumpPercent: { initial: 25, min: 0, max: 80, step: 1 },
  /** The time that the power bar takes to rise, and again to fall. */
  swingS: { initial: 0.75, min: 0.3, max: 2, step: 0.05 },
  runSpeed: { initial: 4.2, min: 2, max: 8, step: 0.1 },
  lineM: { initial: 19, min: 10, max: 30, step: 1 },
  /** The deviation of a spear's error, as a share of the distance thrown. */
  spearErrorPercent: { initial: 2.5, min: 0, max: 10, step: 0.1 },
  /** A planted spear catches a slower stone, and is toppled by a faster one. */
  catchSpeed: { initial: 3.2, min: 0, max: 8, step: 0.1 },
  keptSpeedPercent: { initial: 70, min: 10, max: 100, step: 1 },
  closeCm: { initial: 25, min: 5, max: 100, step: 1 },
  winningScore: { initial: 7, min: 1, max: 15, step: 1 },
  easyMisjudgePercent: { initial: 30, min: 0, max: 60, step: 1 },
  normalMisjudgePercent: { initial: 15, min: 0, max: 60, step: 1 },
  hardMisjudgePercent: { initial: 6, min: 0, max: 60, step: 1 },
} as const;

export type Knob = keyof typeof KNOBS;
export type Tuning = Readonly<Record<Knob, number>>;

export const STANDARD = Object.fromEntries(
  Object.entries(KNOBS).map(([knob, { initial }]) => [knob, initial]),
) as Tuning;

export function isStandard(tuning: Tuning): boolean {
  return (Object.keys(KNOBS) as Knob[]).every((knob) => tuning[knob] === STANDARD[knob]);
}

/** How long the runners take to reach the line. A spear not thrown by then is a foul. */
export function windowS({ lineM, runSpeed }: Tuning): number {
  return (lineM - START_M) / runSpeed;
}

export function runnerM(tuning: Tuning, elapsedS: number): number {
  return Math.min(tuning.lineM, START_M + tuning.runSpeed * elapsedS);
}

/** Where tuning has shortened the run, the computer throws at this share of its usual time instead of fouling. */
export function hurryOf(tuning: Tuning): number {
  return Math.min(1, windowS(tuning) / windowS(STANDARD));
}
