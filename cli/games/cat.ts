import { findWarnings } from '../../engine/cat/room-checks.ts';
import { describeRoomProblem } from '../../engine/cat/room-findings.ts';
import { parseRoom } from '../../engine/cat/room-schema.ts';
import { locateAll, readRoomTree } from '../../engine/cat/room-text.ts';
import { WORK_BUDGET } from '../../engine/cat/solver.ts';
import { ok, refuse } from '../../engine/core/result.ts';
import { DEFAULT_BUDGET } from '../../engine/park/solver/search.ts';
import type { Game } from './game.ts';

/** `--budget` counts the park's states, and scales a room's search in proportion. */
const WORK_PER_STATE = WORK_BUDGET / DEFAULT_BUDGET.states;

export const cat: Game = {
  name: 'cat',
  check(file, { budget }) {
    const room = readRoomTree(file, parseRoom);
    if (!room.ok) {
      return refuse(room.error.map((finding) => ({ ...finding, message: describeRoomProblem(finding) })));
    }
    const warnings = locateAll(file, findWarnings(room.value, budget.states * WORK_PER_STATE));
    const isProven = warnings.every(({ field }) => field !== 'perfect_moves');
    return ok({
      summary: `the solution clears the room, perfect_moves ${room.value.perfect_moves}${isProven ? ' is the minimum' : ''}`,
      warnings: warnings.map((warning) => ({ ...warning, message: describeRoomProblem(warning) })),
    });
  },
};
