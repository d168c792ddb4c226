import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../engine/core/random.ts';
import { DAILY_RECIPE } from '../../engine/park/daily.ts';
import { candidatesOf } from '../../engine/park/generator/candidate.ts';
import { playBot } from '../../engine/park/solver/bot.ts';
import { packPark } from '../../engine/park/solver/packed-park.ts';
import { solve, solveBoard } from '../../engine/park/solver/solve.ts';
import type { ParkState } from '../../engine/park/state.ts';
import { FREE_TEACUPS, LONG_RAILS } from '../engine/park/support/slow-boards.ts';
import { plainBot, plainSolve } from './plain-park.ts';
import { median, Report } from './report.ts';
import { timed } from './timed.ts';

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

function race(report: Report, name: string, states: readonly ParkState[], packed: Way, plain: Way): void {
  const runPacked = () => Array.from({ length: REPEATS }, () => states.map(packed))[0];
  runPacked();
  const rounds = Array.from({ length: ROUNDS }, () => ({
    packed: timed(runPacked),
    plain: timed(() => states.map(plain)),
  }));
  const packedMs = median(rounds.map((round) => round.packed.ms)) / REPEATS / states.length;
  const plainMs = median(rounds.map((round) => round.plain.ms)) / states.length;
  const differing = rounds.filter((round) => !isDeepStrictEqual(round.packed.value, round.plain.value));
  report.note(`${name}, plain`, plainMs, 'ms');
  report.note(`${name}, packed`, packedMs, 'ms');
  report.atLeast(`${name}, speed-up`, plainMs / packedMs, 50, '×');
  report.atMost(`${name}, rounds whose answers differ`, differing.length, 0);
}

/** The packed solver and bot, packing included, against the plain ones on daily candidates; then the slow boards. */
export default async function solver(): Promise<boolean> {
  const report = new Report();
  const candidates = [...candidatesOf('bench', DAILY_RECIPE, 10 * BOARDS, {})].slice(0, BOARDS);
  const states = candidates.map(({ park }) => park.state);

  race(report, 'solving a daily candidate', states, packedSolve, plainSolve);
  race(
    report,
    `${PLAYS} bot plays`,
    states,
    (state) => playBot(packPark(state), PLAYS, new Random('bench')).clearsByPeak,
    (state) => plainBot(state, PLAYS, new Random('bench')),
  );

  for (const board of [FREE_TEACUPS, LONG_RAILS]) {
    const { value, ms } = timed(() => solveBoard(board));
    if (value.verdict !== 'out-of-budget') throw new Error(`${board.id} is not slow: it is ${value.verdict}`);
    report.atMost(`out of budget on ${board.id}`, ms, 2000, 'ms');
  }
  return report.met;
}
