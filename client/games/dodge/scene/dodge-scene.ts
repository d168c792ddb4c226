import { mixColors, tonesOf } from '../../../../art/color.ts';
import { clamp, lerp } from '../../../../art/math.ts';
import { WHITE } from '../../../../art/palette.ts';
import { present } from '../../../../engine/core/result.ts';
import { BAR, barBox, FIELD, STEPS_PER_S } from '../../../../engine/dodge/field.ts';
import { PHASE_S, phaseAt } from '../../../../engine/dodge/pace.ts';
import type { Run, RunEvent } from '../../../../engine/dodge/state.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { approach, wobble } from '../../../gfx/easing.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import { drawHand, fade, line, within } from '../../../play/action/brush.ts';
import type { Frame, Scene, Viewport } from '../../../play/action/scene.ts';
import { Backdrop } from './backdrop.ts';
import { drawBooth } from './booth.ts';
import { Effects } from './effects.ts';
import { enterField, FLOOR_Y, type Layout, layOut } from './layout.ts';
import { drawBar, drawBlock, drawPickup, drawShield, ICE, TEAL } from './pieces.ts';
import { middleOf, showEvent } from './reactions.ts';
import { skyOf } from './skies.ts';

const SKY_FADE_S = 1.2;
const JOLT_MS = 480;
const GLAD_MS = 450;
const SHIELD_WARNING_S = 2.5;
/** The hand shows how to drag until the bar has moved, or for this long. */
const HINT_S = 4;

export class DodgeScene implements Scene<Run, RunEvent> {
  private stage: { readonly layout: Layout; readonly backdrop: Backdrop } | undefined;
  private effects = new Effects();
  private startled = new Set<number>();
  /** For scenery, which stands still under reduced motion. */
  private clockS = 0;
  private lean = 0;
  private gladMs = 0;
  private jolt = { leftMs: 0, color: WHITE };

  /** CSS pixels to one of the field's. */
  get scale(): number {
    return this.stage?.layout.scale ?? 1;
  }

  resize(viewport: Viewport, redraw: () => void): void {
    this.destroy();
    const layout = layOut(viewport);
    this.stage = { layout, backdrop: new Backdrop(layout, redraw) };
  }

  reset(): void {
    this.effects = new Effects();
    this.startled.clear();
    this.jolt.leftMs = 0;
  }

  react(event: RunEvent, run: Run): void {
    showEvent(this.effects, event, run);
    if (event.type === 'near-miss') this.startled.add(event.block.id);
    if ('points' in event || event.type === 'item') this.gladMs = GLAD_MS;
    if (event.type === 'crash') this.jolt = { leftMs: JOLT_MS, color: WHITE };
    if (event.type === 'shield-spent') this.jolt = { leftMs: JOLT_MS, color: TEAL };
  }

  draw(context: Context, frame: Frame<Run>): void {
    const { layout, backdrop } = present(this.stage, 'a sized scene');
    const { previous, current: run, blend, elapsedMs } = frame;
    const isStill = reducedMotion.peek();
    if (!isStill) this.clockS += elapsedMs / 1000;
    this.gladMs -= elapsedMs;
    this.jolt.leftMs = Math.max(0, this.jolt.leftMs - elapsedMs);
    this.lean = approach(this.lean, clamp((run.barX - previous.barX) / 6, -1, 1), elapsedMs, 70);

    const elapsedS = run.steps / STEPS_PER_S;
    const phase = phaseAt(elapsedS);
    const faded = phase === 0 ? 1 : Math.min(1, (elapsedS - phase * PHASE_S) / SKY_FADE_S);
    enterField(context, layout);
    if (faded < 1) backdrop.draw(context, phase - 1, this.clockS);
    within(context, { alpha: faded }, () => backdrop.draw(context, phase, this.clockS));
    wash(context, layout, ICE, 0.4 * Math.min(1, run.slowSteps / STEPS_PER_S));

    const shake = isStill ? 0 : wobble(1 - this.jolt.leftMs / JOLT_MS, 9) * 16;
    const barX = lerp(previous.barX, run.barX, blend);
    within(context, { x: shake, y: Math.abs(shake) * -0.4 }, () => {
      // Everything falls together, so one offset puts it all between the two steps.
      within(context, { y: (previous.fallenPx - run.fallenPx) * (1 - blend) }, () =>
        this.drawFalling(context, run, mixColors(skyOf(phase - 1).block, skyOf(phase).block, faded)),
      );
      drawBooth(
        context,
        { ...layout, left: layout.left - Math.abs(shake), right: layout.right + Math.abs(shake) },
        this.clockS,
      );
      this.drawPlayer(context, run, barX);
      this.effects.draw(context, elapsedMs);
    });
    if (frame.isDemonstration) drawDragHint(context, layout, barX);
    else if (!run.isOver && elapsedS < HINT_S && run.barX === FIELD.width / 2) {
      drawDragHint(context, layout, barX + Math.sin(this.clockS * 3.4) * 90);
    }
    if (!isStill) wash(context, layout, this.jolt.color, 0.55 * (this.jolt.leftMs / JOLT_MS) ** 3);
  }

  destroy(): void {
    this.stage?.backdrop.release();
  }

  private drawFalling(context: Context, run: Run, color: string): void {
    const tones = tonesOf(color);
    const bar = middleOf(barBox(run.barX));
    const blocks = run.blocks.filter(({ top }) => top < FLOOR_Y + 20);
    for (const { left, top, width } of run.isOver ? [] : blocks) {
      context.fillStyle = fade(context, top - 90, top, `${tones.light}00`, `${tones.light}80`);
      context.fillRect(left + 6, top - 90, width - 12, 100);
    }
    for (const block of blocks) {
      const at = middleOf(block);
      const look = {
        tones,
        gaze: { x: bar.x - at.x, y: bar.y - at.y },
        isStartled: this.startled.has(block.id),
      };
      within(context, at, () => drawBlock(context, block.width, block.height, look));
    }
    for (const pickup of run.pickups) {
      const rotation = Math.sin(this.clockS * 4 + pickup.id) * 0.22;
      within(context, { ...middleOf(pickup), rotation }, () => drawPickup(context, pickup.kind));
    }
  }

  private drawPlayer(context: Context, { isOver, shieldSteps }: Run, x: number): void {
    const y = BAR.top + BAR.height / 2;
    if (shieldSteps > 0) {
      const isEnding = shieldSteps < SHIELD_WARNING_S * STEPS_PER_S;
      const beat = Math.sin(this.clockS * (isEnding ? 15 : 5));
      const alpha = isEnding ? 0.55 + beat * 0.35 : 1;
      within(context, { x, y, alpha, scale: 1 + beat * 0.03 }, () => drawShield(context));
    }
    const mood = isOver ? 'dazed' : this.gladMs > 0 ? 'glad' : 'calm';
    const rotation = isOver ? 0.12 : this.lean * 0.06;
    within(context, { x, y, rotation }, () => drawBar(context, mood, this.lean));
  }
}

function wash(context: Context, { left, right, top, bottom }: Layout, color: string, alpha: number): void {
  within(context, { alpha }, () => {
    context.fillStyle = color;
    context.fillRect(left, top, right - left, bottom - top);
  });
}

function drawDragHint(context: Context, { bottom }: Layout, x: number): void {
  const y = Math.min(FLOOR_Y + 130, bottom - 66);
  for (const side of [-1, 1]) {
    const tip = { x: x + side * 92, y: y + 34 };
    const chevron = [{ x: tip.x - side * 14, y: tip.y - 14 }, tip, { x: tip.x - side * 14, y: tip.y + 14 }];
    line(context, chevron, 8, '#FFFFFFC0');
  }
  drawHand(context, { x, y, scale: 1.5 });
}
