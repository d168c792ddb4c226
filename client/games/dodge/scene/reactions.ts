import { tonesOf } from '../../../../art/color.ts';
import { clamp } from '../../../../art/math.ts';
import { CREAM, GOLD, WHITE } from '../../../../art/palette.ts';
import type { Point } from '../../../../art/projection.ts';
import { BAR, type Box, barBox, FIELD, STEPS_PER_S } from '../../../../engine/dodge/field.ts';
import { phaseAt } from '../../../../engine/dodge/pace.ts';
import type { Run, RunEvent } from '../../../../engine/dodge/state.ts';
import { dodge as t } from '../../../texts/dodge.ts';
import type { Effects } from './effects.ts';
import { ICE, TEAL } from './pieces.ts';
import { skyOf } from './skies.ts';

const CONFETTI = [GOLD, '#F2574F', '#7FE25B', '#7F97FF', '#F76AB0', WHITE] as const;

export function middleOf({ left, top, width, height }: Box): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Above the bar, and far enough in for a word to fit. */
function wordPlace(x: number, above: number): Point {
  return { x: clamp(x, 80, FIELD.width - 80), y: BAR.top - above };
}

/** Sets off the effects that show an event. */
export function showEvent(effects: Effects, event: RunEvent, run: Run): void {
  const bar = middleOf(barBox(run.barX));
  const { light, base, shade } = tonesOf(skyOf(phaseAt(run.steps / STEPS_PER_S)).block);
  switch (event.type) {
    case 'near-miss': {
      const side = Math.sign(middleOf(event.block).x - bar.x);
      const edge = { x: bar.x + side * (BAR.width / 2 + 8), y: BAR.top };
      effects.burst(edge, { count: 9, colors: [WHITE, GOLD], reach: 90, size: 13 });
      effects.word(t().close, wordPlace(edge.x + side * 36, 84), 44, WHITE);
      effects.word(`+${event.points}`, wordPlace(edge.x + side * 36, 44), 32, GOLD);
      break;
    }
    case 'star':
      effects.ring(middleOf(event.pickup), 80, '#FFF2A0');
      effects.burst(middleOf(event.pickup), { count: 12, colors: [GOLD, WHITE], reach: 130, size: 15 });
      effects.word(`+${event.points}`, wordPlace(bar.x, 136), 44, GOLD);
      break;
    case 'item': {
      const color = event.pickup.kind === 'shield' ? TEAL : ICE;
      effects.ring(bar, 200, color);
      effects.burst(bar, { count: 14, colors: [color, WHITE], reach: 170, size: 14 });
      effects.word(t().items[event.pickup.kind], wordPlace(bar.x, 136), 44, color);
      break;
    }
    case 'shield-spent':
      effects.ring(bar, 520, TEAL);
      effects.burst(bar, { count: 26, colors: [TEAL, WHITE], reach: 380, size: 20, shards: true });
      for (const block of event.blocks) {
        effects.burst(middleOf(block), {
          count: 9,
          colors: [base, light, shade],
          reach: 170,
          size: 22,
          shards: true,
        });
      }
      break;
    case 'shield-expired':
      effects.burst(bar, { count: 10, colors: [TEAL], reach: 100, size: 9 });
      break;
    case 'crash':
      effects.ring(bar, 260, WHITE);
      effects.burst(bar, { count: 18, colors: ['#4C63E6', CREAM, GOLD], reach: 280, size: 15, shards: true });
      break;
    case 'new-best':
      for (const x of [110, FIELD.width - 110]) {
        effects.burst({ x, y: 260 }, { count: 24, colors: CONFETTI, reach: 240, size: 11, shards: true });
      }
      break;
  }
}
