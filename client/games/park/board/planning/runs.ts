import type { Color } from '../../../../../engine/park/pieces.ts';
import type { Group } from '../../../../../engine/park/queue.ts';

/** Lone guests of one colour who stand in a row, or else one group, which boards together and so is never merged. */
export interface Run {
  readonly color: Color;
  readonly isGroup: boolean;
  readonly groups: Group[];
}

export function runsOf(queue: readonly Group[]): Run[] {
  const runs: Run[] = [];
  for (const group of queue) {
    const [last, isGroup] = [runs.at(-1), group.size > 1];
    if (last?.color === group.color && !last.isGroup && !isGroup) last.groups.push(group);
    else runs.push({ color: group.color, isGroup, groups: [group] });
  }
  return runs;
}
