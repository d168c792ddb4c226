import type { Cell } from '../core/cell.ts';
import { present } from '../core/result.ts';
import { quote } from '../level-files/finding.ts';
import { type Area, footprint, isInside, obstacleArea, overlaps } from './geometry.ts';
import type { Puzzle } from './level.ts';
import { type Board, type Draft, LIMITS } from './level.ts';
import type { ParkFinding } from './level-findings.ts';
import { boosterOf, parseMove, splitMoves } from './moves.ts';
import { COLORS, MAX_GROUP_SIZE, RIDE_SIZES } from './pieces.ts';
import { countGuests, parseQueue } from './queue.ts';
import { replay } from './replay.ts';
import { isCleared } from './state.ts';

/** One stage of validation. It may take for granted all that the stages before it have checked. */
export type Check = (draft: Draft) => ParkFinding[];

const RIDE_ID = /^[a-z]$/;

/** The part of the schema that spans several fields or looks inside a text. */
export function checkForm(draft: Draft): ParkFinding[] {
  const findings: ParkFinding[] = [];
  const rails = draft.rides.filter((ride) => ride.rail);
  for (const [index, ride] of draft.rides.entries()) {
    const place = (name: string) => ({ field: `rides[${index}].${name}`, cell: ride.at });
    if (!RIDE_ID.test(ride.id)) findings.push({ code: 'bad-ride-id', found: quote(ride.id), ...place('id') });
    else if (draft.rides.findIndex(({ id }) => id === ride.id) < index) {
      findings.push({ code: 'repeated-ride-id', ride: ride.id, ...place('id') });
    } else if (ride.rail && ride.maintenance) {
      findings.push({ code: 'locked-rail', ride: ride.id, ...place('maintenance') });
    }
    if (ride === rails[LIMITS.rails]) {
      findings.push({ code: 'too-many-rails', max: LIMITS.rails, found: rails.length, ...place('rail') });
    }
  }

  const words = draft.queue === '' ? [] : draft.queue.split(' ');
  const isGroup = (word: string): boolean =>
    word.length <= MAX_GROUP_SIZE && COLORS.some((color) => word === color.repeat(word.length));
  const bad = words.findIndex((word) => !isGroup(word));
  if (bad >= 0)
    findings.push({ code: 'bad-group', number: bad + 1, found: quote(words[bad]), field: 'queue' });

  const moves = splitMoves(draft.solution ?? '').length;
  if (moves > LIMITS.solutionMoves) {
    findings.push({ code: 'too-many-moves', max: LIMITS.solutionMoves, found: moves, field: 'solution' });
  }
  return findings;
}

interface Piece {
  readonly name: string;
  readonly field: string;
  readonly area: Area;
}

function piecesOf({ rides, obstacles = [] }: Board): Piece[] {
  return [
    ...rides.map((ride, index) => ({ name: ride.id, field: `rides[${index}].at`, area: footprint(ride) })),
    ...obstacles.map((obstacle, index) => ({
      name: obstacle.kind,
      field: `obstacles[${index}].at`,
      area: obstacleArea(obstacle),
    })),
  ];
}

export function checkBounds(board: Board): ParkFinding[] {
  const { cols, rows } = board;
  return piecesOf(board)
    .filter(({ area }) => !isInside(area, board))
    .map(({ name, field, area }) => ({
      code: 'outside-depot',
      piece: name,
      cols,
      rows,
      field,
      cell: [area.x, area.y],
    }));
}

export function checkOverlaps(board: Board): ParkFinding[] {
  return piecesOf(board).flatMap((piece, index, pieces): ParkFinding[] => {
    const other = pieces.slice(0, index).find(({ area }) => overlaps(area, piece.area));
    if (!other) return [];
    const cell: Cell = [Math.max(piece.area.x, other.area.x), Math.max(piece.area.y, other.area.y)];
    return [{ code: 'overlap', piece: piece.name, other: other.name, field: piece.field, cell }];
  });
}

export function checkSeats(board: Board): ParkFinding[] {
  const groups = parseQueue(board.queue);
  return COLORS.flatMap((color): ParkFinding[] => {
    const rides = board.rides.filter((ride) => ride.color === color);
    const seats = rides.reduce((sum, { kind }) => sum + RIDE_SIZES[kind].seats, 0);
    const guests = countGuests(groups.filter((group) => group.color === color));
    return seats === guests ? [] : [{ code: 'seats-differ', color, seats, guests, field: 'queue' }];
  });
}

export function checkSolution(draft: Draft): ParkFinding[] {
  const { solution, minBays } = draft;
  if (solution === undefined) return [];
  const field = 'solution';

  const words = splitMoves(solution);
  const boosted = words.map(parseMove).findIndex((move) => move.ok && boosterOf(move.value));
  if (boosted >= 0)
    return [{ code: 'solution-boosted', number: boosted + 1, word: present(words[boosted]), field }];

  const run = replay(draft, solution);
  if (!run.ok) return [{ code: 'solution-refused', failure: run.error, field }];
  const { plaza, queue, peak } = run.value;
  if (!isCleared(run.value)) {
    return [{ code: 'solution-unfinished', guestsLeft: countGuests([...plaza, ...queue]), field }];
  }
  return minBays === undefined || peak === minBays ? [] : [{ code: 'peak-differs', peak, minBays, field }];
}

export function checkTarget({ bays, minBays, target }: Draft): ParkFinding[] {
  if (minBays === undefined) return [];
  if (minBays > bays) return [{ code: 'too-big', max: bays, found: minBays, field: 'minBays' }];
  const allowed = [...new Set([minBays, loosestTarget({ bays, minBays })])];
  if (target === undefined || allowed.includes(target)) return [];
  return [{ code: 'bad-target', allowed, found: target, field: 'target' }];
}

/** The highest target allowed: one more than the fewest bays, unless that would give the third star to any clear. */
export function loosestTarget({ bays, minBays }: Pick<Puzzle, 'bays' | 'minBays'>): number {
  return minBays + 1 < bays ? minBays + 1 : minBays;
}
