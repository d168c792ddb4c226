import { between, clamp } from '../core/fractions.ts';
import { Random } from '../core/random.ts';
import { present } from '../core/result.ts';
import { BAR, BAR_RANGE, FIELD, openings, SPAWN_Y, STEERING, STEPS_PER_S } from './field.ts';
import { paceAt, phaseAt, stepsToFall } from './pace.ts';
import { PATTERNS, type Pattern, type Row } from './patterns.ts';
import type { Pickup, PickupKind, Run, Spawner } from './state.ts';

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

/** A pattern's rows as they fall at a step of the course. */
export function rowsOf(pattern: Pattern, step: number, aimX: number, random: Random): Row[] {
  return pattern.rows({ random, aimX, gate: BAR.width + paceAt(step / STEPS_PER_S).slackPx });
}

/** Drops the next row if it is due. */
export function spawn(run: Run): Run {
  if (run.spawner.waitPx > 0) return run;
  const { blocks, pickups, spawner } = nextRow(run.seed, run.spawner);
  return { ...run, blocks: [...run.blocks, ...blocks], pickups: [...run.pickups, ...pickups], spawner };
}

/**
 * A row, and how far behind it the one after will be. It is not shown the run, so a seed drops the same things in the
 * same places for everyone.
 */
function nextRow(seed: string, spawner: Spawner): Pick<Run, 'blocks' | 'pickups' | 'spawner'> {
  const { rowsDropped, dueStep, waitPx } = spawner;
  const random = new Random(`${seed} row ${rowsDropped}`);
  const queue = [...spawner.rows];
  while (queue.length < 2) {
    const last = queue.at(-1);
    const aimX = last ? placeIn(last, random) : FIELD.width / 2;
    queue.push(...rowsOf(pickPattern(dueStep, random), dueStep, aimX, random));
  }
  const [row, next] = [present(queue.shift()), present(queue[0])];

  const bottom = SPAWN_Y - waitPx;
  const firstId = rowsDropped * IDS_PER_ROW;
  const item = pickItem(spawner, random);
  const kind = item ?? (random.chance(STAR_PERCENT) ? 'star' : undefined);
  const gapPx = spacingPx(row, next, dueStep / STEPS_PER_S);
  return {
    blocks: row.map((box, index) => ({
      ...box,
      top: bottom + box.top,
      id: firstId + index + 1,
      row: rowsDropped,
    })),
    pickups: kind ? [{ ...placePickup(row, bottom, random), id: firstId, kind }] : [],
    spawner: {
      rowsDropped: rowsDropped + 1,
      dueStep: dueStep + stepsToFall(gapPx, dueStep),
      rows: queue,
      waitPx: waitPx + gapPx,
      itemDueStep: item ? dueStep + between(random, ...ITEM_EVERY_S) * STEPS_PER_S : spawner.itemDueStep,
      wasShield: item ? item === 'shield' : spawner.wasShield,
    },
  };
}

function pickPattern(step: number, random: Random): Pattern {
  const open = Object.values(PATTERNS).filter(({ fromPhase }) => fromPhase <= phaseAt(step / STEPS_PER_S));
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

/** A shield never follows a shield, so the last one has worn off before the next comes. */
function pickItem({ dueStep, itemDueStep, wasShield }: Spawner, random: Random): PickupKind | undefined {
  if (dueStep < FIRST_ITEM_S * STEPS_PER_S || dueStep < itemDueStep) return undefined;
  return wasShield || random.chance(45) ? 'slow' : 'shield';
}

/** In an opening, so that taking it is never fatal. */
function placePickup(row: Row, bottom: number, random: Random): Omit<Pickup, 'id' | 'kind'> {
  const left = placeIn(row, random) - PICKUP_SIZE / 2;
  return { left, top: bottom - PICKUP_SIZE - 10, width: PICKUP_SIZE, height: PICKUP_SIZE };
}

/** Somewhere that the bar can let a row pass. */
function placeIn(row: Row, random: Random): number {
  const { from, to } = random.pick(openings(row, CLEARANCE_PX));
  return between(random, from, to);
}
