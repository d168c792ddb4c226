import type { FlatRef } from './flats/catalog.ts';
import type { ModelRef } from './models/catalog.ts';
import type { Livery } from './palette.ts';

export type Art = ModelRef | FlatRef;

/** Where and how to draw, relative to the enclosing `within`. */
export interface Placing {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Squash, stretch or mirror, on top of `scale`. */
  readonly stretchX?: number;
  readonly stretchY?: number;
  readonly rotation?: number;
  readonly alpha?: number;
  readonly livery?: Livery;
  /** The scale at which the art is mostly seen, and so is painted. Unlike `scale`, it is never animated. */
  readonly detail?: number;
}

/** One picture at its final place on the screen. */
export interface Mark {
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
  readonly livery: Livery;
  readonly detail: number;
}

/** Something that can draw itself. Later marks cover earlier ones. */
export type Drawing = (pen: Pen) => void;

type Frame = Omit<Mark, 'art'>;

const SCREEN: Frame = {
  x: 0,
  y: 0,
  scaleX: 1,
  scaleY: 1,
  rotation: 0,
  alpha: 1,
  livery: 'mystery',
  detail: 1,
};

/**
 * What figures draw with. It only places marks and knows nothing of what shows them, so the same figure appears
 * in the PixiJS scene, on a menu's canvas and in tests without a browser.
 */
export class Pen {
  private frame = SCREEN;

  constructor(private readonly put: (mark: Mark) => void) {}

  stamp(art: Art, placing: Placing = {}): void {
    const mark = nest(this.frame, placing, art);
    if (mark.alpha > 0) this.put(mark);
  }

  within(placing: Placing, draw: () => void): void {
    const outer = this.frame;
    this.frame = nest(outer, placing, undefined);
    draw();
    this.frame = outer;
  }
}

export function marksOf(drawing: Drawing): Mark[] {
  const marks: Mark[] = [];
  drawing(new Pen((mark) => marks.push(mark)));
  return marks;
}

function nest<Content>(outer: Frame, placing: Placing, art: Content): Frame & { readonly art: Content } {
  const x = (placing.x ?? 0) * outer.scaleX;
  const y = (placing.y ?? 0) * outer.scaleY;
  const cos = Math.cos(outer.rotation);
  const sin = Math.sin(outer.rotation);
  const scale = placing.scale ?? 1;
  return {
    art,
    x: outer.x + x * cos - y * sin,
    y: outer.y + x * sin + y * cos,
    scaleX: outer.scaleX * scale * (placing.stretchX ?? 1),
    scaleY: outer.scaleY * scale * (placing.stretchY ?? 1),
    rotation: outer.rotation + (placing.rotation ?? 0),
    alpha: outer.alpha * (placing.alpha ?? 1),
    livery: placing.livery ?? outer.livery,
    detail: outer.detail * (placing.detail ?? 1),
  };
}

const ADVANCE = 8.8;

/** Digits and the signs +, × and /, centred on the placing. */
export function drawNumber(pen: Pen, text: string | number, color: string, placing: Placing = {}): void {
  const characters = [...String(text)];
  pen.within(placing, () => {
    for (const [index, character] of characters.entries()) {
      pen.stamp(['glyph', character, color], { x: (index - (characters.length - 1) / 2) * ADVANCE });
    }
  });
}
