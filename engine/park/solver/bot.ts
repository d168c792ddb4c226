import { bitsWhere, countBits, nthBit } from '../../core/bits.ts';
import { Random } from '../../core/random.ts';
import type { Board } from '../level.ts';
import { loosestTarget } from '../level-checks.ts';
import { startRun } from '../rules.ts';
import { type Arrangement, afterSlide } from './packed-depot.ts';
import { type PackedPark, packPark } from './packed-park.ts';
import { Position } from './position.ts';

/** How many groups of the queue the bot looks at, besides the plaza. */
const LOOKAHEAD_GROUPS = 3;
const MEASURING_PLAYS = 300;
const NO_RIDE = -1;

/** What the bot did in a number of plays. */
export interface BotRecord {
  readonly plays: number;
  /** How many plays cleared at each peak. */
  readonly clearsByPeak: readonly number[];
}

/** How many plays cleared, or cleared within a peak. */
export function clearsOf({ clearsByPeak }: BotRecord, maxPeak = Infinity): number {
  return clearsByPeak.reduce((sum, clears, peak) => (peak <= maxPeak ? sum + clears : sum), 0);
}

/** Plays as a casual person does, never looking past the next send. It measures difficulty. */
export function playBot(park: PackedPark, plays: number, random: Random): BotRecord {
  const bot = new Bot(park, random);
  const clearsByPeak = [0, ...park.state.bays.map(() => 0)];
  for (let play = 0; play < plays; play++) {
    const peak = bot.play();
    if (peak !== undefined) clearsByPeak[peak] = (clearsByPeak[peak] ?? 0) + 1;
  }
  return { plays, clearsByPeak };
}

/** The bot's record on a valid board: always the same plays, so that it only changes when the board does. */
export function measureBoard(board: Board): BotRecord {
  return playBot(packPark(startRun(board).state), MEASURING_PLAYS, new Random('measure'));
}

class Bot {
  private readonly park: PackedPark;
  private readonly random: Random;
  private readonly start: Position;
  private readonly current: Position;
  private readonly hiddenAtStart: number;
  private arrangement: Arrangement = 0;
  /** Scratch space: for each slide on offer, where it leads and which rides it frees. */
  private readonly slides: Arrangement[] = [];
  private readonly freed: number[] = [];

  constructor(park: PackedPark, random: Random) {
    this.park = park;
    this.random = random;
    this.start = Position.startOf(park);
    this.current = new Position(park);
    this.hiddenAtStart = bitsWhere(park.state.depot, (ride) => ride.hidden);
  }

  /** The peak of one play, if it clears. */
  play(): number | undefined {
    const { depot, state } = this.park;
    let position = this.start;
    let hidden = this.hiddenAtStart;
    let { peak } = state;
    this.arrangement = depot.start;

    while (!position.isCleared) {
      if (position.parkedCount === state.bays.length) return undefined;
      const { remains, unlocked } = position;
      const unblocked = depot.unblocked(remains);
      const clear = unblocked & ~depot.blockedByRails(remains, this.arrangement);
      hidden &= ~clear;

      const wanted = position.wanted(LOOKAHEAD_GROUPS) & ~hidden;
      let ride = this.choose(remains, unblocked & unlocked & wanted, clear);
      if (ride === NO_RIDE) ride = this.choose(remains, unblocked & unlocked, clear);
      if (ride === NO_RIDE) return undefined;

      // A mystery ride that this slide uncovered is revealed on the next turn, when its path is still clear.
      peak = Math.max(peak, position.parkedCount + 1);
      this.current.send(position, ride);
      position = this.current;
    }
    return peak;
  }

  /** One of these rides that can be sent; failing that, one that a single slide frees, with the slide made. */
  private choose(remains: number, rides: number, clear: number): number {
    const ready = rides & clear;
    if (ready !== 0) return nthBit(ready, this.random.below(countBits(ready)));
    if (rides === 0) return NO_RIDE;

    const { depot } = this.park;
    let slides = 0;
    let pairs = 0;
    for (let rail = 0; rail < depot.rails.length; rail++) {
      const farthest = depot.reach(remains, this.arrangement, rail, 1);
      for (
        let distance = depot.reach(remains, this.arrangement, rail, -1);
        distance <= farthest;
        distance++
      ) {
        const arrangement = afterSlide(this.arrangement, rail, distance);
        const freed = rides & ~depot.blockedByRails(remains, arrangement);
        this.slides[slides] = arrangement;
        this.freed[slides++] = freed;
        pairs += countBits(freed);
      }
    }
    if (pairs === 0) return NO_RIDE;

    let rank = this.random.below(pairs);
    let slide = 0;
    while (rank >= countBits(this.freed[slide] ?? 0)) rank -= countBits(this.freed[slide++] ?? 0);
    this.arrangement = this.slides[slide] ?? 0;
    return nthBit(this.freed[slide] ?? 0, rank);
  }
}

export const FAIR_TARGET_PERCENT = 15;

/** The target is the fewest bays, or one more if the bot seldom clears with that few. */
export function chooseTarget(bays: number, minBays: number, record: BotRecord): number {
  const isFair = 100 * clearsOf(record, minBays) >= FAIR_TARGET_PERCENT * record.plays;
  return isFair ? minBays : loosestTarget({ bays, minBays });
}

/** The target of a board that the bot has not played yet. */
export function measureTarget(board: Board, minBays: number): number {
  return chooseTarget(board.bays, minBays, measureBoard(board));
}
