import { footprint, isHorizontal } from '../geometry.ts';
import type { Board } from '../level.ts';

/** Remembers depots, and knows one again however it is mirrored, turned or coloured, and with some rides moved. */
export class KnownDepots {
  /** The depots that have a ride in each place. */
  private readonly byPlace = new Map<string, Board[]>();

  add(board: Board): void {
    for (const place of placesOf(board, 0))
      this.byPlace.set(place, [...(this.byPlace.get(place) ?? []), board]);
  }

  /** A known depot in which more than half of this one's rides stand in the same places. */
  findLike(board: Board): Board | undefined {
    for (let view = 0; view < 8; view++) {
      const shared = new Map<Board, number>();
      for (const known of placesOf(board, view).flatMap((place) => this.byPlace.get(place) ?? [])) {
        const rides = (shared.get(known) ?? 0) + 1;
        if (2 * rides > board.rides.length) return known;
        shared.set(known, rides);
      }
    }
    return undefined;
  }
}

/** Each ride's cells and arrow. The bits of `view` mirror left and right, mirror up and down, and swap the axes. */
function placesOf(board: Board, view: number): string[] {
  return board.rides.map((ride) => {
    const { x, y, cols, rows } = footprint(ride);
    const sign = ride.dir === 'right' || ride.dir === 'down' ? 1 : -1;
    const [dx, dy] = isHorizontal(ride.dir) ? [sign, 0] : [0, sign];
    const across = view & 1 ? [board.cols - x - cols, cols, -dx] : [x, cols, dx];
    const along = view & 2 ? [board.rows - y - rows, rows, -dy] : [y, rows, dy];
    return String(view & 4 ? [along, across] : [across, along]);
  });
}
