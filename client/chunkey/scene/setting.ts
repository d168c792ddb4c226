import { createLayer } from '../../arcade/action/brush.ts';
import type { Viewport } from '../../arcade/action/scene.ts';
import { type Context, releaseCanvas } from '../../gfx/canvas.ts';
import { drawGround, drawOnlookers } from './ground.ts';
import { paintSkyline } from './skyline.ts';
import type { View } from './view.ts';

/**
 * The skyline, the ground and the onlookers. They are most of a frame's work, and stand still while the player
 * times a roll or a throw, so they are painted again only when they have changed.
 */
export class Setting {
  private readonly skyline: Context;
  private readonly picture: Context;
  private paintedFor = '';

  constructor(viewport: Viewport) {
    this.skyline = paintSkyline(viewport);
    this.picture = createLayer(viewport);
  }

  draw(context: Context, view: View, lineM: number, clockS: number, cheer: number): void {
    const { width, height } = view.viewport;
    const key = [view.shot.fromM, view.shot.toM, lineM, cheer, cheer > 0 && clockS].join();
    if (key !== this.paintedFor) {
      this.picture.drawImage(this.skyline.canvas, 0, 0, width, height);
      drawGround(this.picture, view, lineM);
      drawOnlookers(this.picture, view, clockS, cheer);
      this.paintedFor = key;
    }
    context.drawImage(this.picture.canvas, 0, 0, width, height);
  }

  release(): void {
    releaseCanvas(this.skyline);
    releaseCanvas(this.picture);
  }
}
