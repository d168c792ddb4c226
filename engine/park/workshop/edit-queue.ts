import type { Board } from '../level.ts';
import { COLORS, type Color, RIDE_SIZES } from '../pieces.ts';
import { countGuests, formatQueue, type Group, parseQueue } from '../queue.ts';
import { MAX_GUESTS } from './sketch.ts';

type NewGroup = Omit<Group, 'id'>;

/** Seats less guests in a colour: positive while guests are missing. */
export function seatsLeftOver({ rides, queue }: Board, color: Color): number {
  const seats = rides.reduce(
    (sum, ride) => sum + (ride.color === color ? RIDE_SIZES[ride.kind].seats : 0),
    0,
  );
  return seats - countGuests(parseQueue(queue).filter((group) => group.color === color));
}

/** Takes `count` groups out at `index` and puts others there, unless that makes more guests than any depot seats. */
export function spliceQueue(queue: string, index: number, count: number, ...added: NewGroup[]): string {
  const groups: NewGroup[] = parseQueue(queue);

  groups.splice(index, count, ...added);
  return countGuests(groups) > MAX_GUESTS ? queue : formatQueue(groups);
}

export function moveGroup(queue: string, from: number, to: number): string {
  const groups = parseQueue(queue);
  groups.splice(to, 0, ...groups.splice(from, 1));
  return formatQueue(groups);
}

/** Fills exactly the seats with the least change: extra guests leave from the back, and missing ones join there. */
export function matchSeats(board: Board): string {
  const groups: { color: Color; size: number }[] = parseQueue(board.queue);
  for (const color of COLORS) {
    let leftOver = seatsLeftOver(board, color);
    for (const group of groups.filter((each) => each.color === color).reverse()) {
      const leaving = Math.min(group.size, Math.max(0, -leftOver));
      group.size -= leaving;
      leftOver += leaving;
    }
    for (; leftOver > 0; leftOver--) groups.push({ color, size: 1 });
  }
  return formatQueue(groups.filter(({ size }) => size > 0));
}
