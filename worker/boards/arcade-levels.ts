// The levels of Prism and Cat Rescue, which say what records are possible. Tests prove every file, and the bundler takes
// in all that a pattern matches.
import { times } from '../../art/math.ts';
import { ROOM_COUNT } from '../../engine/cat/facts.ts';
import type { FinishedRoom } from '../../engine/cat/room.ts';
import { LEVEL_COUNT, levelId } from '../../engine/prism/chapters.ts';
import type { Level } from '../../engine/prism/level.ts';

export const PRISM_LEVELS: readonly Level[] = await Promise.all(
  times(
    LEVEL_COUNT,
    async (index) =>
      (await import(`../../levels/prism/${levelId(index + 1)}.json`, { with: { type: 'json' } })).default,
  ),
);

export const CAT_ROOMS: readonly FinishedRoom[] = await Promise.all(
  times(ROOM_COUNT, async (index) => {
    const id = String(index + 1).padStart(2, '0');
    return (await import(`../../levels/cat/cat-${id}.json`, { with: { type: 'json' } })).default;
  }),
);
