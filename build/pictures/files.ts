// Lays the art's sheets out in files, and draws them.
import sharp from 'sharp';
import { SHEETS } from '../../art/pictures/catalog.ts';
import type { Picture, Sheet } from '../../art/pictures/sheet.ts';
import type { Bitmap } from '../drawing/bitmap.ts';
import { layerSvg, type Sprites } from '../drawing/sprites.ts';
import { group, renderSvg } from '../drawing/svg.ts';

/** Clear pixels between two pictures, so that neither bleeds into the other when a browser scales them. */
const GUTTER = 8;
const WEBP = { quality: 72, alphaQuality: 60, effort: 4 } as const;

interface Cell {
  /** The picture's name or number in its sheet. */
  readonly key: string;
  readonly picture: Picture;
  readonly left: number;
  readonly width: number;
}

export interface PictureFile {
  readonly name: string;
  readonly sheet: string;
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
}

export function planFiles(): PictureFile[] {
  return Object.entries<Sheet>(SHEETS).flatMap(([sheet, { height, pictures, isApart }]) => {
    const entries = Object.entries(pictures);
    return isApart
      ? entries.map((entry) => ({ name: `${sheet}-${entry[0]}`, sheet, ...sideBySide([entry], height) }))
      : { name: sheet, sheet, ...sideBySide(entries, height) };
  });
}

function sideBySide(entries: readonly (readonly [string, Picture])[], height: number) {
  let right = -GUTTER;
  const cells = entries.map(([key, picture]): Cell => {
    const [, , across, down] = picture.bounds;
    const [left, width] = [right + GUTTER, Math.round((height * across) / down)];
    right = left + width;
    return { key, picture, left, width };
  });
  return { width: right, height, cells };
}

/** The file as a WebP. resvg must have been started. */
export function drawFile({ width, height, cells }: PictureFile, sprites: Sprites): Promise<Uint8Array> {
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (const cell of cells) {
    const drawn = drawCell(cell, height, sprites).pixels;
    for (let row = 0; row < height; row++)
      pixels.set(
        drawn.subarray(row * cell.width * 4, (row + 1) * cell.width * 4),
        (row * width + cell.left) * 4,
      );
  }
  return sharp(pixels, { raw: { width, height, channels: 4, premultiplied: true } })
    .webp(WEBP)
    .toBuffer();
}

function drawCell(
  { picture: { bounds, ground, drawing }, width }: Cell,
  height: number,
  sprites: Sprites,
): Bitmap {
  const scale = height / bounds[3];
  const [x, y] = [-bounds[0] * scale, -bounds[1] * scale];
  const bitmap = ground?.length
    ? renderSvg(group(`translate(${x} ${y}) scale(${scale})`, ...ground.map(layerSvg)), {
        x: 0,
        y: 0,
        width,
        height,
      })
    : { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
  sprites.draw(bitmap, (pen) => pen.within({ x, y, scale }, () => drawing(pen)));
  return bitmap;
}
