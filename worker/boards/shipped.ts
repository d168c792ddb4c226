// What the Worker needs of the shipped levels. The build runs this file and bundles only the values that it exports, so
// no isolate reads or checks a level as it starts. They must be plain JSON.
import { times } from '../../art/math.ts';
import { ROOM_COUNT } from '../../engine/cat/facts.ts';
import type { FinishedRoom } from '../../engine/cat/room.ts';
import { parseLevel } from '../../engine/park/level-schema.ts';
import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { levelId, LEVEL_COUNT as PRISM_COUNT } from '../../engine/prism/chapters.ts';
import type { Level as PrismLevel } from '../../engine/prism/level.ts';

const padded = (number: number, digits: number): string => String(number).padStart(digits, '0');

function readEach<File>(
  count: number,
  read: (number: number) => Promise<{ default: File }>,
): Promise<File[]> {
  return Promise.all(times(count, async (index) => (await read(index + 1)).default));
}

const parks = await readEach<unknown>(
  LEVEL_COUNT,
  (number) => import(`../../levels/park/${padded(number, 3)}.json`, { with: { type: 'json' } }),
);
const prisms = await readEach<PrismLevel>(
  PRISM_COUNT,
  (number) => import(`../../levels/prism/${levelId(number)}.json`, { with: { type: 'json' } }),
);
const rooms = await readEach<FinishedRoom>(
  ROOM_COUNT,
  (number) => import(`../../levels/cat/cat-${padded(number, 2)}.json`, { with: { type: 'json' } }),
);

/** Each is the JSON of a valid level. Text costs nothing until it is parsed. */
export const CAMPAIGN_TEXTS: readonly string[] = parks.map((file, index) => {
  const level = parseLevel(file);
  if (!level.ok) throw new Error(`Level ${index + 1} is not valid: ${JSON.stringify(level.error)}`);
  return JSON.stringify(level.value);
});

// These say what records are possible in Prism and Cat Rescue.
export const PRISM_LEVELS = prisms.map(({ taps }) => ({ taps }));
export const CAT_ROOMS = rooms.map(({ perfect_moves, inventory }) => ({
  perfect_moves,
  inventory: { length: inventory.length },
}));
