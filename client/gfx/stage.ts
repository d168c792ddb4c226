import type { Drawing } from '../../art/pen.ts';
import type { Context } from './canvas.ts';
import type { ModelStore } from './model-store.ts';

/** What stays the same from frame to frame, until a resize. */
export interface StageSetup {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Stretched over the whole canvas, under everything else. */
  readonly backdrop: Context;
  readonly models: ModelStore;
}

/** A canvas that shows drawings over a backdrop. */
export interface Stage {
  readonly canvas: HTMLCanvasElement;
  configure(setup: StageSetup): void;
  /**
   * Draws one frame; the drawing's units are CSS pixels. If a model of it is still being baked, the last frame stays
   * and the answer is false.
   */
  draw(drawing: Drawing): boolean;
  destroy(): void;
}

let pixiRuns = false;

/** Whether this page has had a PixiJS stage, so that another costs no download. */
export function hasPixi(): boolean {
  return pixiRuns;
}

/** Fetches and starts PixiJS. Gives nothing without WebGL 2, or if the download fails. */
export async function openPixiStage(): Promise<Stage | undefined> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
  });
  if (!context) return undefined;
  const pixi = await import('./pixi-stage.ts').catch(() => undefined);
  const stage = await pixi?.PixiStage.create(canvas, context);
  // A page may have only a few contexts, and one that is merely dropped counts until it is collected.
  if (!stage) context.getExtension('WEBGL_lose_context')?.loseContext();
  pixiRuns = stage !== undefined;
  return stage;
}
