import { drawNumber } from '../../../art/figures/number.ts';
import { CREAM, GOLD, NAVY, WHITE } from '../../../art/palette.ts';
import type { Pen } from '../../../art/pen.ts';
import type { Crowd } from './crowd.ts';
import { GATE, QUEUE_COUNT } from './plan.ts';

/** The plaza's count on the gate, and the count of guests too far back to be shown. */
export function drawCrowdSigns(pen: Pen, crowd: Crowd, capacity: number): void {
  const count = `${crowd.guestsInPlaza}/${capacity}`;
  const width = 26 + count.length * 8.8;
  pen.within({ x: GATE.x, y: GATE.y - 48 }, () => {
    pen.stamp(['plate', width, 23, NAVY, GOLD]);
    pen.stamp(['person', CREAM], { x: 12 - width / 2 });
    drawNumber(pen, count, WHITE, { x: 6 });
  });

  const waiting = crowd.guestsOutOfSight;
  if (waiting === 0) return;
  pen.stamp(['plate', 48, 23, WHITE, WHITE], QUEUE_COUNT);
  drawNumber(pen, `+${waiting}`, NAVY, QUEUE_COUNT);
}
