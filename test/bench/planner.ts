import { bitsWhere, lowestBit } from '../../engine/core/bits.ts';
import type { Random } from '../../engine/core/random.ts';
import { Exits } from '../../engine/park/solver/exits.ts';
import type { PackedPark } from '../../engine/park/solver/packed-park.ts';
import { Position } from '../../engine/park/solver/position.ts';

const CLEARED = 100;
const STALLED = -100;

/**
 * Plays as a careful person does: it finds any slides, tries every order of the next `sends` rides, and makes the
 * first send of an order that leaves the fewest bays taken. It reads the queue, but plans with no ride whose colour
 * is still hidden. Returns how many plays cleared.
 */
export function playPlanner(park: PackedPark, sends: number, plays: number, random: Random): number {
  const exits = new Exits(park.depot);
  const bays = park.state.bays.length;
  const hiddenAtStart = bitsWhere(park.state.depot, (ride) => ride.hidden);
  const ahead = Array.from({ length: sends + 1 }, () => new Position(park));

  const choicesAt = (position: Position): number =>
    position.parkedCount === bays ? 0 : exits.of(position.remains) & position.unlocked;

  function worthOf(before: Position, ride: number, hidden: number, sendsLeft: number): number {
    const position = ahead[sendsLeft];
    position.send(before, ride);
    if (position.isCleared) return CLEARED;
    const choices = choicesAt(position);
    if (choices === 0) return STALLED;
    // Stopping to uncover a hidden ride is worth a little less than a plan that is seen through.
    let best =
      sendsLeft === 1 ? -position.parkedCount : choices & hidden ? -position.parkedCount - 1 : STALLED;
    for (let rest = sendsLeft > 1 ? choices & ~hidden : 0; rest !== 0; rest &= rest - 1)
      best = Math.max(best, worthOf(position, lowestBit(rest), hidden, sendsLeft - 1));
    return best;
  }

  function play(): boolean {
    const position = Position.startOf(park);
    while (!position.isCleared) {
      const hidden = hiddenAtStart & ~exits.of(position.remains);
      const choices = choicesAt(position);
      if (choices === 0) return false;
      const rides = [...park.rides.keys()].filter((ride) => choices & (1 << ride));
      const worths = rides.map((ride) => worthOf(position, ride, hidden, sends));
      const best = Math.max(...worths);
      position.send(position, random.pick(rides.filter((_, index) => worths[index] === best)));
    }
    return true;
  }

  return Array.from({ length: plays }, play).filter(Boolean).length;
}
