import { botInput } from '../../../engine/dodge/bot.ts';
import { BAR } from '../../../engine/dodge/field.ts';
import { closeCall } from '../../../engine/dodge/rules.ts';
import {
  type Input,
  type PickupKind,
  type Run,
  type RunEvent,
  startRun,
} from '../../../engine/dodge/state.ts';

/** The bar's sides at the start. */
export const [LEFT, RIGHT] = [300 - BAR.width / 2, 300 + BAR.width / 2];

/** A run in which nothing falls but what the test puts there. */
export function quietRun(change = {}) {
  const run = startRun('quiet');
  return { ...run, spawner: { ...run.spawner, waitPx: Infinity }, ...change };
}

/** A block of 100 × 100 whose bottom is `above` the bar's top. */
export function blockAt(left: number, above = 1, id = 1) {
  return { id, row: 0, left, top: BAR.top - above - 100, width: 100, height: 100 };
}

export function pickupAt(kind: PickupKind, left = 280) {
  return { id: 0, kind, left, top: BAR.top - 50, width: 52, height: 52 };
}

export function play(start: Run, steps: number, inputsOf = (_run: Run): Input[] => []) {
  let run = start;
  const events: RunEvent[] = [];
  for (let step = 0; step < steps && !run.isOver; step++) {
    const stepped = closeCall.step(run, inputsOf(run));
    run = stepped.state;
    events.push(...stepped.events);
  }
  return { run, events, types: events.map(({ type }) => type) };
}

export const byBot = (run: Run) => [botInput(run)];
