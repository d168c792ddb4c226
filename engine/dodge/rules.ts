import type { Simulation, Stepped } from '../core/fixed-step.ts';
import { clamp, lerp } from '../core/fractions.ts';
import {
  BAR,
  BAR_RANGE,
  type Box,
  barBox,
  FIELD,
  overlaps,
  STEERING,
  STEPS_PER_S,
  sidewaysGap,
} from './field.ts';
import { paceAt, phaseAt } from './pace.ts';
import { BASE_POINTS, hasBeatenRecord, reward } from './score.ts';
import { spawn } from './spawner.ts';
import type { Input, Run, RunEvent } from './state.ts';

export const SHIELD_STEPS = 12 * STEPS_PER_S;
export const SLOW_STEPS = 5 * STEPS_PER_S;
const NEAR_MISS_PX = 40;
const DRAG_GAIN = 1.15;
/** The share of a block, on each side and at each end, that does not hit. */
const FORGIVEN = { side: 0.08, end: 0.15 };
const SLOW_SHARE = 0.55;
/** The last second of a slow eases back to full pace, since a sudden return would be a trap. */
const SLOW_EASE_STEPS = STEPS_PER_S;
/** A spent shield also breaks what would arrive within this time, so that one mistake is not paid for twice. */
const BURST_S = 0.6;
/** Things are kept until they are below the bottom of the tallest screen. */
const GONE_Y = FIELD.height + 400;

export const closeCall: Simulation<Run, Input, RunEvent> = { stepsPerS: STEPS_PER_S, step };

function step(before: Run, inputs: readonly Input[]): Stepped<Run, RunEvent> {
  if (before.isOver) return { state: before, events: [] };
  const events: RunEvent[] = [];
  let run = fall(takeInputs(countDown(before, events), inputs));
  // A flick can cross the field in one step, so the bar touches everything on its way.
  const swept: Box = {
    ...barBox(Math.min(before.barX, run.barX)),
    width: BAR.width + Math.abs(run.barX - before.barX),
  };
  run = collide(collect(run, swept, events), swept, events);
  if (!run.isOver) run = spawn(judgeNearMisses(before, run, events));
  if (hasBeatenRecord(run) && !hasBeatenRecord(before)) events.push({ type: 'new-best' });
  return { state: run, events };
}

function countDown(run: Run, events: RunEvent[]): Run {
  const steps = run.steps + 1;
  const phase = phaseAt(steps / STEPS_PER_S);
  if (phase > phaseAt(run.steps / STEPS_PER_S)) events.push({ type: 'phase', phase });
  if (run.shieldSteps === 1) events.push({ type: 'shield-expired' });
  if (run.slowSteps === 1) events.push({ type: 'slow-ended' });
  return {
    ...run,
    steps,
    combo: run.comboSteps > 1 ? run.combo : 0,
    comboSteps: Math.max(0, run.comboSteps - 1),
    shieldSteps: Math.max(0, run.shieldSteps - 1),
    slowSteps: Math.max(0, run.slowSteps - 1),
  };
}

function takeInputs(run: Run, inputs: readonly Input[]): Run {
  let { barX, steering, record } = run;
  for (const input of inputs) {
    if (input.type === 'drag') barX += input.byPx * DRAG_GAIN;
    else if (input.type === 'record') record = input.score;
    else steering = clamp(input.steering, -1, 1);
  }
  const steeredSteps = steering * run.steering > 0 ? run.steeredSteps + 1 : 1;
  const ramp = Math.min(1, steeredSteps / (STEERING.rampS * STEPS_PER_S));
  barX += (steering * ramp * STEERING.pxPerS) / STEPS_PER_S;
  return { ...run, barX: clamp(barX, BAR_RANGE.from, BAR_RANGE.to), steering, steeredSteps, record };
}

function paceShare({ slowSteps }: Run): number {
  return lerp(1, SLOW_SHARE, Math.min(1, slowSteps / SLOW_EASE_STEPS));
}

/** A slow holds back the rise in pace too, so that a row always arrives at the pace that it was spaced for. */
function fallPxPerS(run: Run): number {
  return paceAt((run.steps - run.lagSteps) / STEPS_PER_S).fallPxPerS * paceShare(run);
}

function fall(run: Run): Run {
  const byPx = fallPxPerS(run) / STEPS_PER_S;
  const lower = <Thing extends Box>(things: readonly Thing[]): Thing[] =>
    things.map((thing) => ({ ...thing, top: thing.top + byPx })).filter(({ top }) => top < GONE_Y);
  return {
    ...run,
    lagSteps: run.lagSteps + (1 - paceShare(run)),
    fallenPx: run.fallenPx + byPx,
    blocks: lower(run.blocks),
    pickups: lower(run.pickups),
    spawner: { ...run.spawner, waitPx: run.spawner.waitPx - byPx },
  };
}

function collect(start: Run, bar: Box, events: RunEvent[]): Run {
  let run = start;
  for (const pickup of start.pickups.filter((each) => overlaps(each, bar))) {
    run = { ...run, pickups: run.pickups.filter((each) => each !== pickup) };
    if (pickup.kind === 'star') {
      const paid = reward(run, BASE_POINTS.star);
      run = { ...paid.run, stars: run.stars + 1 };
      events.push({ type: 'star', pickup, points: paid.points, combo: run.combo });
    } else {
      run =
        pickup.kind === 'shield' ? { ...run, shieldSteps: SHIELD_STEPS } : { ...run, slowSteps: SLOW_STEPS };
      events.push({ type: 'item', pickup });
    }
  }
  return run;
}

function hitBox({ left, top, width, height }: Box): Box {
  return {
    left: left + width * FORGIVEN.side,
    top: top + height * FORGIVEN.end,
    width: width * (1 - 2 * FORGIVEN.side),
    height: height * (1 - 2 * FORGIVEN.end),
  };
}

function collide(run: Run, bar: Box, events: RunEvent[]): Run {
  const block = run.blocks.find((each) => overlaps(hitBox(each), bar));
  if (!block) return run;
  if (run.shieldSteps === 0) {
    events.push({ type: 'crash', block });
    return { ...run, isOver: true };
  }
  const reachY = BAR.top - fallPxPerS(run) * BURST_S;
  const broken = run.blocks.filter(({ top, height }) => top + height > reachY && top < BAR.top + BAR.height);
  events.push({ type: 'shield-spent', blocks: broken });
  return { ...run, shieldSteps: 0, blocks: run.blocks.filter((each) => !broken.includes(each)) };
}

/** Blocks only ever fall, so each one's bottom passes the bar's top in exactly one step. */
function judgeNearMisses(before: Run, after: Run, events: RunEvent[]): Run {
  const hasPassed = ({ top, height }: Box): boolean => top + height >= BAR.top;
  let run = after;
  for (const block of after.blocks.filter(hasPassed)) {
    if (before.blocks.some((old) => old.id === block.id && hasPassed(old))) continue;
    const gap = sidewaysGap(block, barBox(run.barX));
    if (gap <= 0 || gap >= NEAR_MISS_PX) continue;
    const paid = reward(run, BASE_POINTS.nearMiss);
    run = { ...paid.run, nearMisses: run.nearMisses + 1 };
    events.push({ type: 'near-miss', block, points: paid.points, combo: run.combo });
  }
  return run;
}
