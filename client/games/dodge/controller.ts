import { computed, signal } from '@preact/signals';
import { botInput } from '../../../engine/dodge/bot.ts';
import { type DodgeChallenge, dodgeChallenges, pickCourse } from '../../../engine/dodge/challenge.ts';
import { STEPS_PER_S } from '../../../engine/dodge/field.ts';
import { PHASE_S, TOP_PACE_S } from '../../../engine/dodge/pace.ts';
import { closeCall } from '../../../engine/dodge/rules.ts';
import { scoreOf } from '../../../engine/dodge/score.ts';
import { type Input, type Run, type RunEvent, startRun } from '../../../engine/dodge/state.ts';
import { challengePath } from '../../../engine/site/challenge.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { randomId } from '../../platform/random-id.ts';
import { ActionLoop } from '../../play/action/action-loop.ts';
import type { Touches } from '../../play/action/action-screen.tsx';
import { dodge as t } from '../../texts/dodge.ts';
import { play as action } from '../../texts/first.ts';
import { bestScore } from './cabinet/record.ts';
import { challengeRun, runSchema, savedRun } from './saved-run.ts';
import { DodgeScene } from './scene/dodge-scene.ts';
import { soundOf } from './sounds.ts';

export interface Caption {
  readonly text: string;
  readonly tone: 'gold' | 'teal' | 'blue';
  readonly untilStep: number;
}

const CAPTION_STEPS = 1.8 * STEPS_PER_S;
const botPlays = { ...closeCall, step: (run: Run) => closeCall.step(run, [botInput(run)]) };

/** The moment that the title screen shows: some seconds in, when the field is full. */
function startDemonstration(): Run {
  let run = startRun('title');
  while (run.steps < 4.7 * STEPS_PER_S) run = botPlays.step(run).state;
  return run;
}

/** Connects a run to input, sound and saves. */
export class DodgeController {
  readonly caption = signal<Caption | undefined>(undefined);
  private readonly scene = new DodgeScene();
  /** Where each finger last was. Any of them drags the bar, so one that rests on the glass is never in the way. */
  private readonly pointerXs = new Map<number, number>();

  readonly loop: ActionLoop<Run, Input, RunEvent, Run, Run>;
  readonly hasBegun = computed(() => this.loop.state.value.steps > 0);
  /** A friend who has just opened a link gets to look before anything falls. */
  private isArriving: boolean;

  /** A challenge's blocks can be learnt by heart, so its runs leave the player's best score alone. */
  constructor(readonly rival?: DodgeChallenge) {
    const path = rival && challengePath(dodgeChallenges, rival);
    this.isArriving = rival !== undefined;
    this.loop = new ActionLoop({
      key: path ?? 'dodge',
      slot: path ? challengeRun(path) : savedRun,
      isChallenge: rival !== undefined,
      resultSchema: runSchema,
      simulation: closeCall,
      scene: this.scene,
      demonstration: { simulation: botPlays, start: startDemonstration },
      open: (saved) => {
        this.caption.value = undefined;
        if (saved) return saved;
        return rival
          ? startRun(String(rival.course), rival.score)
          : startRun(pickCourse(randomId()), bestScore.value ?? undefined);
      },
      save: (run) => (run.isOver ? undefined : run),
      waits: (_, from) => from !== 'new' || this.isArriving,
      decide: (run) => (run.isOver ? run : undefined),
      openResult: (run) => (run.isOver ? run : undefined),
      isOver: (run) => run.isOver,
      endingMs: 1200,
      onHeld: ({ steering }, before, timeStamp) => {
        if (steering !== 0 && before.steering === 0) this.loop.unfreeze();
        this.loop.send({ type: 'steer', steering }, timeStamp);
      },
      onEvent: (event, run) => this.announce(event, run),
      onFrame: (run) => this.followBest(run),
      onStart: (run) => {
        this.followBest(run);
        this.isArriving = false;
        // Keys may have gone up or down while nothing was listening.
        this.loop.send({ type: 'steer', steering: this.loop.controls.held.steering });
      },
      onStop: (run) => {
        if (!rival) bestScore.update((best) => Math.max(best ?? 0, scoreOf(run)));
      },
    });
  }

  readonly touches: Touches = {
    down: ({ pointerId, clientX }) => {
      this.pointerXs.set(pointerId, clientX);
      this.loop.unfreeze();
    },
    move: (event) => {
      // A frame's one event stands for every move since the last, each with its own time.
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const { clientX, timeStamp } of moves.length > 0 ? moves : [event]) {
        const fromX = this.pointerXs.get(event.pointerId) ?? clientX;
        this.loop.send({ type: 'drag', byPx: (clientX - fromX) / this.scene.scale }, timeStamp);
        this.pointerXs.set(event.pointerId, clientX);
      }
    },
    up: ({ pointerId }) => this.pointerXs.delete(pointerId),
  };

  /** Each pause stores the run's own score as the best, so only a best above that score is another run's. */
  private followBest(run: Run): void {
    const score = bestScore.value ?? 0;
    if (!this.rival && score > Math.max(run.record ?? 0, scoreOf(run)))
      this.loop.send({ type: 'record', score });
  }

  private announce(event: RunEvent, { steps }: Run): void {
    playSound(soundOf(event));
    const caption = (text: string, tone: Caption['tone']): void => {
      this.caption.value = { text, tone, untilStep: steps + CAPTION_STEPS };
      this.loop.sitting.say(text);
    };
    const isFree = steps >= (this.caption.peek()?.untilStep ?? 0);
    if (event.type === 'new-best') caption(this.rival ? t().ahead : action().newBest, 'gold');
    else if (event.type === 'shield-spent') caption(t().shieldSpent, 'teal');
    else if (event.type === 'phase' && isFree && event.phase * PHASE_S < TOP_PACE_S)
      caption(t().faster, 'blue');
    else if (event.type === 'shield-expired') this.loop.sitting.say(t().shieldGone);
    else if (event.type === 'item') this.loop.sitting.say(t().items[event.pickup.kind]);
  }
}
