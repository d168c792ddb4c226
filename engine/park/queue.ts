import { present } from '../core/result.ts';
import { COLORS, type Color } from './pieces.ts';

/** One to three guests of one colour, who enter and board together. */
export interface Group {
  /** Stays the same for the whole run, so that a screen can follow the group. */
  readonly id: number;
  readonly color: Color;
  readonly size: number;
}

/** Reads the `queue` field of a board that has passed the schema. */
export function parseQueue(queue: string): Group[] {
  return queue
    .split(' ')
    .filter((word) => word !== '')
    .map((word, id) => {
      const color = COLORS.find((letter) => letter === word[0]);
      return { id, color: present(color, `the colour of "${word}"`), size: word.length };
    });
}

export function formatQueue(groups: readonly Omit<Group, 'id'>[]): string {
  return groups.map(({ color, size }) => color.repeat(size)).join(' ');
}

export function countGuests(groups: readonly Pick<Group, 'size'>[]): number {
  return groups.reduce((sum, { size }) => sum + size, 0);
}
