import { signal } from '@preact/signals';
import { botInput } from '../../engine/dodge/bot.ts';
import { STEPS_PER_S } from '../../engine/dodge/field.ts';
import { PHASE_S, TOP_PACE_S } from '../../engine/dodge/pace.ts';
import { closeCall } from '../../engine/dodge/rules.ts';
import { scoreOf } from '../../engine/dodge/score.ts';
import { type Input, type Run, type RunEvent, startRun } from '../../engine/dodge/state.ts';
import type { Touches } from '../arcade/action/action-screen.tsx';
import { Session } from '../arcade/action/session.ts';
import { t as action } from '../arcade/action/strings.ts';
import { bestScore } from '../arcade/cabinets/dodge.tsx';
import { playSound } from '../platform/audio/sound.ts';
import { randomId } from '../platform/random-id.ts';
import { savedRun } from './saved-run.ts';
import { DodgeScene } from './scene/dodge-scene.ts';
import { soundOf } from './sounds.ts';
import { t } from './strings.ts';

export interface Caption {
  readonly text: string;
  readonly tone: 'gold' | 'teal' | 'blue';
  readonly untilStep: number;
}

const CAPTION_STEPS = 1.8 * STEPS_PER_S;
const botPlays = { ...closeCall, step: (run: Run) => closeCall.step(run, [botInput(run)]) };

/** Some seconds in, when the field is full. */
function startDemonstration(): Run {
  let run = startRun('title');
  while (run.steps < 4.7 * STEPS_PER_S) run = botPlays.step(run).state;
  return run;
}

/** Joins a run to the player's hands, ears and saves. */
export class DodgeController {
  readonly caption = signal<Caption | undefined>(undefined);
  private readonly scene = new DodgeScene();
  private pointerX = 0;

  readonly session: Session<Run, Input, RunEvent> = new Session({
    simulation: closeCall,
    scene: this.scene,
    demonstration: { simulation: botPlays, start: startDemonstration },
    endingMs: 1200,
    isOver: (run) => run.isOver,
    onHeld: ({ steering }, before, timeStamp) => {
      if (steering !== 0 && before.steering === 0) this.resume();
      this.session.send({ type: 'steer', steering }, timeStamp);
    },
    onEvent: (event, run) => this.announce(event, run),
    onStop: (run) => {
      bestScore.update((best) => Math.max(best ?? 0, scoreOf(run)));
      savedRun.update(() => (run.isOver ? null : run));
    },
  });

  readonly touches: Touches = {
    down: ({ clientX }) => {
      this.pointerX = clientX;
      this.resume();
    },
    move: (event) => {
      // A frame's one event stands for every move since the last, each with its own time.
      const moves = event.getCoalescedEvents?.() ?? [];
      for (const { clientX, timeStamp } of moves.length > 0 ? moves : [event]) {
        this.session.send({ type: 'drag', byPx: (clientX - this.pointerX) / this.scene.scale }, timeStamp);
        this.pointerX = clientX;
      }
    },
  };

  readonly start = (): void => {
    savedRun.update(() => null);
    this.takeUp(startRun(randomId(), bestScore.value ?? undefined));
    this.resume();
  };

  /** Shows a run frozen, until the player is ready. */
  takeUp(run: Run): void {
    this.caption.value = undefined;
    this.session.play(run, 'waiting');
  }

  readonly resume = (): void => {
    const { session } = this;
    if (session.phase.peek() !== 'waiting') return;
    session.enter('playing');
    // Keys may have gone up or down while nothing was listening.
    session.send({ type: 'steer', steering: session.controls.held.steering });
  };

  private announce(event: RunEvent, { steps }: Run): void {
    playSound(soundOf(event));
    const caption = (text: string, tone: Caption['tone']): void => {
      this.caption.value = { text, tone, untilStep: steps + CAPTION_STEPS };
      this.session.say(text);
    };
    const isFree = steps >= (this.caption.peek()?.untilStep ?? 0);
    if (event.type === 'new-best') caption(action().newBest, 'gold');
    else if (event.type === 'shield-spent') caption(t().shieldSpent, 'teal');
    else if (event.type === 'phase' && isFree && event.phase * PHASE_S < TOP_PACE_S)
      caption(t().faster, 'blue');
    else if (event.type === 'shield-expired') this.session.say(t().shieldGone);
    else if (event.type === 'item') this.session.say(t().items[event.pickup.kind]);
  }
}
