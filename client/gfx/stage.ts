// Under a strict content security policy PixiJS may not compile its uniform setters at run time.
import 'pixi.js/unsafe-eval';
import {
  type CanvasRenderer,
  CanvasSource,
  Container,
  Sprite,
  Texture,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import { type Drawing, type Mark, Pen } from '../../art/pen.ts';
import { Atlas } from './atlas.ts';
import { type Context, releaseCanvas } from './canvas.ts';
import type { ModelStore } from './model-store.ts';
import { pixelRatio } from './pixel-ratio.ts';

/** PixiJS's shader branches once for each, on every pixel. With its usual 32, a frame in software takes three times as long. */
const TEXTURES_A_BATCH = 6;

/** What stays the same from frame to frame, until a resize. The stage disposes of the backdrop. */
export interface StageSet {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Stretched over the whole canvas, under everything else. */
  readonly backdrop: Context;
  readonly models: ModelStore;
}

/** Shows drawings with PixiJS. A frame's marks are dealt onto a pool of sprites, so nothing else holds a sprite. */
export class Stage {
  private readonly root = new Container();
  private readonly backdrop = this.root.addChild(new Sprite());
  private readonly sprites: Sprite[] = [];
  private readonly pen = new Pen((mark) => this.put(mark));
  private used = 0;
  private set: { readonly backdrop: Context; readonly atlas: Atlas } | undefined;

  private constructor(private readonly renderer: WebGLRenderer | CanvasRenderer) {}

  /** Uses WebGL 2 where there is any, and a 2D canvas elsewhere. */
  static async create(): Promise<Stage> {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', {
      alpha: false,
      antialias: false,
      depth: false,
      stencil: true,
    });
    const renderer = context
      ? new WebGLRenderer()
      : new (await import('./canvas-renderer.ts')).CanvasRenderer();
    // Only sprites are drawn, and input comes from the DOM, so none of the optional systems are fetched.
    await renderer.init({ canvas, context, skipExtensionImports: true, autoDensity: true });
    // Its one job is collecting idle textures, and it would ask for frames even while the game is paused.
    Ticker.system.stop();
    renderer.limits.maxBatchableTextures = TEXTURES_A_BATCH;
    return new Stage(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  dress(set: StageSet): void {
    const atlas = this.set?.atlas.models === set.models ? this.set.atlas : new Atlas(set.models);
    this.strike(atlas);
    this.set = { backdrop: set.backdrop, atlas };
    this.renderer.resize(set.width, set.height, pixelRatio());
    this.backdrop.texture = new Texture({ source: new CanvasSource({ resource: set.backdrop.canvas }) });
    this.backdrop.setSize(set.width, set.height);
  }

  /** Draws one frame; the drawing's units are CSS pixels. */
  draw(drawing: Drawing): void {
    const before = this.used;
    this.used = 0;
    drawing(this.pen);
    for (const sprite of this.sprites.slice(this.used, before)) sprite.visible = false;
    this.set?.atlas.flush();
    this.renderer.render(this.root);
  }

  destroy(): void {
    this.strike(undefined);
    this.root.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }

  /** Takes down the current set, except an atlas that the next one shares. */
  private strike(kept: Atlas | undefined): void {
    if (!this.set) return;
    for (const sprite of this.sprites) sprite.texture = Texture.EMPTY;
    this.backdrop.texture.destroy(true);
    releaseCanvas(this.set.backdrop);
    if (this.set.atlas !== kept) this.set.atlas.destroy();
  }

  private put(mark: Mark): void {
    const cutout = this.set?.atlas.cutout(mark);
    if (!cutout) return;
    const sprite = this.sprites[this.used] ?? this.root.addChild(new Sprite());
    this.sprites[this.used++] = sprite;
    const { texture, density } = cutout;
    sprite.texture = texture;
    if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
    sprite.position.set(mark.x, mark.y);
    sprite.scale.set(mark.scaleX / density, mark.scaleY / density);
    sprite.rotation = mark.rotation;
    sprite.alpha = mark.alpha;
    sprite.visible = true;
  }
}
