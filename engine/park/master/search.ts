// The one search for Master boards. What it finds is shipped in levels/master/, so no player's device repeats it.
import { Random } from '../../core/random.ts';
import { present, type Result, refuse } from '../../core/result.ts';
import { count, type Tally } from '../../core/tally.ts';
import { type EndlessName, formatEndlessId, MASTER_BAYS } from '../endless/name.ts';
import { makeCandidate } from '../generator/candidate.ts';
import type { Recipe } from '../generator/recipe.ts';
import type { Level } from '../level.ts';
import { climbDepot } from './climb-depot.ts';
import { climbQueue, type QueueGate } from './climb-queue.ts';
import { DEMANDS, demandsOf, MOST_GUESTS, MOST_RIDES } from './grades.ts';
import { KnownDepots } from './likeness.ts';

const RECIPE: Recipe = {
  cols: 6,
  rows: 6,
  bays: MASTER_BAYS,
  plaza: 5,
  maxRides: MOST_RIDES,
  maxGuests: MOST_GUESTS,
  colors: 4,
  palette: 8,
  teacup: 8,
  viking: 4,
  coaster: 1,
  carousel: 0,
  ferris: 0,
  placements: 4,
  rails: 3,
  obstacleOnRail: 0,
  mysteries: 0,
  locks: 0,
  fountains: 0,
  flowerbeds: 0,
  open: 3,
  streakPercent: 65,
  groupPercent: 0,
  minCoverPercent: 64,
  maxGaps: 3,
  maxFree: 6,
};

/** Each number begins with the next of these, so that boards in a row call for different reasoning. */
const STYLES: readonly Partial<Recipe>[] = [
  { open: 2 },
  { plaza: 4 },
  { groupPercent: 40, streakPercent: 45 },
  { plaza: 3, colors: 5, carousel: 1 },
  { open: 2, colors: 3, plaza: 6, groupPercent: 40, streakPercent: 45 },
  { plaza: 3, carousel: 2 },
  { groupPercent: 25, streakPercent: 55, colors: 3 },
];
/** Some styles seldom reach the top grades, so a number then goes on to the next. */
const ATTEMPTS_A_STYLE = 16;

const FEWEST_RIDES = 10;

type Gate = 'easy-depot' | 'look-alike' | QueueGate;

interface Found extends EndlessName {
  readonly level: Level;
  readonly tally: Tally<Gate>;
}

/** Number 1 of each grade, then number 2, and so on. A longer search therefore begins with the same boards. */
export function* searchMasterBoards(boardsAGrade: number): Generator<Found> {
  const known = new KnownDepots();
  for (let number = 1; number <= boardsAGrade; number++) {
    for (const { grade } of DEMANDS) {
      const found = findBoard({ grade, number }, known);
      known.add(found.level);
      yield found;
    }
  }
}

function findBoard(name: EndlessName, known: KnownDepots): Found {
  const tally: Tally<Gate> = {};
  for (let attempt = 1; ; attempt++) {
    const level = climb(name, attempt, known);
    if (!level) continue;
    count(tally, level.ok ? 'passed' : level.error);
    if (level.ok) return { ...name, level: level.value, tally };
  }
}

/** Nothing, if the generator gives this attempt no depot to start from. */
function climb(name: EndlessName, attempt: number, known: KnownDepots): Result<Level, Gate> | undefined {
  const id = formatEndlessId(name);
  const style = STYLES[(name.number + Math.floor(attempt / ATTEMPTS_A_STYLE)) % STYLES.length];
  const recipe = { ...RECIPE, ...style };
  const start = makeCandidate(id, recipe, `${id}/${attempt}`);
  if (!start.ok || start.value.board.rides.length < FEWEST_RIDES) return undefined;

  const demands = demandsOf(name.grade);
  const random = new Random(`${id}/${attempt}/climb`);
  const board = climbDepot(start.value.board, demands, random);
  if (!board) return refuse('easy-depot');
  if (known.findLike(board)) return refuse('look-alike');
  const rides = [...board.rides]
    .sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0])
    .map((ride, index) => ({ ...ride, id: present(board.rides[index]).id }));
  const level = climbQueue({ ...board, rides }, recipe, demands, random);
  // A depot that was hard enough once is worth a second queue.
  return level.ok || level.error === 'too-easy'
    ? level
    : climbQueue({ ...board, rides }, recipe, demands, random);
}
