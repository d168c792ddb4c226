// A shared link must open for ever, so what this file writes and reads never changes. It repeats the lists and
// limits that it depends on, because the game's own may grow. Anything new needs a second version beside this one.

import type { Cell } from '../../core/cell.ts';
import { present } from '../../core/result.ts';
import type { DigitReader, DigitWriter } from '../../level-files/link-digits.ts';
import type { Level, Ride } from '../level.ts';
import { formatMoves, type Move, parseMove, splitMoves } from '../moves.ts';
import { formatQueue, parseQueue } from '../queue.ts';
import type { Zone } from '../zones.ts';

export interface SharedLevel {
  readonly level: Level;
  readonly zone: Zone;
}

type FieldV1 = 'id' | 'kind' | 'color' | 'at' | 'dir' | 'rail' | 'mystery' | 'maintenance';
/** A ride that uses no later field. Passing any other to `writeV1`, which would drop that field, does not compile. */
type RideV1 = Pick<Ride, FieldV1> & { readonly [Later in Exclude<keyof Ride, FieldV1>]?: undefined };

interface SharedLevelV1 extends SharedLevel {
  readonly level: Omit<Level, 'rides'> & { readonly rides: readonly RideV1[] };
}

const ZONES = ['gate', 'garden', 'lake', 'hill', 'valley', 'night'] as const;
const KINDS = ['teacup', 'viking', 'coaster', 'carousel', 'ferris'] as const;
const COLORS = ['R', 'B', 'Y', 'G', 'P', 'O', 'K', 'T'] as const;
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
const OBSTACLES = ['flowerbed', 'fountain'] as const;
const IDS = [...'abcdefghijklmnopqrstuvwxyz'];
const FLAGS = [false, true];
const SIZES = [1, 2, 3];
const SIDE = 12;
const BAYS = 5;
const PLAZA = 12;
const LONGEST = { name: 64, rides: 26, obstacles: 144, groups: 364, moves: 500 } as const;
const ASCII = 0x80;
const UTF_16 = 0x10000;

export function writeV1(writer: DigitWriter, { level, zone }: SharedLevelV1): void {
  const { cols, rows } = level;
  const putCell = ([x, y]: Cell): void => writer.put(y * cols + x, cols * rows);

  writer.putChoice(zone, ZONES);
  for (const side of [cols, rows]) writer.put(side - 1, SIDE);
  for (const bays of [level.bays, level.minBays, level.target]) writer.put(bays - 1, BAYS);
  writer.put(level.plaza - 1, PLAZA);

  const units = level.id.split('').map((unit) => unit.charCodeAt(0));
  const isWide = units.some((unit) => unit >= ASCII);
  writer.putChoice(isWide, FLAGS);
  writer.putList(units, LONGEST.name, (unit) => writer.put(unit, isWide ? UTF_16 : ASCII));

  writer.putList(level.rides, LONGEST.rides, (ride) => {
    writer.putChoice(ride.id, IDS);
    writer.putChoice(ride.kind, KINDS);
    writer.putChoice(ride.color, COLORS);
    putCell(ride.at);
    writer.putChoice(ride.dir, DIRECTIONS);
    for (const flag of [ride.rail, ride.mystery, ride.maintenance]) writer.putChoice(Boolean(flag), FLAGS);
    if (ride.maintenance) writer.put(ride.maintenance, LONGEST.rides);
  });
  writer.putList(level.obstacles ?? [], LONGEST.obstacles, ({ kind, at }) => {
    writer.putChoice(kind, OBSTACLES);
    putCell(at);
  });
  writer.putList(parseQueue(level.queue), LONGEST.groups, ({ color, size }) => {
    writer.putChoice(color, COLORS);
    writer.putChoice(size, SIZES);
  });
  writer.putList(splitMoves(level.solution), LONGEST.moves, (word) => {
    const parsed = parseMove(word);
    const move = present(parsed.ok && 'ride' in parsed.value ? parsed.value : undefined, 'a send or a slide');
    writer.putChoice(move.ride, IDS);
    writer.putChoice(move.type === 'slide', FLAGS);
    if (move.type === 'slide') writer.put(move.distance + SIDE, 2 * SIDE);
  });
}

/** The fields are read in the order they are written here. The level is well typed, but has not been validated. */
export function readV1(reader: DigitReader): SharedLevel {
  const upTo = (max: number): number => reader.take(max) + 1;
  const flag = (): boolean => reader.takeChoice(FLAGS);

  const zone = reader.takeChoice(ZONES);
  const [cols, rows] = [upTo(SIDE), upTo(SIDE)];
  const [bays, minBays, target, plaza] = [upTo(BAYS), upTo(BAYS), upTo(BAYS), upTo(PLAZA)];
  const cell = (): Cell => {
    const index = reader.take(cols * rows);
    return [index % cols, Math.floor(index / cols)];
  };

  const unitBase = flag() ? UTF_16 : ASCII;
  const id = String.fromCharCode(...reader.takeList(LONGEST.name, () => reader.take(unitBase)));

  const rides = reader.takeList(
    LONGEST.rides,
    (): Ride => ({
      id: reader.takeChoice(IDS),
      kind: reader.takeChoice(KINDS),
      color: reader.takeChoice(COLORS),
      at: cell(),
      dir: reader.takeChoice(DIRECTIONS),
      ...(flag() && { rail: true }),
      ...(flag() && { mystery: true }),
      ...(flag() && { maintenance: reader.take(LONGEST.rides) }),
    }),
  );
  const obstacles = reader.takeList(LONGEST.obstacles, () => ({
    kind: reader.takeChoice(OBSTACLES),
    at: cell(),
  }));
  const groups = reader.takeList(LONGEST.groups, () => ({
    color: reader.takeChoice(COLORS),
    size: reader.takeChoice(SIZES),
  }));
  const moves = reader.takeList(LONGEST.moves, (): Move => {
    const ride = reader.takeChoice(IDS);
    return flag() ? { type: 'slide', ride, distance: reader.take(2 * SIDE) - SIDE } : { type: 'send', ride };
  });

  const board = { format: 1, game: 'park', id, cols, rows, bays, plaza, rides, obstacles } as const;
  return {
    zone,
    level: { ...board, queue: formatQueue(groups), minBays, target, solution: formatMoves(moves) },
  };
}
