import { THEMES } from '../../../../../../art/themes.ts';
import type { Board } from '../../../../../../engine/park/level.ts';
import type { Zone } from '../../../../../../engine/park/zones.ts';
import { type Context, createCanvas } from '../../../../../gfx/canvas.ts';
import { prepareStill } from '../../../../../gfx/still.ts';
import type { Layout } from '../layout.ts';
import { paintDepot } from './depot.ts';
import { paintGarlands } from './garlands.ts';
import { paintGround, paintLight } from './ground.ts';
import { paintPlaza } from './plaza.ts';
import { drawScenery } from './scenery.ts';
import { paintStreets } from './streets.ts';

/** Paints all that never moves onto one canvas the size of the screen. `density` is that of its models, and `ratio` its pixels to a CSS pixel. */
export async function paintBackdrop(
  layout: Layout,
  board: Board,
  zone: Zone,
  density: number,
  ratio: number,
): Promise<Context> {
  const theme = THEMES[zone];
  const scenery = prepareStill((pen) => drawScenery(pen, layout, board, theme), density);

  const { view } = layout;
  const pixels = layout.scale * ratio;
  const context = createCanvas(
    Math.max(1, Math.round(view.width * pixels)),
    Math.max(1, Math.round(view.height * pixels)),
  );
  context.setTransform(pixels, 0, 0, pixels, -view.x * pixels, -view.y * pixels);
  context.lineJoin = 'round';
  context.lineCap = 'round';

  paintGround(context, view, theme);
  paintStreets(context, layout, board, theme);
  paintDepot(context, layout, board, theme);
  paintPlaza(context, layout, theme);
  (await scenery)(context);
  paintGarlands(context, theme);
  paintLight(context, layout, theme);
  return context;
}
