import { starsKind } from '../site/level-stars.ts';

/** How many rooms `levels/cat/` holds. */
export const ROOM_COUNT = 36;

export const CAT_STARS = starsKind('cat', ROOM_COUNT);
