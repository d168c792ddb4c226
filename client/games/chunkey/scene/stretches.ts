// What lies on a field and changes the stone: mud, drifts of sand, slopes, and the shine of packed clay.
import { lerp, scatter, times } from '../../../../art/math.ts';
import type { Lie, Stretch, Surface } from '../../../../engine/chunkey/field.ts';
import { FIELD_M } from '../../../../engine/chunkey/tuning.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { fade, lettering, line, outline, oval, polygon, within } from '../../../play/action/brush.ts';
import { chunkey as t } from '../../../texts/chunkey.ts';
import { CHALK, SURFACE_COLORS } from './colors.ts';
import { across, band, HALF_WIDTH_M } from './ground.ts';
import type { View } from './view.ts';

type Painter = (context: Context, view: View, stretch: Stretch) => void;

const PAINTERS: Readonly<Record<Surface, Painter>> = { mud, sand, uphill: slope, downhill: slope };

export function drawStretches(context: Context, view: View, { field, stretches }: Lie): void {
  if (field === 'clay') polish(context, view);
  for (const stretch of stretches) PAINTERS[stretch.surface](context, view, stretch);
}

export function drawStretchNames(context: Context, view: View, { stretches }: Lie): void {
  for (const { surface, fromM, toM } of stretches) {
    const spot = view.at((fromM + toM) / 2, -HALF_WIDTH_M * 0.6);
    const size = Math.min(20, Math.max(14, spot.scale * 0.55));
    within(context, { alpha: spot.alpha }, () =>
      lettering(context, t().surfaces[surface], spot, size, CHALK),
    );
  }
}

/** A line across the field that wavers at the sides, and is true on the stone's track. */
function edge(view: View, alongM: number, waverM: number, taperM = 0) {
  return times(25, (index) => {
    const side = index / 12 - 1;
    const offM = waverM * Math.sin(side * 7) * Math.cos(alongM + side * 3) + taperM * side ** 4;
    return view.at(alongM + offM, side * HALF_WIDTH_M);
  });
}

function patch(context: Context, view: View, { fromM, toM, surface }: Stretch, taperM: number): void {
  const rim = [...edge(view, fromM, 0.35, taperM), ...edge(view, toM, 0.35, -taperM).reverse()];
  polygon(context, rim, SURFACE_COLORS[surface]);
}

function mud(context: Context, view: View, stretch: Stretch): void {
  const { fromM, toM } = stretch;
  patch(context, view, stretch, (toM - fromM) * 0.4);
  outline(context, 2, '#74483E');
  // The sunset, in standing water.
  for (let index = 0; index < 9; index++) {
    const { x, y, scale, alpha } = view.at(
      lerp(fromM, toM, 0.25 + scatter(index, fromM) * 0.5),
      (index / 4 - 1) * 2.5,
    );
    within(context, { alpha }, () =>
      oval(
        context,
        x,
        y,
        [scale * (0.15 + scatter(index, 2) * 0.3), scale * 0.035],
        index % 2 ? '#F0907A' : '#A8608A',
      ),
    );
  }
}

function sand(context: Context, view: View, stretch: Stretch): void {
  within(context, { alpha: 0.85 }, () => patch(context, view, stretch, 0.8));
  for (let alongM = stretch.fromM + 1.2; alongM < stretch.toM - 1; alongM += 1.1) {
    line(context, edge(view, alongM, 0.4).slice(1, -1), 1.3, '#C08A5A90');
  }
}

/** A rise faces away from the sunset and is in shade. The arrows point the way that the ground falls. */
function slope(context: Context, view: View, { surface, fromM, toM }: Stretch): void {
  const [lowM, highM] = surface === 'uphill' ? [fromM, toM] : [toM, fromM];
  const color = SURFACE_COLORS[surface];
  band(
    context,
    view,
    [fromM, toM],
    fade(context, view.at(highM).y, view.at(lowM).y, `${color}D0`, `${color}48`),
  );
  for (const side of [-1, 1]) {
    const [low, high] = [view.at(lowM, side * HALF_WIDTH_M), view.at(highM, side * HALF_WIDTH_M)];
    const bank = [low, high, view.at(highM, side * (HALF_WIDTH_M + 1.3))];
    polygon(context, bank, surface === 'uphill' ? '#2E2444' : '#A8806A');
  }
  // The crest is not white, which is the foul line's colour.
  across(context, view, highM, 2, '#E89030');
  const fall = Math.sign(lowM - highM);
  for (const share of [0.2, 0.5, 0.8]) {
    const alongM = lerp(fromM, toM, share);
    const arrow = [view.at(alongM - fall, 0.7), view.at(alongM + fall, 1.4), view.at(alongM - fall, 2.1)];
    line(context, arrow, 3, surface === 'uphill' ? '#FFF1DAB0' : '#6B4A50B0');
  }
}

function polish(context: Context, view: View): void {
  for (let index = 0; index < 26; index++) {
    const [fromM, sideM] = [
      scatter(index, 11) * (FIELD_M - 12),
      (scatter(index, 12) * 2 - 1) * (HALF_WIDTH_M - 0.3),
    ];
    const ends = [view.at(fromM, sideM), view.at(fromM + 5 + scatter(index, 13) * 7, sideM)];
    line(context, ends, 1 + scatter(index, 14) * 4, '#FFE2C030');
  }
}
