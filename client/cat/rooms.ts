import type { FinishedRoom } from '../../engine/cat/room.ts';

const files = import.meta.glob<FinishedRoom>('../../levels/cat/*.json', { eager: true, import: 'default' });

/** In the order of their file names. Tests prove every one, so they are not validated again here. */
export const ROOMS: readonly FinishedRoom[] = Object.entries(files)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, room]) => room);
