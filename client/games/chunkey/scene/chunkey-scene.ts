import { lerp } from '../../../../art/math.ts';
import type { Match, MatchEvent } from '../../../../engine/chunkey/match.ts';
import type { Side } from '../../../../engine/chunkey/setup.ts';
import { START_M, STEPS_PER_S } from '../../../../engine/chunkey/tuning.ts';
import { present } from '../../../../engine/core/result.ts';
import type { Context } from '../../../gfx/canvas.ts';
import { approach } from '../../../gfx/easing.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import type { Frame, Scene, Viewport } from '../../../play/action/scene.ts';
import { isForTwo, peopleIn, taskOf } from '../task.ts';
import { drawActors, type Moment } from './actors.ts';
import { Backdrop } from './backdrop.ts';
import { INWARDS } from './colors.ts';
import { drawDistances, drawTorches } from './ground.ts';
import {
  drawAim,
  drawCloseRing,
  drawHalves,
  drawLesson,
  drawMeasures,
  drawPower,
  drawPress,
  drawReach,
} from './guides.ts';
import { drawStretchNames } from './stretches.ts';
import { type Shot, View, WHOLE_FIELD } from './view.ts';
import { drawGusts } from './wind.ts';

/** The camera closes in slowly, and is back before the next roll. */
const CAMERA_PACE_MS = { in: 480, out: 170 };
/** From far back, so that the players are above the title's panel. */
const TITLE_SHOT: Shot = { ...WHOLE_FIELD, fromM: -52 };
/** On a screen of this shape the panel stands beside the field instead. */
const WIDE = 3 / 2;
/** One round with each side rolling. */
const LESSON_ROUNDS = 2;

export class ChunkeyScene implements Scene<Match, MatchEvent> {
  /** Whether the first rounds of a match point out what to do. */
  teaches = false;
  private stage: { readonly viewport: Viewport; readonly backdrop: Backdrop } | undefined;
  private shot = WHOLE_FIELD;
  private struckS: (number | undefined)[] = [];
  private clockS = 0;
  private cheer = 0;

  /** How far along the field a height on the screen is. A throw is always aimed at the whole field. */
  alongM(y: number): number {
    return new View(present(this.stage, 'a sized scene').viewport, WHOLE_FIELD).alongM(y);
  }

  /** Whose half of the screen a place is in, when two play. */
  sideAt(x: number): Side {
    return x < present(this.stage, 'a sized scene').viewport.width / 2 ? 0 : 1;
  }

  resize(viewport: Viewport): void {
    this.destroy();
    this.stage = { viewport, backdrop: new Backdrop(viewport) };
  }

  reset(): void {
    this.shot = WHOLE_FIELD;
    this.struckS = [];
  }

  react(event: MatchEvent, { round }: Match): void {
    if (event.type === 'ready') this.struckS = [];
    if (event.type === 'toppled' || event.type === 'caught')
      this.struckS[event.side] = round.steps / STEPS_PER_S;
  }

  draw(
    context: Context,
    { previous, current: match, blend, elapsedMs, isDemonstration }: Frame<Match>,
  ): void {
    const { viewport, backdrop } = present(this.stage, 'a sized scene');
    if (!reducedMotion.peek()) this.clockS += elapsedMs / 1000;
    this.cheer = approach(this.cheer, match.verdict?.winner === undefined ? 0 : 1, elapsedMs, 140);
    this.moveCamera(shotOf(match), elapsedMs);
    const titleShot = viewport.width / viewport.height >= WIDE ? WHOLE_FIELD : TITLE_SHOT;
    const view = new View(viewport, isDemonstration ? titleShot : this.shot);
    const before = match.phase === 'ready' ? match : previous;
    const steps = match.round.steps + (match.verdict ? match.phaseSteps : 0);
    const moment: Moment = {
      match,
      blend,
      roundS: Math.max(0, steps - 1 + blend) / STEPS_PER_S,
      stoneM: lerp(before.round.stone.atM, match.round.stone.atM, blend),
      struckS: this.struckS,
    };
    const people = isDemonstration ? [] : peopleIn(match.standing);
    const throwers = people.filter((side) => taskOf(match, side) === 'throw');
    const roller = people.find((side) => taskOf(match, side) === 'roll');
    const { lie } = match.round;
    const isLesson = this.teaches && match.standing.roundsPlayed < LESSON_ROUNDS;
    const isMeasuring = match.verdict !== undefined && !isDemonstration;

    backdrop.draw(context, view, match.round, this.clockS, this.cheer);
    if (people.length > 1) drawHalves(context, view);
    drawTorches(context, view, lie.wind, this.clockS);
    if (isMeasuring) drawCloseRing(context, view, moment);
    else {
      drawGusts(context, view, lie.wind, this.clockS);
      if (!isDemonstration) drawDistances(context, view);
      if (!isDemonstration) drawStretchNames(context, view, lie);
    }
    for (const side of throwers) drawReach(context, view, moment, side);
    if (throwers.length > 0 && isLesson) drawLesson(context, view, moment, this.clockS);
    for (const side of throwers) {
      const [hold, earlier = hold] = [match.holds[side], previous.holds[side]];
      if (hold && earlier)
        drawAim(context, view, moment, side, hold.isKey ? lerp(earlier.aimM, hold.aimM, blend) : hold.aimM);
    }
    drawActors(context, view, moment);
    if (isMeasuring) drawMeasures(context, view, moment);
    if (roller === undefined) return;
    drawPower(context, view, moment, roller);
    const handM = isForTwo(match.standing) ? -INWARDS[roller] * 2 : 1.2;
    if (isLesson && !match.holds[roller]) drawPress(context, view.at(START_M + 22, handM), this.clockS);
  }

  destroy(): void {
    this.stage?.backdrop.release();
  }

  private moveCamera(goal: Shot, elapsedMs: number): void {
    const paceMs = CAMERA_PACE_MS[goal === WHOLE_FIELD ? 'out' : 'in'];
    const move = (end: keyof Shot): number => approach(this.shot[end], goal[end], elapsedMs, paceMs);
    this.shot = reducedMotion.peek() ? goal : { fromM: move('fromM'), toM: move('toM') };
  }
}

/** The whole field until both spears are down, and then the stone and the spears. Reduced motion cuts once. */
function shotOf({ round: { stone, spears }, verdict }: Match): Shot {
  const isOpen = spears.some(({ state }) => state === 'held' || state === 'flying');
  if (isOpen || (reducedMotion.peek() && !verdict)) return WHOLE_FIELD;
  // A moving stone needs room ahead, since the camera lags.
  const places = [
    stone.atM,
    stone.atM + stone.speed,
    ...spears.flatMap((spear) => ('atM' in spear ? [spear.atM] : [])),
  ];
  const [nearM, farM] = [Math.min(...places), Math.max(...places)];
  const spanM = farM - nearM;
  return { fromM: nearM - 2 - spanM * 0.25, toM: farM + 3.5 + spanM * 0.55 };
}
