import { between, clamp } from '../core/fractions.ts';
import type { Random } from '../core/random.ts';
import { BAR, type Box, FIELD } from './field.ts';

/** Blocks that pass the bar together. Their `top` is measured from the row's bottom, so it is negative. */
export type Row = readonly Box[];

interface Setting {
  readonly random: Random;
  /** Where the row before left room for the bar. Some blocks are dropped there, so that no place is safe to stay in. */
  readonly aimX: number;
  /** The width of an ordinary gate. */
  readonly gate: number;
}

export interface Pattern {
  readonly fromPhase: number;
  readonly weight: number;
  rows(setting: Setting): Row[];
}

/** A sliver of wall narrower than this is left out. */
const NARROWEST = 44;
const WIDEST = 170;

function block(middle: number, width: number, height: number, lift = 0): Box {
  return { left: clamp(middle - width / 2, 0, FIELD.width - width), top: -height - lift, width, height };
}

/** Fills a stretch with blocks of equal width. */
function wall(from: number, to: number, height: number): Box[] {
  const count = to - from < NARROWEST ? 0 : Math.ceil((to - from) / WIDEST);
  const width = (to - from) / count;
  return Array.from({ length: count }, (_, index) => block(from + (index + 0.5) * width, width, height));
}

function gateAt(middle: number, width: number, height: number): Row {
  const left = clamp(middle - width / 2, 0, FIELD.width - width);
  return [...wall(0, left, height), ...wall(left + width, FIELD.width, height)];
}

function mirrored(rows: Row[], random: Random): Row[] {
  if (random.chance(50)) return rows;
  return rows.map((row) => row.map((box) => ({ ...box, left: FIELD.width - box.left - box.width })));
}

export const PATTERNS = {
  drop: {
    fromPhase: 0,
    weight: 3,
    rows: ({ random, aimX }) => [
      [block(aimX + between(random, -40, 40), between(random, 90, 150), between(random, 76, 100))],
    ],
  },
  pair: {
    fromPhase: 0,
    weight: 3,
    rows({ random, gate }) {
      const [middle, size] = [between(random, 230, 370), between(random, 76, 104)];
      const out = (gate + size) / 2;
      return mirrored([[block(middle - out, size, size), block(middle + out, size, size, 40)]], random);
    },
  },
  shower: {
    fromPhase: 0,
    weight: 3,
    rows: ({ random, aimX }) =>
      [0, 1, 2].map((index) => {
        const first = (aimX + index * 200 + between(random, 0, 40)) % FIELD.width;
        const second = (first + between(random, 270, 330)) % FIELD.width;
        return [block(first, 72, 72), block(second, 60, 60, between(random, 20, 60))];
      }),
  },
  gate: {
    fromPhase: 0,
    weight: 2,
    rows: ({ random, gate }) => [gateAt(between(random, 130, 470), gate, 72)],
  },
  stairs: {
    fromPhase: 1,
    weight: 2,
    rows: ({ random, gate }) =>
      mirrored(
        [130, 240, 350, 460].map((middle) => gateAt(middle, gate + 30, 60)),
        random,
      ),
  },
  slalom: {
    fromPhase: 1,
    weight: 2,
    rows: ({ random }) => mirrored([wall(0, 310, 68), wall(290, 600, 68), wall(0, 310, 68)], random),
  },
  pillars: {
    fromPhase: 2,
    weight: 2,
    rows({ random, gate }) {
      const middle = between(random, 220, 380);
      return [[-1, 1].map((side) => block(middle + side * (gate / 2 + 38), 76, between(random, 170, 240)))];
    },
  },
  fork: {
    fromPhase: 2,
    weight: 2,
    rows({ random, gate }) {
      const middle = between(random, 270, 330);
      const [tight, roomy] = [middle - 45 - (BAR.width + 48), middle + 45 + gate];
      const row = [...wall(0, tight, 80), block(middle, 90, 110), ...wall(roomy, FIELD.width, 80)];
      return mirrored([row], random);
    },
  },
  /** So tight that passing through the middle is a near miss on both sides. */
  needle: {
    fromPhase: 3,
    weight: 2,
    rows: ({ random }) => [gateAt(between(random, 150, 450), BAR.width + 48, 90)],
  },
  canyon: {
    fromPhase: 4,
    weight: 2,
    rows({ random, gate }) {
      const turn = between(random, 0, 2 * Math.PI);
      return [0, 1, 2, 3, 4, 5].map((index) =>
        gateAt(300 + 120 * Math.sin(turn + index * 0.8), gate + 20, 64),
      );
    },
  },
} satisfies Record<string, Pattern>;
