import type { Pen } from '../../../art/pen.ts';
import { THEMES } from '../../../art/themes.ts';
import { footprint, isHorizontal, obstacleArea } from '../../../engine/park/geometry.ts';
import type { Move } from '../../../engine/park/moves.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../engine/park/state.ts';
import type { Zone } from '../../../engine/park/zones.ts';
import type { Box } from '../view.ts';
import { Cast } from './cast.ts';
import { type Actor, SceneContext, type SceneOptions } from './context.ts';
import { type Guidance, Hints } from './hints.ts';
import { boxOfArea, type Layout } from './layout.ts';
import { GATE } from './plan.ts';
import { Playback } from './playback.ts';
import { drawCrowdSigns } from './signs.ts';

export interface SceneSetting extends SceneOptions {
  readonly zone: Zone;
  readonly extraBay: boolean;
  readonly guidance: Guidance;
}

/** Time passes in ticks no longer than this, so that a slow frame or a fast-forward changes no outcome. */
const LONGEST_TICK_MS = 20;

/** The living park: it follows the engine, and draws itself with a pen. It needs no browser. */
export class Scene {
  readonly cast: Cast;
  private readonly context: SceneContext;
  private readonly hints: Hints;
  private readonly playback: Playback;
  private readonly gate: Actor;

  /** `state` is the engine's latest position, which the picture may not have reached yet. */
  constructor(
    private readonly setting: SceneSetting,
    public state: ParkState,
  ) {
    this.context = new SceneContext(setting);
    this.cast = new Cast(this.context, state, setting.extraBay);
    this.hints = new Hints(this.context);
    this.playback = new Playback(this.context, this.cast, this.hints);
    this.gate = { depth: GATE.y, draw: (pen) => pen.stamp(['gate', THEMES[setting.zone].accent], GATE) };
  }

  get layout(): Layout {
    return this.setting.layout;
  }

  /** Whether the picture has caught up with `state`. */
  get settled(): boolean {
    return !this.context.story.busy && ![...this.cast.depot.values()].some(({ gliding }) => gliding);
  }

  /** Whether the next frame may differ from this one. */
  get moving(): boolean {
    return !this.setting.reducedMotion || !this.settled || this.context.flourishes.busy;
  }

  play({ state, events }: Step): void {
    this.state = state;
    this.playback.play(events);
  }

  refuse(move: Move, refusal: Refusal): void {
    const actor = move.type === 'bay' ? undefined : this.cast.depot.get(move.ride);
    this.context.cue({ type: refusal.code === 'blocked' ? 'bump' : 'denied' });

    if (refusal.code === 'blocked') {
      const { rides, obstacles } = refusal.blockers;
      const boxes = [
        ...rides.flatMap((id) => this.boxOf(id) ?? []),
        ...obstacles.map((obstacle) => boxOfArea(this.layout, obstacleArea(obstacle))),
      ];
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
      for (const bay of this.cast.bays) if (bay.access === 'open') this.hints.flash(bay.box(true));
    }
  }

  /** Where a ride is in the latest position, in units. */
  readonly boxOf = (id: string): Box | undefined => {
    const ride = this.state.depot.find((each) => each.id === id);
    if (ride) return boxOfArea(this.layout, footprint(ride));
    return this.cast.bays[this.state.bays.findIndex((each) => each?.id === id)]?.box(true);
  };

  advance(elapsedMs: number): void {
    const { context, cast } = this;
    if (!context.reducedMotion) context.idleMs += elapsedMs;
    context.flourishes.tick(elapsedMs);
    context.effects.tick(elapsedMs);
    context.groundEffects.tick(elapsedMs);
    for (const actor of cast.depot.values()) actor.tick(elapsedMs);

    const storyMs = elapsedMs * this.playback.speed;
    const ticks = Math.ceil(storyMs / LONGEST_TICK_MS);
    for (let tick = 0; tick < ticks; tick++) {
      context.story.tick(storyMs / ticks);
      cast.crowd.tick(storyMs / ticks);
    }
  }

  /** Draws in CSS pixels. */
  readonly draw = (pen: Pen): void => {
    const { cast, hints, state } = this;
    pen.within({ ...this.layout.origin, scale: this.layout.scale }, () => {
      const actors = [this.gate, ...cast.actors].map((actor) => ({ actor, depth: actor.depth }));
      this.context.groundEffects.draw(pen);
      hints.drawSlideArrows(pen, state, (id) => cast.depot.get(id)?.drag === undefined);
      for (const { actor } of actors.sort((a, b) => a.depth - b.depth)) actor.draw(pen);
      for (const ride of cast.parked) ride.drawSign(pen);
      drawCrowdSigns(pen, cast.crowd, state.board.plaza);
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
