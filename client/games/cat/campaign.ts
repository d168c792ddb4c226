import type { FinishedRoom } from '../../../engine/cat/room.ts';
import type { Campaign } from '../../play/campaign.tsx';
import { cat as t } from '../../texts/cat.ts';
import { catStars } from './cabinet/record.ts';

const files = import.meta.glob<FinishedRoom>('../../../levels/cat/*.json', {
  eager: true,
  import: 'default',
});

/** In the order of their file names. Tests prove every one, so they are not validated again here. */
export const ROOMS: readonly FinishedRoom[] = Object.entries(files)
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([, room]) => room);

/** The furthest room that may be entered. */
function nextRoom(): number {
  const uncleared = ROOMS.findIndex((_, index) => catStars.of(index + 1) === 0);
  return uncleared < 0 ? ROOMS.length : uncleared + 1;
}

export const campaign: Campaign = {
  levelCount: ROOMS.length,
  hrefOf: (number) => `/arcade/cat/${number}`,
  starsOf: catStars.of,
  current: nextRoom,
  nameOf: (number) => t().room(number),
  whyLocked: (number) => (number > nextRoom() ? t().lockedRoom(nextRoom()) : undefined),
};
