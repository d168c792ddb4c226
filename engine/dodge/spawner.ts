import { Random } from '../core/random.ts';
import { between, clamp, lerp } from '../core/real.ts';
import { present } from '../core/result.ts';
import { BAR, BAR_RANGE, openings, SPAWN_Y, STEERING, STEPS_PER_S } from './field.ts';
import { paceAt, phaseAt } from './pace.ts';
import { PATTERNS, type Pattern, type Row } from './patterns.ts';
import type { Pickup, PickupKind, Run } from './state.ts';

const FIRST_ITEM_S = 8;
const ITEM_EVERY_S = [9, 14] as const;
const STAR_PERCENT = 55;
const PICKUP_SIZE = 52;
/** An opening counts only if the bar fits it with this much to spare on each side. */
const CLEARANCE_PX = 12;
/** The pace rises while a row falls, so it is spaced for the pace at which it will have arrived. */
const LONGEST_FALL_S = 5;
/** More than a row has things in it, so that ids never collide. */
const IDS_PER_ROW = 16;

export function rowsOf(pattern: Pattern, run: Run, random: Random): Row[] {
  const gate = BAR.width + paceAt(run.steps / STEPS_PER_S).slackPx;
  return pattern.rows({ random, barX: run.barX, gate });
}

/** Drops the next row if it is due, and settles how far behind it the one after will be. */
export function spawn(run: Run): Run {
  const { spawner } = run;
  if (spawner.waitPx > 0) return run;
  const random = new Random(`${run.seed} row ${spawner.rowsDropped}`);
  const queue = [...spawner.rows];
  while (queue.length < 2) queue.push(...rowsOf(pickPattern(run, random), run, random));
  const [row, next] = [present(queue.shift()), present(queue[0])];

  const bottom = SPAWN_Y - spawner.waitPx;
  const firstId = spawner.rowsDropped * IDS_PER_ROW;
  const blocks = row.map((box, index) => ({
    ...box,
    top: bottom + box.top,
    id: firstId + index + 1,
    row: spawner.rowsDropped,
  }));
  const item = pickItem(run, random);
  const kind = item ?? (random.chance(STAR_PERCENT) ? 'star' : undefined);
  const pickups = kind ? [{ ...placePickup(row, bottom, random), id: firstId, kind }] : [];
  return {
    ...run,
    blocks: [...run.blocks, ...blocks],
    pickups: [...run.pickups, ...pickups],
    spawner: {
      rowsDropped: spawner.rowsDropped + 1,
      rows: queue,
      waitPx: spawner.waitPx + spacingPx(row, next, run.steps / STEPS_PER_S),
      itemDueStep: item ? run.steps + between(random, ...ITEM_EVERY_S) * STEPS_PER_S : spawner.itemDueStep,
    },
  };
}

function pickPattern({ steps }: Run, random: Random): Pattern {
  const open = Object.values(PATTERNS).filter(({ fromPhase }) => fromPhase <= phaseAt(steps / STEPS_PER_S));
  return present(random.pickWeighted(open), 'a pattern');
}

/**
 * From the bottom of one row to the bottom of the next. This is what makes the game fair: wherever the bar let
 * the first row pass, a held key brings it to an opening of the second in time.
 */
function spacingPx(row: Row, next: Row, elapsedS: number): number {
  const { fallPxPerS, breathS } = paceAt(elapsedS + LONGEST_FALL_S);
  const travelS = longestWayPx(row, next) / STEERING.pxPerS + STEERING.rampS / 2;
  const height = -Math.min(...row.map(({ top }) => top));
  return height + BAR.height + fallPxPerS * (travelS + breathS);
}

function longestWayPx(row: Row, next: Row): number {
  const goals = openings(next, CLEARANCE_PX);
  const wayFrom = (x: number) => Math.min(...goals.map(({ from, to }) => Math.abs(clamp(x, from, to) - x)));
  // The way is longest from an end of an opening, or from halfway between two goals.
  const halfways = goals.map(({ to }, index) => (to + (goals[index + 1]?.from ?? BAR_RANGE.to)) / 2);
  const starts = openings(row, 0).flatMap(({ from, to }) => [
    from,
    to,
    ...halfways.map((x) => clamp(x, from, to)),
  ]);
  return Math.max(...starts.map(wayFrom));
}

function pickItem({ steps, spawner, shieldSteps, pickups }: Run, random: Random): PickupKind | undefined {
  if (steps < FIRST_ITEM_S * STEPS_PER_S || steps < spawner.itemDueStep) return undefined;
  const hasShield = shieldSteps > 0 || pickups.some(({ kind }) => kind === 'shield');
  return hasShield || random.chance(45) ? 'slow' : 'shield';
}

/** In an opening, so that taking it is never fatal. */
function placePickup(row: Row, bottom: number, random: Random): Omit<Pickup, 'id' | 'kind'> {
  const { from, to } = random.pick(openings(row, CLEARANCE_PX));
  const left = lerp(from, to, between(random, 0, 1)) - PICKUP_SIZE / 2;
  return { left, top: bottom - PICKUP_SIZE - 10, width: PICKUP_SIZE, height: PICKUP_SIZE };
}
