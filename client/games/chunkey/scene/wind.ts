// The wind, as arrows of dust that run along the ground, and a streamer on every torch.
import { scatter, times } from '../../../../art/math.ts';
import { STRONGEST_WIND } from '../../../../engine/chunkey/field.ts';
import { FIELD_M } from '../../../../engine/chunkey/tuning.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { line, within } from '../../../play/action/brush.ts';
import { CHALK } from './colors.ts';
import type { View } from './view.ts';

const SPREAD_M = 3;

/** Each has a head, so the way it blows can be told from a still picture. */
export function drawGusts(context: Context, view: View, wind: number, clockS: number): void {
  for (let index = 0; index < Math.abs(wind) * 3; index++) {
    const turns = scatter(index, 21) + (clockS * wind * 1.6) / FIELD_M;
    const share = turns - Math.floor(turns);
    const [alongM, sideM] = [share * FIELD_M, (((index * 0.618) % 1) * 2 - 1) * SPREAD_M];
    const [head, backM] = [view.at(alongM, sideM), alongM - Math.sign(wind) * 0.9];
    within(context, { alpha: Math.min(1, Math.sin(share * Math.PI) * 3) * head.alpha * 0.7 }, () => {
      line(context, [view.at(alongM - wind * 0.7, sideM), head], 1.5, '#FFFFFF');
      line(context, [view.at(backM, sideM - 0.15), head, view.at(backM, sideM + 0.15)], 2, '#FFFFFF');
    });
  }
}

/** In metres from the foot of a torch. `side` is −1 on the left of the field and 1 on the right. */
export function drawStreamer(context: Context, wind: number, side: number, flutter: number): void {
  const blown = wind / STRONGEST_WIND;
  const ribbon = times(7, (index) => ({
    x: (index / 6) * -side * blown * 0.55 + Math.sin(flutter - index * 1.3) * index * 0.016,
    y: -0.85 - (index / 6) * blown * 0.7,
  }));
  line(context, ribbon, 0.11, CHALK);
}
