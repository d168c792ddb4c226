import { clamp } from '../core/fractions.ts';
import { BAR, openings } from './field.ts';
import type { Input, Run } from './state.ts';

const MARGIN_PX = 12;
/** More than half of what a held key moves in a step, so that the bar settles. */
const NEAR_ENOUGH_PX = 4;

/**
 * Plays with the arrow keys, the slowest control, and never plans ahead: it sees only the lowest row on the
 * screen, and makes for the nearest place that clears it. What it survives is therefore fair to anyone.
 */
export function botInput({ blocks, barX }: Run): Input {
  const coming = blocks.filter(({ top }) => top < BAR.top + BAR.height);
  const row = coming.filter((block) => block.row === coming[0]?.row);
  const isInSight = row.some(({ top, height }) => top + height > 0);
  const ways = openings(isInSight ? row : [], MARGIN_PX).map(({ from, to }) => clamp(barX, from, to) - barX);
  const [way = 0] = ways.sort((a, b) => Math.abs(a) - Math.abs(b));
  return { type: 'steer', steering: Math.abs(way) < NEAR_ENOUGH_PX ? 0 : Math.sign(way) };
}
