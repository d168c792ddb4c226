// Under a strict content security policy PixiJS may not compile its uniform setters at run time.
import 'pixi.js/unsafe-eval';
import { CanvasSource, Container, Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import { type Drawing, type Mark, Pen } from '../../art/pen.ts';
import { Atlas } from './atlas.ts';
import { pixelRatio } from './canvas.ts';
import type { Stage, StageSetup } from './stage.ts';

/**
 * PixiJS's shader branches once for each texture of a batch, on every pixel. With its usual 32, a frame in software
 * takes three times as long.
 */
const TEXTURES_PER_BATCH = 6;

/** Shows drawings with PixiJS. A frame's marks are assigned to a pool of sprites, so nothing else holds a sprite. */
export class PixiStage implements Stage {
  private readonly root = new Container();
  private readonly backdrop = this.root.addChild(new Sprite());
  private readonly sprites: Sprite[] = [];
  private readonly pen = new Pen((mark) => this.put(mark));
  private used = 0;
  private isComplete = true;
  private atlas: Atlas | undefined;

  private constructor(private readonly renderer: WebGLRenderer) {}

  static async create(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): Promise<PixiStage> {
    const renderer = new WebGLRenderer();
    // Only sprites are drawn, and input comes from the DOM, so none of the optional systems are fetched.
    await renderer.init({ canvas, context, skipExtensionImports: true, autoDensity: true });
    // PixiJS's system ticker only collects idle textures, and it would ask for frames even while the game is paused.
    Ticker.system.stop();
    renderer.limits.maxBatchableTextures = TEXTURES_PER_BATCH;
    return new PixiStage(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  configure(setup: StageSetup): void {
    const atlas = this.atlas?.models === setup.models ? this.atlas : new Atlas(setup.models);
    this.release(atlas);
    this.atlas = atlas;
    this.renderer.resize(setup.width, setup.height, pixelRatio());
    this.backdrop.texture = new Texture({ source: new CanvasSource({ resource: setup.backdrop.canvas }) });
    this.backdrop.setSize(setup.width, setup.height);
  }

  draw(drawing: Drawing): boolean {
    const before = this.used;
    this.used = 0;
    this.isComplete = true;
    drawing(this.pen);
    for (const sprite of this.sprites.slice(this.used, before)) sprite.visible = false;
    if (!this.isComplete && !this.atlas?.models.hasFailed) return false;
    this.atlas?.flush();
    this.renderer.render(this.root);
    return true;
  }

  destroy(): void {
    this.release(undefined);
    this.root.destroy({ children: true });
    this.renderer.destroy({ removeView: true });
  }

  /** Frees the backdrop's texture, and the atlas unless it is `kept`. */
  private release(kept: Atlas | undefined): void {
    if (!this.atlas) return;
    for (const sprite of this.sprites) sprite.texture = Texture.EMPTY;
    this.backdrop.texture.destroy(true);
    if (this.atlas !== kept) this.atlas.destroy();
  }

  private put(mark: Mark): void {
    const entry = this.atlas?.entryFor(mark);
    this.isComplete &&= entry !== undefined;
    if (!entry) return;
    const sprite = this.sprites[this.used] ?? this.root.addChild(new Sprite());
    this.sprites[this.used++] = sprite;
    const { texture, density } = entry;
    sprite.texture = texture;
    if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
    sprite.position.set(mark.x, mark.y);
    sprite.scale.set(mark.scaleX / density, mark.scaleY / density);
    sprite.rotation = mark.rotation;
    sprite.alpha = mark.alpha;
    sprite.visible = true;
  }
}
