import { signal } from '@preact/signals';
import { lerp } from '../../../../art/math.ts';
import { type Room, stepFrom } from '../../../../engine/cat/room.ts';
import type { Failure, Goal, Walk } from '../../../../engine/cat/walk.ts';
import type { Cell } from '../../../../engine/core/cell.ts';
import { FrameLoop } from '../../../gfx/frame-loop.ts';
import { type Script, Timeline, tween, wait } from '../../../gfx/timeline.ts';
import type { Sound } from '../../../platform/audio/synth.ts';
import { reducedMotion } from '../../../platform/settings.ts';
import type { Mood } from '../cabinet/figure.tsx';
import { pawSound, SOUNDS } from '../sounds.ts';

const STEP_MS = 280;
const PAUSE_MS = 520;

/** Where the cat is, in cells with fractions, and how it looks. */
export interface Pose {
  readonly at: Cell;
  readonly faces: 1 | -1;
  readonly mood: Mood;
  /** What its thought bubble shows. */
  readonly wants?: Goal | undefined;
  readonly isOut?: boolean;
}

export function startingPose({ cat, exit }: Room): Pose {
  return { at: cat, faces: exit[0] < cat[0] ? -1 : 1, mood: 'waiting' };
}

/** Plays a walk back. The rules have decided it all before the first step is shown. */
export class WalkPlayback {
  readonly pose;
  /** The cells walked so far, from the start. */
  readonly trail = signal<readonly Cell[]>([]);
  /** The ids of the toys and treats that are gone. */
  readonly usedLures = signal<readonly string[]>([]);
  readonly failure = signal<Failure | undefined>(undefined);
  private timeline = new Timeline();
  private readonly loop = new FrameLoop((elapsedMs) => {
    this.timeline.tick(elapsedMs);
    return this.timeline.busy;
  });

  constructor(
    private readonly room: Room,
    private readonly play: (sound: Sound) => void = () => {},
  ) {
    this.pose = signal(startingPose(room));
  }

  /** `onEnd` is called `lingerMs` after the last of the walk has been shown. */
  start(walk: Walk, onEnd: () => void, lingerMs = 0): void {
    this.reset();
    this.timeline.start(this.script(walk, onEnd, lingerMs));
    this.loop.wake();
  }

  /** The cat's tracks stay, to help with the next try. */
  reset(): void {
    this.timeline = new Timeline();
    this.pose.value = startingPose(this.room);
    this.usedLures.value = [];
    this.failure.value = undefined;
  }

  pet(): void {
    if (this.timeline.busy) return;
    this.play(SOUNDS.petted);
    this.timeline.start(this.purr());
    this.loop.wake();
  }

  setPaused(paused: boolean): void {
    this.loop.setPaused(paused);
  }

  destroy(): void {
    this.loop.destroy();
  }

  private *purr(): Script {
    this.change({ mood: 'happy' });
    yield* wait(PAUSE_MS);
    this.change({ mood: 'waiting' });
  }

  private *script({ events, failure }: Walk, onEnd: () => void, lingerMs: number): Script {
    this.trail.value = [this.room.cat];
    this.play(SOUNDS.call);
    yield* this.purr();
    for (const [index, event] of events.entries()) {
      if (event.type === 'step') {
        this.change({ wants: event.goal });
        this.play(pawSound(index));
        yield* this.move(event.to);
        this.trail.value = [...this.trail.peek(), event.to];
      } else {
        this.change({ wants: undefined });
        this.play(event.lure.item.kind === 'toy' ? SOUNDS.toy : SOUNDS.treat);
        this.usedLures.value = [...this.usedLures.peek(), event.lure.item.id];
        yield* this.purr();
      }
    }
    yield* failure ? this.fail(failure) : this.leave();
    yield* wait(lingerMs);
    onEnd();
  }

  private *fail(failure: Failure): Script {
    if (failure.type === 'trapped') {
      this.change({ mood: 'puzzled', wants: undefined });
      yield* wait(PAUSE_MS);
      yield* this.move(failure.trap.cell);
      this.change({ mood: 'sad' });
    } else {
      this.change({ mood: failure.type === 'frightened' ? 'scared' : 'puzzled', wants: failure.goal });
    }
    this.play(SOUNDS[failure.type]);
    this.failure.value = failure;
  }

  private *leave(): Script {
    this.play(SOUNDS.out);
    this.change({ wants: undefined, isOut: true });
    yield* this.move(stepFrom(this.room.exit, this.room.exit_side));
    yield* wait(STEP_MS);
  }

  private *move(to: Cell): Script {
    const { at: from, faces } = this.pose.peek();
    this.change({ mood: 'walking', faces: to[0] === from[0] ? faces : to[0] > from[0] ? 1 : -1 });
    yield* tween(STEP_MS, (t) =>
      this.change({ at: reducedMotion.peek() ? to : [lerp(from[0], to[0], t), lerp(from[1], to[1], t)] }),
    );
  }

  private change(change: Partial<Pose>): void {
    this.pose.value = { ...this.pose.peek(), ...change };
  }
}
