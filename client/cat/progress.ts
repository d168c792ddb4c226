import * as z from 'zod/mini';
import { cellsById, type Placements, placeAll } from '../../engine/cat/placing.ts';
import type { Room } from '../../engine/cat/room.ts';
import { catStars } from '../arcade/cabinets/cat.tsx';
import { createStore } from '../platform/store.ts';
import { ROOMS } from './rooms.ts';

/** The furthest room that may be entered. */
export function nextRoom(): number {
  const uncleared = ROOMS.findIndex((_, index) => catStars.of(index + 1) === 0);
  return uncleared < 0 ? ROOMS.length : uncleared + 1;
}

/** Where the items lie in each unfinished room, by the room's id. */
const arrangements = createStore({
  key: 'cat.placed',
  schema: z.record(z.string(), z.record(z.string(), z.readonly(z.tuple([z.int(), z.int()])))),
  initial: {},
});

export function savedPlacements(room: Room): Placements {
  const placed = placeAll(room, arrangements.value[room.id] ?? {});
  return placed.ok ? placed.value : [];
}

export function savePlacements({ id }: Room, placements: Placements): void {
  arrangements.update(({ [id]: _, ...others }) =>
    placements.length > 0 ? { ...others, [id]: cellsById(placements) } : others,
  );
}
