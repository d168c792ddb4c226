import { Random } from '../../core/random.ts';
import { type Candidate, makeCandidate, toLevel } from '../generator/candidate.ts';
import type { Level } from '../level.ts';
import { RIDE_SIZES } from '../pieces.ts';
import { type BotRecord, clearsOf, playBot } from '../solver/bot.ts';
import { packPark } from '../solver/packed-park.ts';
import { solve } from '../solver/solve.ts';
import {
  clearPercentOf,
  type EndlessName,
  formatEndlessId,
  isEndlessNumber,
  isGrade,
  type Twist,
  twistOf,
} from './name.ts';
import { recipeOf } from './recipes.ts';

/** A few plays throw out the boards that are far off, and many more then measure the rest. */
const SCREENING = { plays: 25, points: 20 };
const MEASURING = { plays: 200, points: 7 };
/** The fewest clears, and the fewest losses, among the measuring plays. */
const FEWEST_OF_EACH = 2;
const FEWEST_GIANTS = 4;

/** Far more than any board has needed. It only keeps a bug from looping for ever. */
const MAX_CANDIDATES = 20_000;

/** The proven board of a grade and number. */
export function endlessLevel(name: EndlessName): Level {
  const id = formatEndlessId(name);
  if (!isGrade(name.grade) || !isEndlessNumber(name.number)) throw new Error(`There is no board ${id}`);

  const twist = twistOf(name);
  for (let candidate = 1; candidate <= MAX_CANDIDATES; candidate++) {
    const made = makeCandidate(id, recipeOf(twist, name.grade), `${id}/${candidate}`);
    const record = made.ok && isWorthPlaying(made.value, twist) && recordAtGrade(made.value, name.grade);
    if (made.ok && record) return toLevel(made.value, record);
  }
  throw new Error(`None of ${MAX_CANDIDATES} candidates for ${id} passed`);
}

/** A bay to spare sets three stars apart from two. Two of the twists also promise more than a recipe can. */
function isWorthPlaying(candidate: Candidate, twist: Twist): boolean {
  const { bays, rides } = candidate.board;
  if (candidate.minBays === bays) return false;
  if (twist === 'giants')
    return rides.filter(({ kind }) => RIDE_SIZES[kind].width > 1).length >= FEWEST_GIANTS;
  return twist !== 'rail-yard' || slidesSaveABay(candidate);
}

function slidesSaveABay({ park, minBays }: Candidate): boolean {
  return solve(packPark(park.state, false), { maxPeak: minBays }).verdict === 'unsolvable';
}

/** The bot's record, if it clears the candidate about as often as the grade asks. */
function recordAtGrade({ park, seed }: Candidate, grade: number): BotRecord | undefined {
  const random = new Random(`${seed}/bot`);
  const within = ({ plays, points }: typeof MEASURING): BotRecord | undefined => {
    const record = playBot(park, plays, random);
    return Math.abs(100 * clearsOf(record) - clearPercentOf(grade) * plays) <= points * plays
      ? record
      : undefined;
  };
  const record = within(SCREENING) && within(MEASURING);
  // A board that the bot cannot lose is no puzzle, and one that it never clears may have only one way through.
  const clears = record ? clearsOf(record) : 0;
  return clears >= FEWEST_OF_EACH && MEASURING.plays - clears >= FEWEST_OF_EACH ? record : undefined;
}
