import { starsAfterHint } from '../core/hint.ts';
import { isWholeIn } from '../site/challenge.ts';
import { type LevelChallengeRules, levelChallenges } from '../site/level-challenge.ts';
import { starsFor } from './placing.ts';
import type { FinishedRoom } from './room.ts';

type RoomLimits = Pick<FinishedRoom, 'perfect_moves'> & { readonly inventory: { readonly length: number } };

/** A move is an item put down. In the game's own rooms, no rescue takes fewer than `perfect_moves`. */
export function catChallenges(rooms: readonly RoomLimits[]): LevelChallengeRules {
  return levelChallenges('cat', ({ level, moves, isHinted }) => {
    const room = rooms[level - 1];
    return room && isWholeIn(moves, room.perfect_moves, room.inventory.length)
      ? starsAfterHint(starsFor(moves, room.perfect_moves), isHinted)
      : undefined;
  });
}
