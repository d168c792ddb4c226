import * as z from 'zod/mini';
import { cellsById, type Placements, placeAll } from '../../engine/cat/placing.ts';
import type { Room } from '../../engine/cat/room.ts';
import { catStars } from '../arcade/cabinets/cat.tsx';
import type { Campaign } from '../arcade/campaign.tsx';
import { createStore } from '../platform/store.ts';
import { ROOMS } from './rooms.ts';
import { t } from './strings.ts';

/** The furthest room that may be entered. */
function nextRoom(): number {
  const uncleared = ROOMS.findIndex((_, index) => catStars.of(index + 1) === 0);
  return uncleared < 0 ? ROOMS.length : uncleared + 1;
}

export const campaign: Campaign = {
  game: 'cat',
  levelCount: ROOMS.length,
  stars: catStars,
  current: nextRoom,
  nameOf: (number) => t().room(number),
  whyLocked: (number) => (number > nextRoom() ? t().lockedRoom(nextRoom()) : undefined),
};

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
