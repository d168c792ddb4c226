import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../engine/core/random.ts';
import { DAILY_RECIPE } from '../../engine/park/daily.ts';
import { candidatesOf } from '../../engine/park/generator/batch.ts';
import { playBot } from '../../engine/park/solver/bot.ts';
import { packPark } from '../../engine/park/solver/packed-park.ts';
import { solve, solveBoard } from '../../engine/park/solver/solve.ts';
import type { ParkState } from '../../engine/park/state.ts';
import { FREE_TEACUPS, LONG_RAILS } from '../engine/support/slow-boards.ts';
import { Figures, inMs, percentile, timed } from './engine-figures.ts';
import { plainBot, plainSolve } from './plain-park.ts';

const BOARDS = 40;
const PLAYS = 80;
const ROUNDS = 3;
/** The packed code is so quick that it is run this often for each plain run, to be timed as steadily. */
const REPEATS = 30;

type Way = (state: ParkState) => unknown;

function packedSolve(state: ParkState) {
  const answer = solve(packPark(state));
  if (answer.verdict !== 'solved') return undefined;
  return {
    peak: answer.peak,
    order: answer.moves.flatMap((move) => (move.type === 'send' ? move.ride : [])),
  };
}

function race(figures: Figures, name: string, states: readonly ParkState[], packed: Way, plain: Way): void {
  const runPacked = () => Array.from({ length: REPEATS }, () => states.map(packed))[0];
  runPacked();
  const rounds = Array.from({ length: ROUNDS }, () => ({
    packed: timed(runPacked),
    plain: timed(() => states.map(plain)),
  }));
  const packedMs =
    percentile(
      rounds.map((round) => round.packed.ms),
      50,
    ) /
    REPEATS /
    states.length;
  const plainMs =
    percentile(
      rounds.map((round) => round.plain.ms),
      50,
    ) / states.length;
  const isSame = rounds.every((round) => isDeepStrictEqual(round.packed.value, round.plain.value));
  const ratio = plainMs / packedMs;
  figures.check(
    name,
    `${ratio.toFixed(0)}× (${inMs(packedMs)}, ${inMs(plainMs)})`,
    'at least 50× plain',
    ratio >= 50,
  );
  figures.check('  answers', isSame ? 'the same' : 'differ', 'the same', isSame);
}

/** The packed solver and bot, packing included, against the plain ones on daily candidates; then the slow boards. */
export default async function solver(): Promise<boolean> {
  const figures = new Figures();
  const candidates = [...candidatesOf('bench', DAILY_RECIPE, 10 * BOARDS, {})].slice(0, BOARDS);
  const states = candidates.map(({ park }) => park.state);

  race(figures, 'solving a daily candidate', states, packedSolve, plainSolve);
  race(
    figures,
    `${PLAYS} bot plays`,
    states,
    (state) => playBot(packPark(state), PLAYS, new Random('bench')).clearsByPeak,
    (state) => plainBot(state, PLAYS, new Random('bench')),
  );

  for (const board of [FREE_TEACUPS, LONG_RAILS]) {
    const { value, ms } = timed(() => solveBoard(board));
    figures.check(
      board.id,
      `${value.verdict} in ${inMs(ms)}`,
      'out of budget within 2 s',
      value.verdict === 'out-of-budget' && ms <= 2000,
    );
  }
  return figures.allMet;
}
