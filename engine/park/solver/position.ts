import {
  COLOR_COUNT_BITS,
  type ColorCount,
  colorOf,
  countOf,
  type PackedPark,
  packColorCount,
} from './packed-park.ts';

const ENTRIES_PER_WORD = 4;
/** Room for eight parked rides and twelve groups. A run has at most six bays, and a plaza holds twelve guests. */
const BAY_WORDS = 2;
const PLAZA_WORDS = 3;

export const KEY_WORDS = 2 + BAY_WORDS + PLAZA_WORDS;

/**
 * What sending a ride changes, in a form that is overwritten in place. It follows the rules of `boardGuests`, and a
 * property test holds the two equal. It forgets which bay a ride is in: that only breaks ties between rides that are
 * alike in colour and free seats.
 */
export class Position {
  /** The set of rides still in the depot. */
  remains = 0;
  departed = 0;
  /** How many groups of the park's queue have been admitted. */
  admitted = 0;
  /** The first `parkedCount` are the parked rides, in ascending order. */
  readonly parked = new Uint8Array(BAY_WORDS * ENTRIES_PER_WORD);
  parkedCount = 0;
  /** The first `plazaCount` are the waiting groups, the longest-waiting first. */
  readonly plaza = new Uint8Array(PLAZA_WORDS * ENTRIES_PER_WORD);
  plazaCount = 0;
  private readonly park: PackedPark;

  constructor(park: PackedPark) {
    this.park = park;
  }

  /** The position that the park was packed from. */
  static startOf(park: PackedPark): Position {
    const { depot, departed, bays, plaza } = park.state;
    const start = new Position(park);
    start.remains = (1 << depot.length) - 1;
    start.departed = departed;
    for (const ride of bays) {
      if (ride) start.insertParked(packColorCount(ride.color, ride.freeSeats), start.parkedCount++);
    }
    for (const { color, size } of plaza) start.plaza[start.plazaCount++] = packColorCount(color, size);
    return start;
  }

  /** Any group fits an empty plaza, so it is only empty once the queue is too. */
  get isCleared(): boolean {
    return this.plazaCount === 0;
  }

  get unlocked(): number {
    const { lockedAfter } = this.park;
    return this.departed < lockedAfter.length ? ~(lockedAfter[this.departed] ?? 0) : ~0;
  }

  /** The rides that have the colour of the longest-waiting group. */
  get wantedFirst(): number {
    return this.park.ridesOfColor[colorOf(this.plaza[0] ?? 0)] ?? 0;
  }

  /** The rides that have the colour of a group in the plaza, or of one of the queue's first few. */
  wanted(groupsOfQueue: number): number {
    const { queue, ridesOfColor } = this.park;
    const end = Math.min(this.admitted + groupsOfQueue, queue.length);
    let wanted = 0;
    for (let index = 0; index < this.plazaCount; index++)
      wanted |= ridesOfColor[colorOf(this.plaza[index] ?? 0)] ?? 0;
    for (let index = this.admitted; index < end; index++)
      wanted |= ridesOfColor[colorOf(queue[index] ?? 0)] ?? 0;
    return wanted;
  }

  /** Overwrites this position with the result of sending a ride from `before`, which may be this same object. */
  send(before: Position, ride: number): void {
    const { rides, queue, plazaSize } = this.park;
    const { parkedCount, plazaCount } = before;
    this.remains = before.remains & ~(1 << ride);
    this.departed = before.departed;
    for (let index = 0; index < parkedCount; index++) this.parked[index] = before.parked[index] ?? 0;
    const sent = rides[ride] ?? 0;
    this.insertParked(sent, parkedCount);
    this.parkedCount = parkedCount + 1;

    // Boarding only takes seats away, so a group that finds none now will not later: one pass is enough.
    let waiting = 0;
    let guests = 0;
    for (let index = 0; index < plazaCount; index++) {
      const group = before.plaza[index] ?? 0;
      if (colorOf(group) === colorOf(sent) && this.board(group)) continue;
      this.plaza[waiting++] = group;
      guests += countOf(group);
    }
    let { admitted } = before;
    for (; admitted < queue.length; admitted++) {
      const group = queue[admitted] ?? 0;
      if (guests + countOf(group) > plazaSize) break;
      if (this.board(group)) continue;
      this.plaza[waiting++] = group;
      guests += countOf(group);
    }
    this.admitted = admitted;
    this.plazaCount = waiting;
  }

  /** Two positions of a park that write the same key have the same future. Its first word is never 0. */
  writeKey(key: Int32Array): void {
    key[0] = ~this.remains;
    key[1] = this.admitted;
    writeEntries(key, 2, BAY_WORDS, this.parked, this.parkedCount);
    writeEntries(key, 2 + BAY_WORDS, PLAZA_WORDS, this.plaza, this.plazaCount);
  }

  /** Seats a group if it can. In ascending order, the first ride that it fits has the fewest free seats. */
  private board(group: ColorCount): boolean {
    const { parked } = this;
    for (let index = 0; index < this.parkedCount; index++) {
      const ride = parked[index] ?? 0;
      if (ride < group) continue;
      if (colorOf(ride) !== colorOf(group)) return false;
      if (ride > group) {
        this.insertParked(ride - countOf(group), index);
      } else {
        this.parkedCount--;
        this.departed++;
        for (let gap = index; gap < this.parkedCount; gap++) parked[gap] = parked[gap + 1] ?? 0;
      }
      return true;
    }
    return false;
  }

  /** Puts a ride at an index, or as far before it as keeps the order. */
  private insertParked(ride: ColorCount, index: number): void {
    const { parked } = this;
    let gap = index;
    for (; gap > 0 && (parked[gap - 1] ?? 0) > ride; gap--) parked[gap] = parked[gap - 1] ?? 0;
    parked[gap] = ride;
  }
}

function writeEntries(
  key: Int32Array,
  start: number,
  words: number,
  entries: Uint8Array,
  count: number,
): void {
  for (let word = 0; word < words; word++) {
    const end = Math.min(count, (word + 1) * ENTRIES_PER_WORD);
    let bits = 0;
    for (let index = word * ENTRIES_PER_WORD; index < end; index++)
      bits = (bits << COLOR_COUNT_BITS) | (entries[index] ?? 0);
    key[start + word] = bits;
  }
}
