// Where a player stands in endless play: the grade that follows them, the board they are on, and the latest few.
import * as z from 'zod/mini';
import { MAX_RUN_MS, type Score } from '../score.ts';
import { countSchema, NO_TALLY, type Tally } from './format-1.ts';
import { type EndlessName, LAST_NUMBER, TOP_GRADE, TWISTS, type Twist, twistOf } from './name.ts';

/** A first-try clear climbs one rung and any other board drops two, which balances at two clears in three. */
export const RUNGS_A_GRADE = 2;
const RECENT_BOARDS = 30;
const TOP_RUNG = TOP_GRADE * RUNGS_A_GRADE - 1;

const whole = (min: number, max: number) => z.int().check(z.minimum(min), z.maximum(max));

const playedSchema = z.object({
  grade: whole(1, TOP_GRADE),
  number: whole(1, LAST_NUMBER),
  /** The most so far, and the time of the clear that won them. Both are 0 for a board that was given up. */
  stars: whole(0, 3),
  ms: whole(0, MAX_RUN_MS),
  /** How it moved the player on the ladder. A board from a link does not. */
  step: z.enum(['up', 'down', 'none']),
});

const standingSchema = z.object({
  /** How many times the standing has changed. Of two copies, the one that has been played further wins. */
  turn: countSchema,
  rung: whole(0, TOP_RUNG),
  /** The current board's number, and how often it has been begun. */
  number: whole(1, LAST_NUMBER),
  tries: countSchema,
  /** First-try clears in a row. */
  run: countSchema,
  /** The oldest first. */
  recent: z.array(playedSchema).check(z.maxLength(RECENT_BOARDS)),
});

export const ladderSchema = z.object({
  standing: standingSchema,
  /** The highest grade cleared without boosters or help, or 0. */
  bestGrade: whole(0, TOP_GRADE),
  bestRun: countSchema,
});

export type Played = z.infer<typeof playedSchema>;
type Standing = z.infer<typeof standingSchema>;
export type Ladder = z.infer<typeof ladderSchema>;

/** Whether the player has met all the mechanics of a twist. */
export type IsKnown = (twist: Twist) => boolean;

/** A changed ladder, and what the change adds to the device's tally. */
export interface Settled {
  readonly ladder: Ladder;
  readonly gained: Tally;
}

/** Begins at the first board after `number` that the player knows the mechanics of. */
export function startLadder(grade: number, number: number, isKnown: IsKnown): Ladder {
  const rung = (grade - 1) * RUNGS_A_GRADE;
  const standing = { turn: 0, rung, number: numberAfter(number, isKnown), tries: 0, run: 0, recent: [] };
  return { standing, bestGrade: 0, bestRun: 0 };
}

export function mergeLadders(a: Ladder, b: Ladder): Ladder {
  // Parsing puts the fields in one order, so that a tie is broken the same way everywhere.
  const [first, second] = [standingSchema.parse(a.standing), standingSchema.parse(b.standing)];
  const isFirst =
    first.turn === second.turn ? JSON.stringify(first) > JSON.stringify(second) : first.turn > second.turn;
  return {
    standing: isFirst ? first : second,
    bestGrade: Math.max(a.bestGrade, b.bestGrade),
    bestRun: Math.max(a.bestRun, b.bestRun),
  };
}

export function currentBoard({ standing: { rung, number } }: Ladder): EndlessName {
  return { grade: Math.floor(rung / RUNGS_A_GRADE) + 1, number };
}

export function isCurrent(ladder: Ladder, name: EndlessName): boolean {
  return isSame(currentBoard(ladder), name);
}

export function playedOf({ standing }: Ladder, name: EndlessName): Played | undefined {
  return standing.recent.findLast((each) => isSame(each, name));
}

/** A try begins with its first move. */
export function withTryBegun(ladder: Ladder, name: EndlessName): Ladder {
  return isCurrent(ladder, name) ? changed(ladder, { tries: ladder.standing.tries + 1 }) : ladder;
}

/** Any endless board may be cleared for its stars, which count once. Only the current one moves the ladder. */
export function withClear(
  ladder: Ladder,
  name: EndlessName,
  { stars, ms }: Score,
  isKnown: IsKnown,
): Settled {
  const before = playedOf(ladder, name);
  const had = before?.stars ?? 0;
  const earned = { stars: Math.max(0, stars - had), perfect: Number(stars === 3 && had < 3) };
  const best = {
    grade: name.grade,
    number: name.number,
    ...(before && had >= stars ? before : { stars, ms }),
  };
  const proven = { ...ladder, bestGrade: Math.max(ladder.bestGrade, stars > 1 ? name.grade : 0) };

  if (isCurrent(ladder, name)) {
    const step = ladder.standing.tries <= 1 && stars > 1 ? 'up' : 'down';
    const left = leave(proven, { ...best, step }, isKnown);
    return { ladder: left.ladder, gained: { ...left.gained, ...earned } };
  }
  const played: Played = { ...best, step: before?.step ?? 'none' };
  const { recent } = ladder.standing;
  return {
    ladder: changed(proven, {
      recent: before ? recent.map((each) => (each === before ? played : each)) : withLatest(recent, played),
    }),
    gained: { ...NO_TALLY, ...earned },
  };
}

/** Moves on without clearing the current board. One that was only looked at costs nothing. */
export function withBoardLeft(ladder: Ladder, isKnown: IsKnown): Settled {
  const name = currentBoard(ladder);
  if (ladder.standing.tries > 0) return leave(ladder, { ...name, stars: 0, ms: 0, step: 'down' }, isKnown);
  return { ladder: changed(ladder, { number: numberAfter(name.number, isKnown) }), gained: NO_TALLY };
}

/** The player's own choice. A board that was begun is given up. */
export function withGrade(ladder: Ladder, grade: number, isKnown: IsKnown): Settled {
  if (grade === currentBoard(ladder).grade) return { ladder, gained: NO_TALLY };
  const left = ladder.standing.tries > 0 ? withBoardLeft(ladder, isKnown) : { ladder, gained: NO_TALLY };
  return { ...left, ladder: changed(left.ladder, { rung: (grade - 1) * RUNGS_A_GRADE }) };
}

/** The boards that may follow the current one: after a first-try clear, and after anything else. */
export function boardsAfter(ladder: Ladder, isKnown: IsKnown): EndlessName[] {
  return (['up', 'down'] as const).map((step) =>
    currentBoard(leave(ladder, { ...currentBoard(ladder), stars: 0, ms: 0, step }, isKnown).ladder),
  );
}

function leave(ladder: Ladder, played: Played, isKnown: IsKnown): Settled {
  const { rung, number, run, recent } = ladder.standing;
  const isUp = played.step === 'up';
  const standing = {
    rung: isUp ? Math.min(rung + 1, TOP_RUNG) : Math.max(rung - RUNGS_A_GRADE, 0),
    number: numberAfter(number, isKnown),
    tries: 0,
    run: isUp ? run + 1 : 0,
    recent: withLatest(recent, played),
  };
  return {
    ladder: changed({ ...ladder, bestRun: Math.max(ladder.bestRun, standing.run) }, standing),
    gained: { ...NO_TALLY, boards: 1, firstTries: Number(isUp) },
  };
}

function changed(ladder: Ladder, change: Partial<Standing>): Ladder {
  return { ...ladder, standing: { ...ladder.standing, ...change, turn: ladder.standing.turn + 1 } };
}

function withLatest(recent: readonly Played[], played: Played): Played[] {
  return [...recent, played].slice(-RECENT_BOARDS);
}

function numberAfter(number: number, isKnown: IsKnown): number {
  // Two rounds, because the last one before the numbers start again is cut short.
  const ahead = [...TWISTS, ...TWISTS].map((_, index) => ((number + index) % LAST_NUMBER) + 1);
  return ahead.find((each) => isKnown(twistOf({ number: each }))) ?? number;
}

function isSame(a: EndlessName, b: EndlessName): boolean {
  return a.grade === b.grade && a.number === b.number;
}
