import { CREAM, GOLD, NAVY, WHITE } from '../../../../../art/palette.ts';
import type { Pen } from '../../../../../art/pen.ts';
import { drawNumber } from '../../../../../art/pen.ts';
import { THEMES } from '../../../../../art/themes.ts';
import type { Blockers } from '../../../../../engine/park/depot.ts';
import { footprint, isHorizontal, obstacleArea } from '../../../../../engine/park/geometry.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Refusal } from '../../../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../../../engine/park/state.ts';
import type { Zone } from '../../../../../engine/park/zones.ts';
import type { Box } from '../view.ts';
import { Actors } from './actors.ts';
import { drawBayMarkings } from './bay.ts';
import { type Actor, SceneContext, type SceneOptions } from './context.ts';
import type { Crowd } from './crowd.ts';
import { type Guidance, Hints } from './hints.ts';
import { boxOfArea, type Layout } from './layout.ts';
import { Playback } from './playback.ts';
import { GATE } from './site-plan.ts';

export interface SceneSetting extends SceneOptions {
  readonly zone: Zone;
  readonly extraBay: boolean;
  readonly guidance: Guidance;
}

/** Time passes in ticks no longer than this, so that a slow frame or a fast-forward changes no outcome. */
const LONGEST_TICK_MS = 20;

/** The animated park: it plays the engine's events, and draws itself with a `Pen`. It needs no browser. */
export class Scene {
  readonly actors: Actors;
  private readonly context: SceneContext;
  readonly hints: Hints;
  private readonly playback: Playback;
  private readonly gate: Actor;
  /** Over every ride in the depot, and under one that is pulling out past them. */
  private readonly depotSigns: Actor;

  /** `state` is the engine's latest position, which the picture may not have reached yet. */
  constructor(
    private readonly setting: SceneSetting,
    public state: ParkState,
  ) {
    this.context = new SceneContext(setting);
    this.actors = new Actors(this.context, state, setting.extraBay);
    this.hints = new Hints(this.context);
    this.playback = new Playback(this.context, this.actors, this.hints);
    this.gate = { depth: GATE.y, draw: (pen) => pen.stamp(['gate', THEMES[setting.zone].accent], GATE) };
    this.depotSigns = {
      depth: setting.layout.depot.y + setting.layout.depot.height + 1,
      draw: (pen) => {
        const { depot } = this.actors;
        this.hints.drawSlideArrows(pen, this.state, (id) => depot.get(id)?.drag === undefined);
        for (const ride of depot.values()) ride.draw(pen, 'signs');
      },
    };
  }

  get layout(): Layout {
    return this.setting.layout;
  }

  /** Whether the picture has caught up with `state`. */
  get settled(): boolean {
    return !this.context.moveTimeline.busy && ![...this.actors.depot.values()].some(({ gliding }) => gliding);
  }

  /** Whether the next frame may differ from this one. */
  get moving(): boolean {
    const isIdling = !this.setting.reducedMotion && !this.context.idle.isAtRest;
    return isIdling || !this.settled || this.context.decorTimeline.busy;
  }

  /** Tells it that the player is there. Otherwise it comes to rest within 20 s. */
  noteActivity(): void {
    this.context.idle.noteActivity();
  }

  play({ state, events }: Step): void {
    this.noteActivity();
    this.state = state;
    this.playback.play(events);
  }

  refuse(move: Move, refusal: Refusal): void {
    this.noteActivity();
    const actor = move.type === 'bay' ? undefined : this.actors.depot.get(move.ride);
    this.context.cue({ type: refusal.code === 'blocked' ? 'bump' : 'denied' });

    if (refusal.code === 'blocked') {
      const boxes = this.boxesOf(refusal.blockers);
      for (const box of boxes) this.hints.flash(box);
      if (actor && move.type === 'send') {
        const across = isHorizontal(actor.ride.dir);
        actor.bump(6 + Math.min(...boxes.map((box) => gapBetween(actor.box, box, across))));
      }
      return;
    }
    if (move.type !== 'slide') actor?.bump(4);
    if (refusal.code === 'locked') actor?.shakeLock();
    if (refusal.code === 'locked' && actor) this.hints.flash(actor.box);
    if (refusal.code === 'no-free-bay') {
      for (const bay of this.actors.bays) if (bay.access === 'open') this.hints.flash(bay.box(true));
    }
  }

  /** Where a ride is in the latest position, in units. */
  readonly boxOf = (id: string): Box | undefined => {
    const ride = this.state.depot.find((each) => each.id === id);
    if (ride) return boxOfArea(this.layout, footprint(ride));
    return this.actors.bays[this.state.bays.findIndex((each) => each?.id === id)]?.box(true);
  };

  boxesOf({ rides, obstacles }: Blockers): Box[] {
    return [
      ...rides.flatMap((id) => this.boxOf(id) ?? []),
      ...obstacles.map((obstacle) => boxOfArea(this.layout, obstacleArea(obstacle))),
    ];
  }

  advance(elapsedMs: number): void {
    const { context, actors } = this;
    if (!context.reducedMotion) context.idle.advance(elapsedMs);
    context.decorTimeline.tick(elapsedMs);
    context.effects.tick(elapsedMs);
    context.groundEffects.tick(elapsedMs);
    for (const actor of actors.depot.values()) actor.tick(elapsedMs);

    const playbackMs = elapsedMs * this.playback.speed;
    const ticks = Math.ceil(playbackMs / LONGEST_TICK_MS);
    for (let tick = 0; tick < ticks; tick++) {
      context.moveTimeline.tick(playbackMs / ticks);
      actors.crowd.tick(playbackMs / ticks);
    }
  }

  /** Draws in CSS pixels. */
  readonly draw = (pen: Pen): void => {
    const { actors, hints, state } = this;
    pen.within({ ...this.layout.origin, scale: this.layout.scale }, () => {
      const all = [this.gate, this.depotSigns, ...actors.all];
      const standing = (this.setting.guidance.overlay?.(all, this) ?? all).map((actor) => ({
        actor,
        depth: actor.depth,
      }));
      // The backdrop holds the markings of the bays that were open from the start.
      const extra = actors.bays[state.board.bays];
      if (extra) drawBayMarkings(pen, state.board.bays, 1 - extra.barrier);
      for (const ride of actors.depot.values()) ride.draw(pen, 'shadow');
      this.context.groundEffects.draw(pen);
      for (const { actor } of standing.sort((a, b) => a.depth - b.depth)) actor.draw(pen);
      for (const ride of actors.parked) ride.drawSign(pen);
      drawCrowdSigns(pen, actors.crowd, state.board.plaza);
      this.context.effects.draw(pen);
      hints.draw(pen, state, this.setting.guidance, this.boxOf);
    });
  };
}

function gapBetween(a: Box, b: Box, across: boolean): number {
  return across
    ? Math.max(a.x - b.x - b.width, b.x - a.x - a.width)
    : Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
}

/** The plaza's count on the gate, and the count of guests too far back to be shown. */
function drawCrowdSigns(pen: Pen, crowd: Crowd, capacity: number): void {
  const count = `${crowd.guestsInPlaza}/${capacity}`;
  const width = 26 + count.length * 8.8;
  pen.within({ x: GATE.x, y: GATE.y - 48 }, () => {
    pen.stamp(['plate', width, 23, NAVY, GOLD]);
    pen.stamp(['person', CREAM], { x: 12 - width / 2 });
    drawNumber(pen, count, WHITE, { x: 6 });
  });

  const waiting = crowd.guestsOutOfSight;
  if (waiting === 0) return;
  pen.stamp(['plate', 48, 23, WHITE, WHITE], crowd.countAt);
  drawNumber(pen, `+${waiting}`, NAVY, crowd.countAt);
}
