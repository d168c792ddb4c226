import type { Cell } from '../core/cell.ts';
import { isInside } from '../core/cell.ts';
import { type Finding, type NearMiss, quote } from '../level-files/finding.ts';
import { likelyWord } from '../level-files/spelling.ts';
import { cellsById, placeAll } from './placing.ts';
import {
  type FinishedRoom,
  ITEM_KINDS,
  type Item,
  isFloor,
  isItemKind,
  OBSTACLE_KINDS,
  type Room,
  sameId,
  stepFrom,
} from './room.ts';
import type { RoomFinding, RoomWarning } from './room-findings.ts';
import { solveRoom } from './solver.ts';
import { callCat } from './walk.ts';

interface Spot {
  readonly field: string;
  readonly cell: Cell;
}

function obstacleSpots({ obstacles }: Room): Spot[] {
  return obstacles.map(({ cell }, index) => ({ field: `obstacles[${index}].cell`, cell }));
}

function catAndExit({ cat, exit }: Room): Spot[] {
  return [
    { field: 'cat', cell: cat },
    { field: 'exit', cell: exit },
  ];
}

/** A solution names items by id, so no two may share one. Nothing names an obstacle. */
export function checkIds({ inventory }: Room): RoomFinding[] {
  return inventory.flatMap(({ id }, index) =>
    inventory.findIndex((item) => sameId(item.id, id)) < index
      ? [{ code: 'repeated-id', id: quote(id), field: `inventory[${index}].id` }]
      : [],
  );
}

export function checkBounds(room: Room): RoomFinding[] {
  const { cols, rows, disabled, solution = {} } = room;
  return [
    ...catAndExit(room),
    ...disabled.map((cell, index) => ({ field: `disabled[${index}]`, cell })),
    ...obstacleSpots(room),
    ...Object.entries(solution).map(([id, cell]) => ({ field: `solution.${id}`, cell })),
  ]
    .filter(({ cell }) => !isInside(room, cell))
    .map((spot) => ({ code: 'outside-room', cols, rows, ...spot }));
}

/** The cat, the exit and each obstacle have a cell of floor to themselves, and the door has a wall to be in. */
export function checkPieces(room: Room): RoomFinding[] {
  const findings: RoomFinding[] = [];
  const taken = new Map<string, string>();
  for (const spot of [...obstacleSpots(room), ...catAndExit(room)]) {
    const other = taken.get(spot.cell.join());
    if (!isFloor(room, spot.cell)) findings.push({ code: 'not-on-floor', ...spot });
    else if (other) findings.push({ code: 'cell-taken', other, ...spot });
    else taken.set(spot.cell.join(), spot.field);
  }
  if (isFloor(room, stepFrom(room.exit, room.exit_side))) {
    findings.push({ code: 'no-wall', side: room.exit_side, field: 'exit_side', cell: room.exit });
  }
  return findings;
}

/** A misspelt kind is the likeliest reason for a solution to fail, so any is named first. */
export function checkSolution(room: FinishedRoom): RoomFinding[] {
  const placed = placeAll(room, room.solution);
  if (!placed.ok) {
    const { id, cell, refusal } = placed.error;
    return [...findNearMisses(room), { code: 'solution-refused', refusal, field: `solution.${id}`, cell }];
  }
  const { failure } = callCat(room, placed.value);
  return failure
    ? [...findNearMisses(room), { code: 'solution-fails', failure, field: 'solution', cell: failure.at }]
    : [];
}

/** The solution is the proof that three stars can be had. */
export function checkStars({ solution, perfect_moves: perfectMoves }: FinishedRoom): RoomFinding[] {
  const placed = Object.keys(solution).length;
  return placed > perfectMoves
    ? [{ code: 'stars-out-of-reach', perfectMoves, placed, field: 'perfect_moves' }]
    : [];
}

/**
 * Kinds, and names of a label, that look misspelt. They do not make a room invalid, since a `tray` is good furniture and
 * a room that has one must go on opening.
 */
export function findNearMisses({ obstacles, inventory }: Room): NearMiss[] {
  return [
    ...obstacles.flatMap((obstacle, index) =>
      nearMissesOf(obstacle, OBSTACLE_KINDS, `obstacles[${index}]`).map((found) => ({
        ...found,
        cell: obstacle.cell,
      })),
    ),
    ...inventory.flatMap((item, index) => nearMissesOf(item, ITEM_KINDS, `inventory[${index}]`)),
  ];
}

function nearMissesOf(item: Item, kinds: readonly string[], field: string): NearMiss[] {
  const nearMiss = (word: string, known: readonly string[], field: string): NearMiss[] => {
    const likely = likelyWord(word, known);
    return likely ? [{ code: 'near-miss', found: quote(word), likely, field }] : [];
  };
  const names = item.label === undefined ? Object.keys(item) : [];
  return [
    ...nearMiss(item.kind, kinds, `${field}.kind`),
    ...names.flatMap((name) => nearMiss(name, ['label'], field)),
  ];
}

/** The warnings that take no search. */
export function findAdvice(room: Room): Finding<RoomWarning>[] {
  const idle = room.inventory.flatMap(({ kind }, index): Finding<RoomWarning>[] =>
    isItemKind(kind) || likelyWord(kind, ITEM_KINDS)
      ? []
      : [{ code: 'unknown-item-kind', kind: quote(kind), field: `inventory[${index}].kind` }],
  );
  const advice = [...findNearMisses(room), ...idle];
  return callCat(room, []).failure ? advice : [{ code: 'needs-no-items', field: '' }, ...advice];
}

/** Searches for a shorter solution. With no warning about the stars, `perfect_moves` is the proven minimum. */
export function findWarnings(room: FinishedRoom, budget?: number): Finding<RoomWarning>[] {
  const warnings = findAdvice(room);
  const { perfect_moves: perfectMoves } = room;
  const answer = solveRoom(room, { most: perfectMoves - 1, budget });
  // Where the search gives up, the room's own solution may still show that `perfect_moves` is higher than it need be.
  const solution = answer.verdict === 'solved' ? cellsById(answer.placements) : room.solution;
  const fewest = Object.keys(solution).length;
  if (fewest < perfectMoves) {
    warnings.push({ code: 'loose-stars', perfectMoves, fewest, solution, field: 'perfect_moves' });
  }
  if (answer.verdict === 'out-of-budget') {
    warnings.push({ code: 'stars-unproven', atLeast: answer.atLeast, field: 'perfect_moves' });
  }
  return warnings;
}
