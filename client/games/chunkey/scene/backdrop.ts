import type { Round } from '../../../../engine/chunkey/round.ts';
import { type Context, releaseCanvas } from '../../../gfx/canvas.ts';
import { createLayer } from '../../../play/action/brush.ts';
import type { Viewport } from '../../../play/action/scene.ts';
import { drawFoulLine, drawGround, drawOnlookers } from './ground.ts';
import { paintSkyline } from './skyline.ts';
import { drawStretches } from './stretches.ts';
import type { View } from './view.ts';

/**
 * The skyline, the ground and the onlookers. They are most of a frame's work, and stand still while the player
 * times a roll or a throw, so they are painted again only when they have changed.
 */
export class Backdrop {
  private readonly skyline: Context;
  private readonly picture: Context;
  private paintedFor = '';

  constructor(viewport: Viewport) {
    this.skyline = paintSkyline(viewport);
    this.picture = createLayer(viewport);
  }

  draw(context: Context, view: View, { lie, tuning: { lineM } }: Round, clockS: number, cheer: number): void {
    const { width, height } = view.viewport;
    const key = JSON.stringify([view.shot, lie, lineM, cheer, cheer > 0 && clockS]);
    if (key !== this.paintedFor) {
      this.picture.drawImage(this.skyline.canvas, 0, 0, width, height);
      drawGround(this.picture, view, lie.field);
      drawStretches(this.picture, view, lie);
      drawFoulLine(this.picture, view, lineM);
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
