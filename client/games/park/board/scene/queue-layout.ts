import { BALLOON_PITCH } from '../../../../../art/figures/group.ts';
import { QUEUE_ROWS, QUEUE_WALK } from './site-plan.ts';

/** Where a group stands: how far back along the queue's walk, and how large it is drawn. */
export interface QueuePlace {
  readonly distance: number;
  readonly scale: number;
}

/** The widest gap left between groups, so that a short queue still looks like one. */
const WIDEST_GAP = 20;

/** The room that a group takes in a line, with enough to spare that it is not taken for part of the next. */
export function widthOfGroup(size: number): number {
  return (size - 1) * BALLOON_PITCH + 23;
}

/**
 * Lays groups out over the two rows, the head of the queue first. Nobody stands on the bend, where one would hide
 * another, and a queue of many large groups is drawn smaller rather than closer together.
 */
export function layOutQueue(sizes: readonly number[]): QueuePlace[] {
  const widths = sizes.map(widthOfGroup);
  const { near, far } = QUEUE_ROWS;
  const fit = (row: readonly number[], length: number): number => length / Math.max(1, sum(row));
  const splits = widths.map((_, index) => {
    const count = index + 1;
    return {
      count,
      scale: Math.min(1, fit(widths.slice(0, count), near.length), fit(widths.slice(count), far.length)),
    };
  });
  // Of equally good splits the last is taken, which fills the near row first.
  const { count, scale } = splits.reduce((best, split) => (split.scale >= best.scale ? split : best), {
    count: 0,
    scale: 0,
  });

  const layOutRow = (row: readonly number[], start: number, length: number): QueuePlace[] => {
    const gap = Math.min(WIDEST_GAP, (length - sum(row) * scale) / row.length);
    return row.map((width, index) => ({
      distance: start + (sum(row.slice(0, index)) + width / 2) * scale + gap * (index + 0.5),
      scale,
    }));
  };
  return [
    ...layOutRow(widths.slice(0, count), near.start, near.length),
    ...layOutRow(widths.slice(count), QUEUE_WALK.length - far.length, far.length),
  ];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
