import { times } from '../../../../art/math.ts';
import { CREAM, GOLD, WHITE } from '../../../../art/palette.ts';
import { group, line, oval, rect, shape } from '../../../drawing/svg.ts';

const INK = '#43284A';
const DRAWN = { stroke: INK, 'stroke-width': 6 };
const [FUR, MARKS, BIB] = ['#FFA94A', '#DD6B1E', '#FFFAF0'];

/** A kitten in a room, with pawprints that lead to an open door. */
export function catSvg(): string {
  return [
    rect({ x: 0, y: 0, width: 1200, height: 400 }, 0, '#A8E3D2'),
    ...times(15, (stripe) => rect({ x: 80 * stripe, y: 0, width: 40, height: 400 }, 0, '#C4F0E2')),
    rect({ x: 0, y: 400, width: 1200, height: 230 }, 0, '#FBE3B8'),
    line('M0 462h1200M0 540h1200', '#EFCF9A', 4),
    rect({ x: -9, y: 376, width: 1218, height: 28 }, 0, CREAM, DRAWN),
    shape('M424 407h160l-30 223H290Z', '#FFF7C4'),
    shape('M400 404V190a104 104 0 0 1 208 0v214Z', CREAM, DRAWN),
    shape('M424 404V190a80 80 0 0 1 160 0v214Z', '#8FD8FF', DRAWN),
    oval(532, 196, 26, 26, '#FFF3A0'),
    shape('M424 404V318q80-44 160-10v96Z', '#7FE25B', DRAWN),
    pawprint(428, 520),
    pawprint(478, 490),
    pawprint(488, 438),
    group(
      'translate(540 560)',
      line('M0 38q-50 14-86-2t-60 14', '#B8386E', 5),
      oval(0, 0, 42, 42, '#FF7FB0', DRAWN),
      line('M-30-26q38 12 50 60M-6-40q34 16 44 52M-39 8q24 4 35 32', '#B8386E', 5),
    ),
    group('translate(222 572) scale(1.12)', kitten()),
  ].join('');
}

function pawprint(x: number, y: number): string {
  const toes = [-14, 0, 14].map((side) => oval(side, side ? -13 : -19, 5, 6, '#E3AE6E'));
  return group(`translate(${x} ${y}) rotate(30)`, oval(0, 0, 13, 10, '#E3AE6E'), ...toes);
}

/** It sits on the origin. */
function kitten(): string {
  const bothSides = (...parts: string[]): string => parts.join('') + group('scale(-1 1)', ...parts);
  const tail = 'M-70-30C-160-30-120-120-156-160';
  return [
    oval(0, 0, 132, 20, '#43284A30'),
    line(tail, INK, 44),
    line(tail, FUR, 32),
    line('M-146-143q-4-10-10-17', MARKS, 32),
    shape('M-62-180C-110-110-116 0-60 0H60C116 0 110-110 62-180Z', FUR, DRAWN),
    oval(0, -110, 46, 62, BIB),
    bothSides(
      line('M-90-92l20 6M-94-60l22 2', MARKS, 10),
      shape('M-52-70v56a22 18 0 0 0 46 0v-56', BIB, DRAWN),
    ),
    line('M-62-168Q0-126 62-168', '#F2574F', 20),
    oval(0, -138, 16, 16, GOLD, DRAWN),
    group(
      'translate(0 -246) rotate(-6)',
      bothSides(
        shape('M-112-30Q-126-100-104-142-60-132-30-88Z', FUR, DRAWN),
        shape('M-100-66q-6-34 2-56 26 10 42 32Z', '#FF9DB0'),
      ),
      shape(
        'M-122 10C-126-70-60-100 0-100S126-70 122 10l14 12-18 8C100 76 50 86 0 86S-100 76-118 30l-18-8Z',
        FUR,
        DRAWN,
      ),
      shape('M0-16C18 14 62 20 62 52 62 74 30 83 0 83S-62 74-62 52C-62 20-18 14 0-16Z', BIB),
      line('M0-92v32M-26-88l4 22M26-88l-4 22', MARKS, 13),
      bothSides(
        oval(-86, 38, 19, 12, '#FF7F95A0'),
        line('M-106 32l-46 2M-102 48l-40 16', INK, 4),
        line('M0 36q-10 22-26 6', INK, 6),
      ),
      ...[-54, 54].map((x) =>
        group(
          `translate(${x} -6)`,
          oval(0, 0, 28, 32, INK),
          oval(0, 5, 22, 23, '#3FB56B'),
          oval(0, -3, 20, 23, INK),
          oval(-8, -12, 10, 10, WHITE),
          oval(10, 9, 5, 5, WHITE),
        ),
      ),
      shape('M-12 20h24q2 10-12 17-14-7-12-17Z', '#F0688A'),
    ),
  ].join('');
}
