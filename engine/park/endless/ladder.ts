// Where a player stands in endless play: the grade that follows them, and the board that they are on.

import * as z from 'zod/mini';
import type { FirstLadder } from './format-1.ts';
import {
  type EndlessName,
  formatEndlessId,
  isMasterGrade,
  LAST_NUMBER,
  MASTER_BOARDS,
  TOP_GRADE,
  TOP_MASTER_GRADE,
  type Twist,
  twistOf,
} from './name.ts';
import type { Played } from './played.ts';

/** A first-try clear climbs one rung and any other board drops two, which balances at two clears in three. */
export const RUNGS_A_GRADE = 2;
const RECENT_BOARDS = 30;
const TOP_RUNG = TOP_MASTER_GRADE * RUNGS_A_GRADE - 1;

const whole = (min: number, max: number) => z.int().check(z.minimum(min), z.maximum(max));
const count = whole(0, 99_999_999);

const standingSchema = z.object({
  /** The highest grade passed on this ladder. */
  proven: whole(0, TOP_MASTER_GRADE),
  /** How many of its boards have been cleared, and how often it has changed in any way. */
  clears: count,
  changes: count,
  rung: whole(0, TOP_RUNG),
  /** The current board's, or where to look for one. */
  number: whole(1, LAST_NUMBER),
  /** The first try is begun by a move, and lost by a stall or a restart. Leaving it, even for another device, is free. */
  firstTry: z.enum(['ahead', 'begun', 'lost']),
  /** First-try clears in a row. */
  run: count,
  /** The oldest first. */
  recent: z
    .array(z.object({ grade: whole(1, TOP_MASTER_GRADE), isUp: z.boolean() }))
    .check(z.maxLength(RECENT_BOARDS)),
});

export const ladderSchema = z.object({
  standing: standingSchema,
  /** The highest grade of any board passed, or 0. */
  bestGrade: whole(0, TOP_MASTER_GRADE),
  bestRun: count,
  isMasterOpen: z.boolean(),
});

type Standing = z.infer<typeof standingSchema>;
export type Ladder = z.infer<typeof ladderSchema>;

/** What decides the boards that a player is dealt. */
export interface Experience {
  /** Whether they have met all the mechanics of a twist. */
  knows(twist: Twist): boolean;
  /** The most stars earned on a board: 0 if it was given up, and nothing if it is new. */
  starsOn(name: EndlessName): number | undefined;
}

/** A changed ladder, and the board that the change has cleared or given up. */
export interface Change {
  readonly ladder: Ladder;
  readonly played?: EndlessName & Played;
}

/** Begins at the first fitting board after `number`. */
export function startLadder(grade: number, number: number, experience: Experience): Ladder {
  const place = { rung: firstRungOf(grade), number: numberAfter({ grade, number }, experience) };
  return {
    standing: { proven: 0, clears: 0, changes: 0, ...place, firstTry: 'ahead', run: 0, recent: [] },
    bestGrade: 0,
    bestRun: 0,
    isMasterOpen: false,
  };
}

/**
 * Of two standings, the one that has proven more stands, and then the one with more clears. Those only grow, so a
 * later copy always replaces an earlier one, while skipping boards on another device never outweighs a climb.
 */
export function mergeLadders(a: Ladder, b: Ladder): Ladder {
  // Parsing puts the fields in one order, so that a tie is broken the same way everywhere.
  const [one, other] = [standingSchema.parse(a.standing), standingSchema.parse(b.standing)];
  const order =
    one.proven - other.proven ||
    one.clears - other.clears ||
    one.changes - other.changes ||
    one.rung - other.rung ||
    (JSON.stringify(one) > JSON.stringify(other) ? 1 : -1);
  return {
    standing: order > 0 ? one : other,
    bestGrade: Math.max(a.bestGrade, b.bestGrade),
    bestRun: Math.max(a.bestRun, b.bestRun),
    isMasterOpen: a.isMasterOpen || b.isMasterOpen,
  };
}

export function gradeOfRung(rung: number): number {
  return Math.floor(rung / RUNGS_A_GRADE) + 1;
}

export function gradeOf({ standing }: Ladder): number {
  return gradeOfRung(standing.rung);
}

/** The board that the ladder deals at a grade. It passes over one that was played by a link or on another device. */
export function boardAt(ladder: Ladder, experience: Experience, grade = gradeOf(ladder)): EndlessName {
  const name = { grade, number: ladder.standing.number };
  if (isUnderWay(ladder, name)) return name;
  if (isMasterGrade(grade)) return masterBoardFrom(name, experience);
  return isFitting(name, experience) ? name : { grade, number: numberAfter(name, experience) };
}

/** The first new board of a Master grade. When none is left they go round again, those without three stars first. */
function masterBoardFrom({ grade, number }: EndlessName, experience: Experience): EndlessName {
  const boards = Array.from({ length: MASTER_BOARDS }, (_, index) => ({ grade, number: index + 1 }));
  const start = (number - 1) % MASTER_BOARDS;
  const round = [...boards.slice(start), ...boards.slice(0, start)];
  return (
    boards.find((name) => experience.starsOn(name) === undefined) ??
    round.find((name) => experience.starsOn(name) !== 3) ?? { grade, number: start + 1 }
  );
}

export function withMasterOpen(ladder: Ladder): Change {
  return { ladder: { ...ladder, isMasterOpen: true } };
}

/** Whether this is the ladder's board, and has had a move. */
export function isUnderWay(ladder: Ladder, { grade, number }: EndlessName): boolean {
  return (
    ladder.standing.firstTry !== 'ahead' && grade === gradeOf(ladder) && number === ladder.standing.number
  );
}

/**
 * The first move of a run. On the board that the ladder deals at another grade, it takes the player to that grade and
 * gives up a board that was under way. Until then, looking at any board costs nothing.
 */
export function withFirstMove(ladder: Ladder, name: EndlessName, experience: Experience): Change {
  if (isUnderWay(ladder, name) || boardAt(ladder, experience, name.grade).number !== name.number)
    return { ladder };
  const rung = name.grade === gradeOf(ladder) ? ladder.standing.rung : firstRungOf(name.grade);
  const left = withBoardGivenUp(
    isMasterGrade(name.grade) ? withMasterOpen(ladder).ladder : ladder,
    experience,
  );
  return { ...left, ladder: changed(left.ladder, { rung, number: name.number, firstTry: 'begun' }) };
}

export function withTryLost(ladder: Ladder, name: EndlessName): Change {
  const isLostNow = isUnderWay(ladder, name) && ladder.standing.firstTry === 'begun';
  return { ladder: isLostNow ? changed(ladder, { firstTry: 'lost' }) : ladder };
}

/** Any endless board may be cleared for its stars. Only the one under way moves the ladder. */
export function withClear(ladder: Ladder, name: EndlessName, stars: number, experience: Experience): Change {
  // One star means boosters or help. A Master board is easy to clear with a bay too many.
  const isPassed = isMasterGrade(name.grade) ? stars === 3 : stars > 1;
  const provenGrade = isPassed ? name.grade : 0;
  const credited = { ...ladder, bestGrade: Math.max(ladder.bestGrade, provenGrade) };
  if (!isUnderWay(ladder, name)) return { ladder: credited, played: { ...name, stars, step: 'none' } };

  const { firstTry, proven, clears } = ladder.standing;
  const isUp = firstTry === 'begun' && isPassed;
  const isMasterOpen = ladder.isMasterOpen || (isUp && stars === 3 && name.grade === TOP_GRADE);
  const counted = changed(
    { ...credited, isMasterOpen },
    { proven: Math.max(proven, provenGrade), clears: clears + 1 },
  );
  return leave(counted, { stars, step: isUp ? 'up' : 'down' }, experience);
}

/** A board that was only looked at is not given up: it stays the current one. */
export function withBoardGivenUp(ladder: Ladder, experience: Experience): Change {
  if (ladder.standing.firstTry === 'ahead') return { ladder };
  return leave(ladder, { stars: 0, step: 'down' }, experience);
}

/** The board that follows the current one: `up` after three stars on the first try, and `down` after giving it up. */
export function boardAfter(ladder: Ladder, step: 'up' | 'down', experience: Experience): EndlessName {
  const name = boardAt(ladder, experience);
  const begun = withFirstMove(ladder, name, experience).ladder;
  const stars = step === 'up' ? 3 : 0;
  return boardAt(leave(begun, { stars, step }, experience).ladder, {
    knows: (twist) => experience.knows(twist),
    starsOn: (other) =>
      formatEndlessId(other) === formatEndlessId(name)
        ? Math.max(stars, experience.starsOn(name) ?? 0)
        : experience.starsOn(other),
  });
}

function leave(ladder: Ladder, played: Played, experience: Experience): Change {
  const { standing } = ladder;
  const name = { grade: gradeOf(ladder), number: standing.number };
  const isUp = played.step === 'up';
  // The step from grade 10 to the Master grades takes three stars, as every step among them does.
  const topRung = played.stars === 3 ? TOP_RUNG : firstRungOf(TOP_GRADE + 1) - 1;
  const rung = isUp ? Math.min(standing.rung + 1, topRung) : Math.max(standing.rung - RUNGS_A_GRADE, 0);
  const run = isUp ? standing.run + 1 : 0;
  const recent = [...standing.recent, { grade: name.grade, isUp }].slice(-RECENT_BOARDS);
  const moved = changed({ ...ladder, bestRun: Math.max(ladder.bestRun, run) }, { rung, run, recent });
  const number = numberAfter({ ...name, grade: gradeOf(moved) }, experience);
  return { ladder: changed(moved, { number, firstTry: 'ahead' }), played: { ...name, ...played } };
}

function changed(ladder: Ladder, change: Partial<Standing>): Ladder {
  return { ...ladder, standing: { ...ladder.standing, ...change, changes: ladder.standing.changes + 1 } };
}

function firstRungOf(grade: number): number {
  return (grade - 1) * RUNGS_A_GRADE;
}

function isFitting(name: EndlessName, experience: Experience): boolean {
  return experience.knows(twistOf(name)) && experience.starsOn(name) === undefined;
}

/** After the last number they start again. */
function numberAfter({ grade, number }: EndlessName, experience: Experience): number {
  if (isMasterGrade(grade)) return (number % MASTER_BOARDS) + 1;
  for (let ahead = 0; ahead < LAST_NUMBER; ahead++) {
    const name = { grade, number: ((number + ahead) % LAST_NUMBER) + 1 };
    if (isFitting(name, experience)) return name.number;
  }
  return number;
}

/** A standing as it was first stored, in today's form, from which play goes on. */
export function toLadder({ standing, bestGrade, bestRun }: FirstLadder): Ladder {
  const { turn, rung, number, tries, run } = standing;
  const climbed = standing.recent.filter(({ step }) => step !== 'none');
  const hasCleared = climbed.some(({ stars }) => stars > 0);
  return {
    standing: {
      proven: hasCleared ? bestGrade : 0,
      // A board took two turns: one to begin it and one to leave it.
      clears: hasCleared ? Math.ceil(turn / 2) : 0,
      changes: turn,
      rung,
      number,
      firstTry: tries === 0 ? 'ahead' : tries === 1 ? 'begun' : 'lost',
      run,
      recent: climbed.map(({ grade, step }) => ({ grade, isUp: step === 'up' })),
    },
    bestGrade,
    bestRun,
    isMasterOpen: climbed.some(
      ({ grade, stars, step }) => grade === TOP_GRADE && stars === 3 && step === 'up',
    ),
  };
}
