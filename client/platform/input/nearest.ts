import type { Heading } from './commands.ts';

interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Straying to the side costs this much more than going ahead, so that a press keeps to its row or column. */
const SIDEWAYS_COST = 3;

/** The candidate that a player would expect one step from `from`, if any lies that way. */
export function nearestToward<Candidate>(
  from: Rectangle,
  heading: Heading,
  candidates: readonly Candidate[],
  boxOf: (candidate: Candidate) => Rectangle,
): Candidate | undefined {
  const origin = spans(from, heading);
  let best: { readonly candidate: Candidate; readonly cost: number } | undefined;
  for (const candidate of candidates) {
    const { near, far, left, right } = spans(boxOf(candidate), heading);
    if (near <= origin.near + 1 || far <= origin.far + 1) continue;
    const gapAhead = Math.abs(near - origin.far);
    const gapAside = Math.max(left - origin.right, origin.left - right);
    // Touching at a corner is not being in line. Of those in line, the one more squarely ahead wins.
    const outOfLine = gapAside > -2 ? (gapAside + origin.right - origin.left) * SIDEWAYS_COST : 0;
    const offCentre = Math.abs(left + right - origin.left - origin.right) / 20;
    const cost = gapAhead + outOfLine + offCentre;
    if (!best || cost < best.cost) best = { candidate, cost };
  }
  return best?.candidate;
}

/** A box's edges along and across a heading, with `near` before `far`. */
function spans({ x, y, width, height }: Rectangle, heading: Heading) {
  const horizontal = heading === 'left' || heading === 'right';
  const [start, length, left, breadth] = horizontal ? [x, width, y, height] : [y, height, x, width];
  const near = heading === 'right' || heading === 'down' ? start : -start - length;
  return { near, far: near + length, left, right: left + breadth };
}
