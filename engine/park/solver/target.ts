import type { Board } from '../level.ts';
import { loosestTarget } from '../target.ts';
import { type BotRecord, clearsOf, measureBoard } from './bot.ts';

export const FAIR_TARGET_PERCENT = 15;

/** The fewest bays, or one more where the bot seldom manages with them. */
export function chooseTarget(bays: number, minBays: number, record: BotRecord): number {
  const isFair = 100 * clearsOf(record, minBays) >= FAIR_TARGET_PERCENT * record.plays;
  return isFair ? minBays : loosestTarget({ bays, minBays });
}

/** The target of a board that the bot has not played yet. */
export function measureTarget(board: Board, minBays: number): number {
  return chooseTarget(board.bays, minBays, measureBoard(board));
}
