import { loosestTarget } from '../target.ts';
import { type BotRecord, clearsOf } from './bot.ts';

const FAIR_TARGET_PERCENT = 15;

/** The fewest bays, or one more where the bot seldom manages with them. */
export function chooseTarget(bays: number, minBays: number, record: BotRecord): number {
  const isFair = 100 * clearsOf(record, minBays) >= FAIR_TARGET_PERCENT * record.plays;
  return isFair ? minBays : loosestTarget({ bays, minBays });
}
