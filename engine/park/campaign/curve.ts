import type { Board } from '../level.ts';
import { clearsOf, measureBoard } from '../solver/bot.ts';
import { planOfLevel, type Rates } from './plan.ts';

export interface CurvePoint {
  readonly level: number;
  readonly planned: Rates;
  readonly measured: Rates;
}

/** The measured rates are those that a generated file publishes, unless someone has edited its board since. */
export function measureLevel(number: number, board: Board, target: number): CurvePoint {
  const { clearPercent, starPercent } = planOfLevel(number);
  const record = measureBoard(board);
  const percentWithin = (peak: number): number =>
    Math.round((1000 * clearsOf(record, peak)) / record.plays) / 10;
  return {
    level: number,
    planned: { clearPercent, starPercent },
    measured: { clearPercent: percentWithin(board.bays), starPercent: percentWithin(target) },
  };
}
