import { findWarnings } from '../../engine/cat/room-checks.ts';
import { describeRoomProblem } from '../../engine/cat/room-describe.ts';
import { parseRoom } from '../../engine/cat/room-schema.ts';
import { locateAll, readRoomTree } from '../../engine/cat/room-text.ts';
import { ok, refuse } from '../../engine/core/result.ts';
import type { Game } from './game.ts';

/** Fields that only a room has, as `claims` is given them. Any one will do, so that a damaged room is still known. */
const ROOM_FIELDS = ['cat', 'catname', 'exitside', 'inventory', 'perfectmoves'];

/** `--budget` counts the park's states, each of which takes as long as several walks. */
const WALKS_A_STATE = 8;

export const cat: Game = {
  name: 'cat',
  claims: (fields) => fields.some((field) => ROOM_FIELDS.includes(field)),
  check(file, { budget }) {
    const room = readRoomTree(file, parseRoom);
    if (!room.ok) {
      return refuse(room.error.map((finding) => ({ ...finding, message: describeRoomProblem(finding) })));
    }
    const warnings = locateAll(file, findWarnings(room.value, budget.states * WALKS_A_STATE));
    const isProven = warnings.every(({ field }) => field !== 'perfect_moves');
    return ok({
      summary: `the solution clears the room, perfect_moves ${room.value.perfect_moves}${isProven ? ' is the minimum' : ''}`,
      warnings: warnings.map((warning) => ({ ...warning, message: describeRoomProblem(warning) })),
    });
  },
};
