import { lerp } from '../../../art/math.ts';
import type { Match, MatchEvent } from '../../../engine/chunkey/match.ts';
import { START_M, STEPS_PER_S } from '../../../engine/chunkey/tuning.ts';
import { present } from '../../../engine/core/result.ts';
import type { Frame, Scene, Viewport } from '../../arcade/action/scene.ts';
import type { Context } from '../../gfx/canvas.ts';
import { approach } from '../../gfx/easing.ts';
import { reducedMotion } from '../../shell/settings.ts';
import { taskOf } from '../task.ts';
import { drawActors, type Moment } from './actors.ts';
import { drawDistances, drawTorches } from './ground.ts';
import { drawAim, drawCloseRing, drawLesson, drawMeasures, drawPower, drawPress } from './guides.ts';
import { Setting } from './setting.ts';
import { type Shot, View, WHOLE_FIELD } from './view.ts';

/** The camera closes in slowly, and is back before the next roll. */
const CAMERA_PACE_MS = { in: 480, out: 170 };
/** From far back, so that the players are above the title's card. */
const TITLE_SHOT: Shot = { ...WHOLE_FIELD, fromM: -52 };
/** On a screen of this shape the card stands beside the field instead. */
const WIDE = 3 / 2;
/** One round with each side rolling. */
const LESSON_ROUNDS = 2;

export class ChunkeyScene implements Scene<Match, MatchEvent> {
  /** Whether the first rounds of a match point out what to do. */
  teaches = false;
  private stage: { readonly viewport: Viewport; readonly setting: Setting } | undefined;
  private shot = WHOLE_FIELD;
  private struckS: (number | undefined)[] = [];
  private clockS = 0;
  private cheer = 0;

  /** How far along the field a height on the screen is. A throw is always aimed at the whole field. */
  alongM(y: number): number {
    return new View(present(this.stage, 'a sized scene').viewport, WHOLE_FIELD).alongM(y);
  }

  resize(viewport: Viewport): void {
    this.destroy();
    this.stage = { viewport, setting: new Setting(viewport) };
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
    const { viewport, setting } = present(this.stage, 'a sized scene');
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
    const task = isDemonstration ? undefined : taskOf(match);
    const isLesson = this.teaches && match.standing.roundsPlayed < LESSON_ROUNDS;
    const isMeasuring = match.verdict !== undefined && !isDemonstration;

    setting.draw(context, view, match.round.tuning.lineM, this.clockS, this.cheer);
    drawTorches(context, view, this.clockS);
    if (isMeasuring) drawCloseRing(context, view, moment);
    else if (!isDemonstration) drawDistances(context, view);
    if (task === 'throw' && isLesson) drawLesson(context, view, moment, this.clockS);
    if (task === 'throw' && match.hold) {
      const { aimM, isKey } = match.hold;
      drawAim(context, view, moment, isKey ? lerp(previous.hold?.aimM ?? aimM, aimM, blend) : aimM);
    }
    drawActors(context, view, moment);
    if (isMeasuring) drawMeasures(context, view, moment);
    if (task === 'roll') drawPower(context, view, moment);
    if (task === 'roll' && isLesson && !match.hold)
      drawPress(context, view.at(START_M + 22, 1.2), this.clockS);
  }

  destroy(): void {
    this.stage?.setting.release();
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
