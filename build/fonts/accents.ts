// Jua has no accents, and an "ã" from any other typeface stands out in the middle of a word. So its own letters are
// given those of another.
import type { Font, Path } from 'fontkit';
import svg2ttf from 'svg2ttf';

/** The Latin letters of Europe and Vietnam, and Spanish and Portuguese punctuation. */
const WANTED = /[¡ª«º»¿À-ÖØ-öø-žƠơƯưȘ-țẠ-ỹ]/;
const UPSIDE_DOWN: Readonly<Record<string, string>> = { '¡': '!', '¿': '?' };
/** Outlines whose edges are within this many thousandths of an em are of the same letter. */
const SAME = 12;

interface Drawn {
  readonly outlines: readonly Path[];
  readonly advance: number;
}

/** A TrueType font of the letters that `plain` lacks, with the accents of `lender`. Both have 1,000 units to the em. */
export function withAccents(plain: Font, lender: Font): Buffer {
  const glyphs = lender.characterSet
    .map((code) => String.fromCodePoint(code))
    .filter((character) => WANTED.test(character))
    .map((character) => {
      const { outlines, advance } =
        turned(character, plain) ?? accented(character, plain, lender) ?? borrowed(character, plain, lender);
      const path = outlines.map((outline) => outline.toSVG()).join('');
      return `<glyph unicode="${character}" horiz-adv-x="${Math.round(advance)}" d="${path}"/>`;
    });
  const face = `<font-face font-family="Park Accents" units-per-em="1000" ascent="${plain.ascent}" descent="${plain.descent}"/>`;
  const svg = `<svg><defs><font horiz-adv-x="500">${face}${glyphs.join('')}</font></defs></svg>`;
  // Without a time in it, the file is the same in every build.
  return Buffer.from(svg2ttf(svg, { ts: 0, copyright: `${plain.copyright}. ${lender.copyright}` }).buffer);
}

function turned(character: string, plain: Font): Drawn | undefined {
  const upright = UPSIDE_DOWN[character];
  if (!upright) return undefined;
  const { outlines, advance } = drawnIn(plain, upright);
  const top = boxOf(drawnIn(plain, 'x').outlines).maxY + 60;
  return { outlines: outlines.map((outline) => outline.scale(-1).translate(advance, top)), advance };
}

/** Nothing where the accent is joined to its letter, as a cedilla is. */
function accented(character: string, plain: Font, lender: Font): Drawn | undefined {
  const [letter = '', accent] = character.normalize('NFD');
  if (!accent) return undefined;
  const [own, theirs] = [bare(plain, letter), bare(lender, letter)];
  const [to, from] = [boxOf(own.outlines), boxOf(theirs.outlines)];
  const { outlines } = drawnIn(lender, character);
  const above = outlines.filter(({ bbox }) => bbox.minY > from.maxY);
  const below = outlines.filter(({ bbox }) => bbox.maxY < from.minY);
  const rest = boxOf(outlines.filter((outline) => !above.includes(outline) && !below.includes(outline)));
  const misfit = Math.abs(rest.width - from.width) + Math.abs(rest.minY - from.minY);
  if (above.length + below.length === 0 || misfit > SAME) return undefined;

  const across = to.middle - rest.middle;
  return {
    outlines: [
      ...own.outlines,
      ...above.map((outline) => outline.translate(across, to.maxY - from.maxY)),
      ...below.map((outline) => outline.translate(across, to.minY - from.minY)),
    ],
    advance: own.advance,
  };
}

/** The lender's whole letter, as tall as its neighbours. */
function borrowed(character: string, plain: Font, lender: Font): Drawn {
  const model = /\p{Lu}/u.test(character) ? 'O' : 'o';
  const scale = boxOf(drawnIn(plain, model).outlines).maxY / boxOf(drawnIn(lender, model).outlines).maxY;
  const { outlines, advance } = drawnIn(lender, character);
  return { outlines: outlines.map((outline) => outline.scale(scale)), advance: advance * scale };
}

/** An accent takes the place of a dot. */
function bare(font: Font, letter: string): Drawn {
  const { outlines, advance } = drawnIn(font, letter);
  const hasDot = 'ij'.includes(letter);
  return { outlines: outlines.filter(({ bbox }) => !hasDot || bbox.maxY < boxOf(outlines).maxY), advance };
}

/** A glyph, with each of its contours as a path of its own. */
function drawnIn(font: Font, character: string): Drawn {
  const { path, advanceWidth } = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  const starts = path.commands.flatMap(({ command }, at) => (command === 'moveTo' ? at : []));
  const outlines = starts.map((start, at) =>
    Object.assign(path.scale(1), { commands: path.commands.slice(start, starts[at + 1]) }),
  );
  return { outlines, advance: advanceWidth };
}

function boxOf(outlines: readonly Path[]) {
  const edges = (edge: 'minX' | 'maxX' | 'minY' | 'maxY') => outlines.map(({ bbox }) => bbox[edge]);
  const [left, right] = [Math.min(...edges('minX')), Math.max(...edges('maxX'))];
  return {
    width: right - left,
    middle: (left + right) / 2,
    minY: Math.min(...edges('minY')),
    maxY: Math.max(...edges('maxY')),
  };
}
