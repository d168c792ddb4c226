import * as z from 'zod/mini';
import type { Board } from '../../../../engine/park/level.ts';
import { RIDE_SIZES } from '../../../../engine/park/pieces.ts';
import { createStore, union } from '../../../platform/store.ts';
import { progress } from './progress.ts';

/** The level that brings in each idea. Whoever has cleared it, on any device, needs no lesson for it. */
const FIRST_LEVELS = {
  'warm-up': 1,
  send: 1,
  blocking: 2,
  bays: 3,
  rail: 6,
  wide: 11,
  mystery: 11,
  obstacle: 21,
  maintenance: 21,
  groups: 31,
  // No level needs it, so having cleared one is no sign of knowing it.
  preview: Number.POSITIVE_INFINITY,
} as const;

type Idea = keyof typeof FIRST_LEVELS;
/** What a tip on the board can teach. */
export type Rule = Exclude<Idea, 'warm-up' | 'preview'>;
/** What the campaign teaches in a dialog. It teaches sending by pointing. */
export type Lesson = Exclude<Rule, 'send'>;

/** Plain strings, so that a lesson which a later release adds does not damage the save for this one. */
const seen = createStore<string[]>({
  key: 'park.lessons',
  schema: z.array(z.string()),
  initial: [],
  merge: union,
});

export function unseenLessons<Each extends Idea>(lessons: readonly Each[]): Each[] {
  return lessons.filter((each) => !seen.value.includes(each) && progress.value.cleared < FIRST_LEVELS[each]);
}

export function markSeen(lessons: readonly Idea[]): void {
  seen.update((old) => union(old, lessons));
}

function mechanicsOf({ rides, obstacles = [], queue }: Board): Lesson[] {
  const occurs: [Lesson, boolean][] = [
    ['rail', rides.some((ride) => ride.rail)],
    ['wide', rides.some((ride) => RIDE_SIZES[ride.kind].width > 1)],
    ['mystery', rides.some((ride) => ride.mystery)],
    ['obstacle', obstacles.length > 0],
    ['maintenance', rides.some((ride) => ride.maintenance)],
    ['groups', /\S\S/.test(queue)],
  ];
  return occurs.filter(([, isThere]) => isThere).map(([lesson]) => lesson);
}

/** Every lesson that a board needs, for a player who may not have come by the campaign. */
export function lessonsOf(board: Board): Lesson[] {
  return ['blocking', 'bays', ...mechanicsOf(board)];
}

/** The campaign teaches the basic rules one level at a time; level 1 does so by pointing. */
export function campaignLessons(number: number, board: Board): Lesson[] {
  const basics = (['blocking', 'bays'] as const).filter((lesson) => number >= FIRST_LEVELS[lesson]);
  return [...basics, ...mechanicsOf(board)];
}
