import { Random } from '../../engine/core/random.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { TWISTS, twistOf } from '../../engine/park/endless/name.ts';
import type { Board, Level } from '../../engine/park/level.ts';
import { parseMove, splitMoves } from '../../engine/park/moves.ts';
import { applyMove, startRun } from '../../engine/park/rules.ts';
import { clearsOf, measureBoard } from '../../engine/park/solver/bot.ts';
import { packPark } from '../../engine/park/solver/packed-park.ts';
import { solve } from '../../engine/park/solver/solve.ts';
import { GRADES, namesOfGrade } from '../engine/park/support/endless.ts';
import { playPlanner } from './planner.ts';
import { mean, Report } from './report.ts';

/** The same board without its twist, for those that can be taken away. */
const WITHOUT_TWIST = {
  'three-bays': (board) => ({ ...board, bays: 4 }),
  'tiny-plaza': (board) => ({ ...board, plaza: 5 }),
  locks: (board) => ({ ...board, rides: board.rides.map((ride) => ({ ...ride, maintenance: 0 })) }),
  families: (board) => ({ ...board, queue: [...board.queue.replaceAll(' ', '')].join(' ') }),
};

const withoutFog = (board: Board): Board => ({
  ...board,
  rides: board.rides.map((ride) => ({ ...ride, mystery: false })),
});

function plannerLossPercent(board: Board): number {
  return 100 - 2 * playPlanner(packPark(startRun(board).state), 3, 50, new Random('fog'));
}

function clearPercent(board: Board): number {
  const record = measureBoard(board);
  return (100 * clearsOf(record)) / record.plays;
}

/** How many sends of the solution are made where another ride could be sent that would cost the third star. */
function realChoices(level: Level): number {
  let { state } = startRun(level);
  let choices = 0;
  for (const word of splitMoves(level.solution)) {
    const move = parseMove(word).value;
    const costs = ({ id }) => {
      const step = applyMove(state, { type: 'send', ride: id });
      return step.ok && solve(packPark(step.value.state), { maxPeak: level.target }).verdict === 'unsolvable';
    };
    if (move.type === 'send' && state.depot.some(costs)) choices++;
    state = applyMove(state, move).value.state;
  }
  return choices;
}

/** A twist is dull if its boards offer no choices that matter, or play the same without it. */
export default async function twists(): Promise<boolean> {
  const report = new Report();
  const names = GRADES.flatMap((grade) => namesOfGrade(grade, 4));
  for (const twist of TWISTS) {
    const levels = names.filter((name) => twistOf(name) === twist).map(endlessLevel);
    report.atLeast(`${twist}: choices that matter, a board`, mean(levels.map(realChoices)), 3);
    if (twist === 'fog') {
      // The bot never plans with a ride that is still blocked, so only a planner can feel the fog.
      const losses = (boards: readonly Board[]) => mean(boards.map(plannerLossPercent));
      const [foggy, clear] = [losses(levels), losses(levels.map(withoutFog))];
      report.atLeast(`  times the planner's losses, of ${clear.toFixed(1)}% without it`, foggy / clear, 2);
    }
    const without = WITHOUT_TWIST[twist];
    if (!without) continue;
    const changes = levels.map((level) => Math.abs(clearPercent(without(level)) - clearPercent(level)));
    report.atLeast("  points by which it changes the bot's clears", mean(changes), 10);
  }
  return report.met;
}
