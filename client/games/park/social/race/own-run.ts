import { batch, computed, signal } from '@preact/signals';
import { formatMove, type Move } from '../../../../../engine/park/moves.ts';
import { lastTry, RESTART } from '../../../../../engine/park/race/actions.ts';
import { type Command, RACE, type RoundView } from '../../../../../engine/park/race/protocol.ts';
import { replay } from '../../../../../engine/park/replay.ts';
import { applyMove, startRun } from '../../../../../engine/park/rules.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { stallCause } from '../../../../../engine/park/status.ts';
import { wait } from '../../../../platform/wait.ts';
import { board as play } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { narrateRefusal, narrateStep } from '../../board/narration.ts';
import { BoardCounts } from '../../board/play/board-counts.ts';
import type { Attempt } from '../../board/play/controller.ts';
import type { Gesture, ParkView } from '../../board/view.ts';
import { actionsSavedIn, savedActions } from '../../saves/race.ts';

/** Actions that come quicker than this share a message, which keeps well within the room's limit. */
const SEND_EVERY_MS = 100;
const FIREWORKS_MS = 900;

interface Table {
  readonly code: string;
  readonly send: (command: Command) => boolean;
  readonly say: (text: string) => void;
}

/** This player's part in a round. Each action is shown and saved at once, and the room hears of it when it can. */
export class OwnRun {
  readonly state;
  /** Counts the changes of position that were not moves. */
  readonly jumps = signal(0);
  readonly lastAttempt = signal<Attempt | undefined>(undefined);
  readonly view = signal<ParkView | undefined>(undefined);
  readonly stall = computed(() => stallCause(this.state.value));
  /** From the clearing move until the player has seen it. */
  readonly isCelebrating = signal(false);
  readonly counts = new BoardCounts('race');
  private actions: string[] = [];
  /** How many of them have gone down the socket that is open now. */
  private sent = 0;
  private isResting = false;

  constructor(
    readonly round: Pick<RoundView, 'number' | 'board' | 'puzzle' | 'startedAtMs'>,
    private readonly table: Table,
  ) {
    this.state = signal(startRun(round.puzzle).state);
  }

  get isUnderWay(): boolean {
    return lastTry(this.actions) !== '';
  }

  /** Given what the room has, sends it the rest. If this device's actions do not carry on from those, it takes them. */
  resume(known: readonly string[]): void {
    const [ahead = known] = [this.actions, actionsSavedIn(this.table.code, this.round)]
      .filter((actions) => known.every((action, at) => action === actions[at]))
      .sort((a, b) => b.length - a.length);
    if (ahead !== this.actions && !this.jumpTo(ahead)) this.jumpTo(known);
    this.sent = known.length;
    this.flush();
  }

  /** Drops what the room has refused, so that the next `resume` takes the room's word. */
  forget(): void {
    this.jumpTo([]);
    savedActions.update(() => null);
  }

  readonly onGesture = (gesture: Gesture): void => {
    if (gesture.type === 'slide') this.move(gesture);
    else if (gesture.type === 'tap' && gesture.where === 'depot')
      this.move({ type: 'send', ride: gesture.ride });
  };

  readonly move = (move: Move): void => {
    const [view, before] = [this.view.peek(), this.state.peek()];
    if (!view || isCleared(before) || this.isSpent()) return;
    const step = applyMove(before, move);
    if (!step.ok) {
      const { text, isPlainToSee } = narrateRefusal(before, step.error);
      view.refuse(move, step.error);
      if (isPlainToSee) this.table.say(text);
      else showToast(text, 'play');
      this.lastAttempt.value = { move, refusal: step.error };
      return;
    }
    view.play(step.value);
    this.counts.afterMove(step.value.state, { isFirst: !this.isUnderWay, isHelped: false });
    this.record(formatMove(move));
    batch(() => {
      // Bays earn no stars in a race, so there is no target to pass.
      this.table.say(narrateStep(before, step.value, before.bays.length));
      this.state.value = step.value.state;
      this.lastAttempt.value = { move };
      if (isCleared(step.value.state)) void this.celebrate(view);
    });
  };

  readonly restart = (): void => {
    if (!this.isUnderWay || isCleared(this.state.peek()) || this.isSpent()) return;
    this.record(RESTART);
    this.jumpTo(this.actions);
    this.table.say(play().restarted);
  };

  private isSpent(): boolean {
    if (this.actions.length >= RACE.actions) showToast(t().outOfMoves, 'play');
    return this.actions.length >= RACE.actions;
  }

  private record(action: string): void {
    const actions = [...this.actions, action];
    this.actions = actions;
    this.flush();
    const { number: round, startedAtMs } = this.round;
    savedActions.update(() => ({ code: this.table.code, round, startedAtMs, actions }));
  }

  private flush(): void {
    const actions = this.actions.slice(this.sent, this.sent + RACE.actionsAMessage);
    if (this.isResting || actions.length === 0) return;
    if (!this.table.send({ type: 'play', round: this.round.number, from: this.sent, actions })) return;
    this.sent += actions.length;
    this.isResting = true;
    void wait(SEND_EVERY_MS).then(() => {
      this.isResting = false;
      this.flush();
    });
  }

  /** Returns whether the rules bear the actions out. */
  private jumpTo(actions: readonly string[]): boolean {
    const state = replay(this.round.puzzle, lastTry(actions));
    if (!state.ok) return false;
    this.actions = [...actions];
    this.view.peek()?.show(state.value);
    batch(() => {
      this.state.value = state.value;
      this.lastAttempt.value = undefined;
      this.jumps.value++;
    });
    return true;
  }

  private async celebrate(view: ParkView): Promise<void> {
    this.isCelebrating.value = true;
    await view.settled();
    await wait(FIREWORKS_MS);
    this.isCelebrating.value = false;
  }
}
