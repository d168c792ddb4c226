import { parseHex } from '../color.ts';
import { type Baked, toneList } from './baked.ts';
import type { Paint } from './paint.ts';

const LIGHT = 0;
const BASE = 1;
const SHADE = 2;
const INK = 3;
const HIGHLIGHT = parseHex('#FFFDF5');
const SHADOW = parseHex('#2A1C5C');

/** Adds up what covers one pixel. Every share is a fraction of the pixel. */
export class Mixer {
  /** Red, green and blue of each paint's four tones; nothing for the livery, whose tones are only counted. */
  private readonly colors: readonly (Float64Array | undefined)[];
  private readonly livery = new Float64Array(4);
  private red = 0;
  private green = 0;
  private blue = 0;
  private cover = 0;

  constructor(paints: readonly Paint[]) {
    this.colors = paints.map(({ tones }) =>
      tones === 'livery' ? undefined : Float64Array.from(toneList(tones).flat()),
    );
  }

  addInk(paint: number, share: number): void {
    this.addTone(paint, INK, share);
  }

  /** `tone` runs from −2 (ink) through −1 (shade) to 1 (light), and `highlight` from 0 to 1. */
  addLit(paint: number, tone: number, highlight: number, share: number): void {
    const rest = share * (1 - highlight);
    if (highlight > 0) this.addColor(HIGHLIGHT[0], HIGHLIGHT[1], HIGHLIGHT[2], share * highlight);
    if (tone < -1) {
      this.addTone(paint, INK, rest * (-1 - tone));
      this.addTone(paint, SHADE, rest * (2 + tone));
      return;
    }
    this.addTone(paint, BASE, rest * (1 - Math.abs(tone)));
    this.addTone(paint, tone > 0 ? LIGHT : SHADE, rest * Math.abs(tone));
  }

  /** Lays the mix over a shadow of this strength, writes it to a pixel, and starts afresh. */
  writePixel({ fixed, livery }: Baked, pixel: number, shadow: number): void {
    if (this.cover === 0 && shadow === 0) return;
    this.addColor(SHADOW[0], SHADOW[1], SHADOW[2], shadow * (1 - this.cover));
    const at = pixel * 4;
    fixed[at] = this.red;
    fixed[at + 1] = this.green;
    fixed[at + 2] = this.blue;
    fixed[at + 3] = this.cover * 255;
    for (let tone = 0; tone < 4; tone++) {
      livery[at + tone] = (this.livery[tone] ?? 0) * 255;
      this.livery[tone] = 0;
    }
    this.red = this.green = this.blue = this.cover = 0;
  }

  private addTone(paint: number, tone: number, share: number): void {
    const colors = this.colors[paint];
    if (colors) {
      this.addColor(colors[tone * 3] ?? 0, colors[tone * 3 + 1] ?? 0, colors[tone * 3 + 2] ?? 0, share);
    } else {
      this.livery[tone] = (this.livery[tone] ?? 0) + share;
      this.cover += share;
    }
  }

  private addColor(red: number, green: number, blue: number, share: number): void {
    this.red += red * share;
    this.green += green * share;
    this.blue += blue * share;
    this.cover += share;
  }
}
