import { type Box, FIELD } from './field.ts';
import { stepsToFall } from './pace.ts';
import type { Row } from './patterns.ts';

interface Block extends Box {
  readonly id: number;
  /** The number of the row it fell in. */
  readonly row: number;
}

export type PickupKind = 'star' | 'slow' | 'shield';

export interface Pickup extends Box {
  readonly id: number;
  readonly kind: PickupKind;
}

/** What is yet to fall. Nothing that the player does changes it, but for how soon `waitPx` runs out. */
export interface Spawner {
  readonly rowsDropped: number;
  /** The step in which the next row falls if no slow is ever taken. */
  readonly dueStep: number;
  /** The rest of the current pattern. The first of them falls when everything has fallen `waitPx` more. */
  readonly rows: readonly Row[];
  readonly waitPx: number;
  /** The `dueStep` from which the next row brings an item. */
  readonly itemDueStep: number;
  /** Whether the latest item was a shield. */
  readonly wasShield: boolean;
}

export interface Run {
  readonly seed: string;
  readonly steps: number;
  /** How far slows have held the course behind `steps`. */
  readonly lagSteps: number;
  readonly isOver: boolean;
  /** The middle of the bar. */
  readonly barX: number;
  /** From −1 (left) to 1 (right), and for how many steps it has pointed that way. */
  readonly steering: number;
  readonly steeredSteps: number;
  /** How far everything has fallen since the start. */
  readonly fallenPx: number;
  readonly blocks: readonly Block[];
  readonly pickups: readonly Pickup[];
  readonly spawner: Spawner;
  /** The points from stars and near misses. */
  readonly bonus: number;
  readonly combo: number;
  readonly longestCombo: number;
  readonly stars: number;
  readonly nearMisses: number;
  /** Each counts down to 0, when its effect ends. */
  readonly comboSteps: number;
  readonly shieldSteps: number;
  readonly slowSteps: number;
  /** The best score before this run; none on a first run. */
  readonly record?: number;
}

export type Input =
  /** A finger or mouse has moved sideways by this much, in the game's pixels. */
  | { readonly type: 'drag'; readonly byPx: number }
  | { readonly type: 'steer'; readonly steering: number }
  /** A higher best score has come from another tab or device. */
  | { readonly type: 'record'; readonly score: number };

export type RunEvent =
  /** `combo` is the combo that it has raised. */
  | { readonly type: 'near-miss'; readonly block: Block; readonly points: number; readonly combo: number }
  | { readonly type: 'star'; readonly pickup: Pickup; readonly points: number; readonly combo: number }
  | { readonly type: 'item'; readonly pickup: Pickup }
  | { readonly type: 'shield-spent'; readonly blocks: readonly Block[] }
  | { readonly type: 'crash'; readonly block: Block }
  | { readonly type: 'phase'; readonly phase: number }
  | { readonly type: 'shield-expired' | 'slow-ended' | 'new-best' };

/** A newcomer has this much longer to try the controls before the first row. */
const HEAD_START_PX = 300;

export function startRun(seed: string, record?: number): Run {
  return {
    seed,
    steps: 0,
    lagSteps: 0,
    isOver: false,
    barX: FIELD.width / 2,
    steering: 0,
    steeredSteps: 0,
    fallenPx: 0,
    blocks: [],
    pickups: [],
    spawner: {
      rowsDropped: 0,
      dueStep: stepsToFall(HEAD_START_PX, 0),
      rows: [],
      waitPx: HEAD_START_PX,
      itemDueStep: 0,
      wasShield: false,
    },
    bonus: 0,
    combo: 0,
    longestCombo: 0,
    stars: 0,
    nearMisses: 0,
    comboSteps: 0,
    shieldSteps: 0,
    slowSteps: 0,
    record,
  };
}
